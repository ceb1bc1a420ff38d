"""What designers type among their cards: placeholders, markup, comments and sums."""

import pytest

from cards.files.reading.dialect import CARD_FILES
from cards.plugins.registry import GAMES
from tests.cards.files.helpers import previewed
from tests.cards.files.reading.samples import fault, read, values, values_of

pytestmark = pytest.mark.django_db

ORCA = {"orca": {"damage": 8}}


@pytest.mark.parametrize(
    "cell",
    [
        *("TBD", "t.b.a.", "[TODO]", "???", "TODO: write it", "xxx", "…", "Lorem ipsum dolor"),
        *("(no text yet)", "[insert ability]", "?TBD", "tbd/?"),
    ],
)
def test_a_placeholder_is_unknown_and_is_listed(cell):
    file = read(f"Name,Family,Attack\nOrca,{cell},{cell}")
    assert values_of(file) == {"orca": {"family": None, "damage": None}}
    assert file.notices == [f"Read as unknown, like “?”: “{cell}”."]


def test_a_placeholder_acts_as_a_question_mark_in_every_field():
    for field in CARD_FILES.of(GAMES["animalia"]).choices.keys() - {"name", "ignore"}:
        marked, typed = (read(f"name,{field}\nMinke,{cell}") for cell in ("?", "TBD"))
        assert values_of(typed) == values_of(marked), field
    assert values([{"name": "Orca", "traits": ["TBD"]}]) == {"orca": {"traits": None}}


def test_a_placeholder_as_a_wording_leaves_the_abilities_on():
    assert previewed("Name,Text\nMinke,TBD")["changed"] == []


@pytest.mark.parametrize("name", ["Unknown", "WIP Otter", "#1 Fan", "Total Eclipse", "Max"])
def test_a_name_that_looks_like_an_aside_is_a_card(name):
    assert values(f"Name,Type\n{name},Event") == {name: {"type": "event"}}


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("Dive.\\nHunt.", "Dive.\nHunt."),
        ("<b>Dive.</b><BR />Hunt.", "Dive.\nHunt."),
        ("<p>Dive.</p><p><i>Hunt.</i></p>", "Dive.\nHunt."),
        ("**Dive** &amp; ~~Fly~~ _Hunt_.", "Dive & Hunt."),
        ("Pay <Kelp> or 2*Bush or 3*Kelp.", "Pay <Kelp> or 2*Bush or 3*Kelp."),
        ("Dive._x000D_", "Dive."),
        ("Draw TBD cards.", "Draw TBD cards."),
    ],
)
def test_markup_does_not_print(cell, text):
    file = read(f"Name,Text\n<b>Orca</b>,{cell}")
    assert values_of(file) == {"orca": {"free_text": text}}
    assert ("“Text”" in file.notices[0]) == (cell != text)


def test_no_break_spaces_from_a_web_page_are_spaces():
    assert values("Name,Text\nOrca,Draw\xa0a\xa0card.") == {"orca": {"free_text": "Draw a card."}}


def test_text_that_is_escaped_stands_as_typed():
    sheet = """Name,Family,Text\nOrca,'TBD,'"<b>Dive</b>\""""
    assert values(sheet) == {"orca": {"family": "TBD", "free_text": "<b>Dive</b>"}}


@pytest.mark.parametrize("cell", ["--", "(none)"])
def test_other_marks_for_none(cell):
    assert values(f"Name,Traits\nOrca,{cell}") == {"orca": {"traits": []}}


@pytest.mark.parametrize("cell", ["unlimited", "No limit", "Unltd.", "∞", "any number of copies"])
def test_a_card_can_have_no_copy_limit(cell):
    assert values(f"Name,Max copies\nRat,{cell}") == {"rat": {"copy_limit": 999}}


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Name,Max copies\nRat,none", "“unlimited” for any number of copies, or -"),
        ('Name,Keywords\nOrca,"Dive, TBD"', "Only a whole list can be unknown"),
        ("Name,Text\nOrca,FALSE", "TRUE or FALSE, not words"),
        ("Name,Attack\nOrca,8\nSeal,1\n,5", "has no name"),
    ],
)
def test_a_cell_in_doubt_is_refused_with_its_cause(sheet, cause):
    assert cause in fault(sheet).cause


@pytest.mark.parametrize(
    "row",
    [
        *("6,Total,", "Total,,8", ",Average attack,7.5", "6,Total whales,8", "6,cards,", "6,,"),
        *(",Summe,8", ",//Minke,3", ",#Tuna,9", "#2,Minke,3", "// 2,Minke,3", ",;Seal,3"),
        *(",Note: all of this is new,", ",=== Whales ===,", ",~~Seal~~,3", ",TBD,TBD"),
        *(",Overall,8", ",e.g. Otter,1", ",EXAMPLE,1", ",HERBIVORES,", ",* provisional,"),
    ],
)
def test_a_summary_or_commented_row_is_left_out_and_listed(row):
    file = read(f"Count,Name,Attack\n2,Orca,8\n{row}")
    assert values_of(file) == ORCA
    (notice,) = file.notices
    assert max(row.split(","), key=len) in notice


@pytest.mark.parametrize("row", ["Total,Animal,8,", "Average,,8,too high", "Total,,8,TRUE"])
def test_other_words_on_its_row_do_not_make_a_sum_a_card(row):
    assert values(f"Name,Type,Attack,Notes\nOrca,,8,\n{row}") == ORCA


def test_a_last_row_without_a_label_is_left_out_if_it_adds_up():
    assert list(values("Name,Attack\nOrca,8\nSeal,1\n,9")) == ["orca", "seal"]


@pytest.mark.parametrize(
    "sheet",
    [
        "No.,Name,Attack\n#001,Orca,8",
        "Colour,Name,Attack\n#ff0000,Orca,8",
        "Notes,Name,Attack\n// too strong?,Orca,8",
        "Name,Attack,Done\nOrca,8,TRUE\n,,FALSE\n,,☐",
        "Name,Attack,Token,Type\nOrca,8,,\n,,No,\n,0,,Animal",
        "Id,Name,Attack,Done\n1,Orca,8,WAHR\n2,,,FALSCH",
    ],
)
def test_marks_in_other_columns_neither_drop_nor_add_a_card(sheet):
    assert values(sheet) == ORCA


def test_an_unticked_box_beside_a_name_says_no():
    assert values("Name,Retired\nOrca,☐\n,☐") == {"orca": {"retired": False}}


@pytest.mark.parametrize("mark", ["〃", '""""', "ditto", "Same as above"])
def test_a_ditto_mark_repeats_the_value_above(mark):
    file = read(f"Name,Family,Attack\nOtter,Weasel,2\nStoat,{mark},1\nMink,{mark},{mark}")
    assert values_of(file)["Mink"] == {"family": "Weasel", "damage": 1}
    assert file.notices == ["A ditto mark took the value above it, in: “Family”, “Attack”."]


@pytest.mark.parametrize("above", ["", "Otter,,2\n", "Otter,Weasel\n//Seal,Seal\n"])
def test_a_ditto_mark_below_no_value_is_refused(above):
    assert "no card's value right above" in fault(f"Name,Family,Attack\n{above}Mink,〃").cause


def test_a_row_whose_name_is_a_placeholder_waits_unless_its_slug_is_known():
    file = read("Slug,Name,Attack\norca,TBD,8\n,TBD,1\nc07,???,2")
    assert values_of(file) == ORCA
    assert "Left out until they have a name: “TBD, 1”, “c07, ???, 2”." in file.notices


@pytest.mark.parametrize(
    ("row", "is_card"),
    [("Total Eclipse,2,3", True), ("Total Whales,8,9", False), ("Total Whales,1,", False)],
)
def test_a_name_with_total_in_it_is_a_card_if_its_numbers_are_no_sums(row, is_card):
    assert len(values(f"Name,Attack,Defense\nOrca,8,9\n{row}")) == 1 + is_card


def test_a_legend_below_the_cards_is_left_out():
    file = read("Name,Text,Attack\nOrca,,8\n\nKeyword,Meaning\nDive,Hard to block.\n\nSeal,,1")
    assert values_of(file) == ORCA | {"seal": {"damage": 1}}
    assert "“Dive, Hard to block.”" in file.notices[0]


@pytest.mark.parametrize(("header", "kept", "cut"), [("Status", "Final", "Cut"), ("Cut?", "", "x")])
def test_a_row_that_is_marked_as_cut_is_left_out_unless_the_column_is_mapped(header, kept, cut):
    sheet = f"Name,Attack,{header}\nOrca,8,{kept}\nSeal,1,{cut}"
    assert values(sheet) == ORCA
    assert "Left out as cut: “Seal”" in read(sheet).notices[0]
    assert list(values(sheet, mapping={header: "ignore"})) == ["orca", "seal"]
