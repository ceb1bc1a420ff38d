"""What designers type among their cards: placeholders, markup, comments and sums."""

import pytest

from cards.files.reading.dialect import CARD_FILES
from cards.plugins.registry import GAMES
from tests.cards.files.helpers import previewed
from tests.cards.files.reading.samples import fault, read, values, values_of

pytestmark = pytest.mark.django_db

ORCA = {"orca": {"damage": 8}}


@pytest.mark.parametrize(
    "cell", ["TBD", "t.b.a.", "[TODO]", "???", "TODO: write it", "xxx", "…", "Lorem ipsum dolor"]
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


@pytest.mark.parametrize("cell", ["unlimited", "No limit", "∞", "any number of copies"])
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
        "Id,Name,Attack,Done\n1,Orca,8,WAHR\n2,,,FALSCH",
    ],
)
def test_marks_in_other_columns_neither_drop_nor_add_a_card(sheet):
    assert values(sheet) == ORCA


def test_an_unticked_box_beside_a_name_says_no():
    assert values("Name,Retired\nOrca,☐\n,☐") == {"orca": {"retired": False}}
