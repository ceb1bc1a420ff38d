"""Merged cells, headers of several rows, and what is struck out or hidden."""

import pytest

from tests.cards.files.helpers import SAMPLES
from tests.cards.files.reading.samples import fault, formatted, read, values, values_of

pytestmark = pytest.mark.django_db

ORCA = ("Name|Attack\nOrca|8",)


def told(file):
    return "\n".join(file.notices)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_that_libreoffice_saved_reads_as_it_looks(kind):
    file = read((SAMPLES / f"formatted.{kind}").read_bytes())
    assert values_of(file) == {
        "orca": {"damage": 6, "defense": 9, "cost": "2[Kelp] [Small]", "free_text": "Draw a card."},
        "ice-krill": {"damage": 2, "defense": 2, "cost": "[Kelp]"},
        "antarctic-krill": {
            "damage": 2,
            "defense": 3,
            "cost": "[Kelp]",
            "free_text": "Dive.\nDraw a card.",
        },
    }
    left_out = ["Lookup", "Abilities", "All whales", "two cards", "Seal", "//Tuna", "Minke", "TBD"]
    assert [words for words in left_out if words not in told(file)] == []
    assert file.hidden_names == {"Minke"}


def test_a_merged_cell_goes_to_each_card_and_column_that_it_covers():
    rows = "Type|Name|Attack|Defense\nAnimal|Otter|2|\n|Stoat||\n|Mink||1"
    file = read(formatted((rows, "merge A2:A4", "merge C2:D3")))
    both = {"type": "animalia", "damage": 2, "defense": 2}
    assert values_of(file) == {
        "Otter": both,
        "Stoat": both,
        "Mink": {"type": "animalia", "defense": 1},
    }
    assert "A merged cell gave its value" in told(file)


def test_a_name_merged_over_two_rows_is_one_card():
    book = formatted(("Name|Attack|Text\nOrca|8|Dive.\n||Draw a card.", "merge A2:A3"))
    assert values(book) == {"orca": {"damage": 8, "free_text": "Dive.\nDraw a card."}}


def test_a_banner_across_the_table_is_no_card():
    file = read(formatted(("Name|Attack\nWhales|\nOrca|8", "merge A2:B2")))
    assert (list(values_of(file)), "“Whales”" in told(file)) == (["orca"], True)


@pytest.mark.parametrize(
    "sheet",
    [
        ("Name|Cost||\nOrca|Kelp|Kelp|Small", "merge B1:D1"),
        ("Name|Cost||\n|1|2|3\nOrca|Kelp|Kelp|Small", "merge B1:D1"),
        ("Name|Cost||\n|Kelp|Bush|Small\nOrca|2||x", "merge B1:D1"),
        ("Name|Cost||\n|Kelp|Bush|Small\nOrca|2|0|TRUE", "merge A1:A2", "merge B1:D1"),
        ("|Cost|\nName|Resources|Diet\nOrca|2 Kelp|Small", "merge B1:C1"),
        ("Name|Cost 1|Cost 2\nOrca|2 Kelp|Small", "hide C"),
    ],
)
def test_a_cost_is_read_from_all_of_its_columns(sheet):
    assert values(formatted(sheet)) == {"orca": {"cost": "2[Kelp] [Small]"}}


@pytest.mark.parametrize(
    "content",
    [
        formatted(("Name|Stats|\n|Attack|Defense\nOrca|8|9", "merge A1:A2", "merge B1:C1")),
        formatted(("Card|Combat|\nName|Attack|Defense\nOrca|8|9", "merge B1:C1")),
        formatted(("Name|Stats|\nOrca|8|9", "merge B1:C1")),
        formatted(("Name|Attack|Defense|Old|\n|||Attack|Cost\nOrca|8|9|7|Kelp", "merge D1:E1")),
        formatted(("Name|Attack|Defense\nOrca|8|9", "hide 1")),
        "Name,Stats,\n,Attack,Defense\nOrca,8,9",
        "Card,Attack,Defense\nName,value,value\nOrca,8,9",
        "Name,Attack,Defense\n(text),(0-9),(0-9)\nOrca,8,9",
        "# Name,Defense,Attack\nName,Attack,Defense\nOrca,8,9\nNAME,ATK,DEF",
        "<b>Name</b>,Attack<br>(printed),**Defense**\nOrca,8,9",
    ],
    ids=range(10),
)
def test_a_header_of_any_shape_names_its_columns(content):
    assert values(content) == {"orca": {"damage": 8, "defense": 9}}


def test_one_field_under_two_headings_needs_a_mapping():
    rows = "Name|Now||Next|\n|Attack|Corpse|Attack|Cost\nOrca|8|1|9|Kelp"
    book = formatted((rows, "merge B1:C1", "merge D1:E1"))
    assert "“Now Attack”, “Next Attack”" in fault(book).cause
    assert values(book, mapping={"Next Attack": "damage"})["orca"]["damage"] == 9


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (formatted(("Name|Attack|\nOrca|8|9", "merge B1:C1")), "takes one value"),
        (formatted(("Name|Family|Species\nOrca|Whale|", "merge B2:C2")), "is merged across"),
        (formatted(("Name|Attack\nOrca|8\n|9", "merge A2:A3")), "give “8”, “9”"),
        ("Name,Cost,,Attack\nOrca,Kelp,Small,8", "may continue “Cost”"),
        ("Name,Keywords,,Attack\nOrca,Dive,Hunt,8", "may continue “Keywords”"),
        ("Name,Family\nOrca,Whale\n\nName,Species\nSeal,Seal", "heads other columns"),
    ],
    ids=range(6),
)
def test_a_layout_with_two_meanings_is_refused_with_its_cause(content, cause):
    assert cause in fault(content).cause


def test_columns_beyond_an_empty_one_are_named():
    assert "sets them apart: “Text”" in told(read("Name,Attack,,Text\nOrca,8,,Dive."))


def test_struck_out_text_cells_rows_and_columns_are_dropped():
    rows = "Name|Attack|Keywords|Corpse\nOrca|~5~6|~Fly~, Dive|1\nSeal|3|Dive\nMinke|7\nTuna|2|Dive"
    file = read(formatted((rows, "strike D1", "strike A3:C3", "strike A4", "strike B5")))
    assert values_of(file) == {
        "orca": {"damage": 6, "keywords": ["Dive"]},
        "tuna": {"keywords": ["Dive"]},
    }
    assert "struck-out rows: “Seal”, “Minke”." in told(file)
    assert "“Orca, Attack: 5”" in told(file)
    assert file.hidden_names == set()


def test_what_is_hidden_is_left_out_and_its_cards_are_named():
    shown = ("Id|Name|Attack|Defense\na1|Orca|8|9\na2|Seal|1|1", "hide 3", "hide A", "hide D")
    file = read(formatted(shown, ("Name|Attack\nMinke|7", "state veryHidden")))
    assert (values_of(file), file.rows[0].id) == ({"orca": {"damage": 8}}, "a1")
    assert (file.hidden_names, file.hidden_tabs) == ({"Seal", "a2"}, {"Sheet1": {"Minke"}})
    assert "filtered rows: “Seal”" in told(file)
    assert "hidden columns: “Defense”" in told(file)


def test_a_filter_takes_no_heading_or_merged_cell_from_the_cards_that_it_shows():
    rows = "Name|Cost\nAnimals\nOtter|Kelp\nEvents\nGust|Bush\nGale"
    file = read(formatted((rows, "hide 4", "hide 5", "merge B5:B6")))
    assert values_of(file)["Gale"] == {"type": "event", "cost": "[Bush]"}
    assert file.hidden_names == {"Gust"}


def test_a_hidden_sheet_past_the_limits_does_not_refuse_the_file(set_limits):
    set_limits(card_file_rows=5)
    assert list(values(formatted(ORCA, ("x|y\n" * 100, "state hidden")))) == ["orca"]


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Glossary", "Name|Text\nGlide|It may glide."),
        ("Card keywords", "Name|Text\nGlide|It may glide."),
        ("Sheet2", "Name|Type|Effect\nGlide|Keyword|It may glide."),
        ("Abilities", "Name|Text\nDive|It may dive."),
        ("Abilities", "Name|Text\nSleek|It is fast."),
        ("Kinds", "Name|Text\nEvent|It happens once."),
        ("Playtest log", "Date|Card|Text\nMonday|Orca|Too strong."),
        ("Change log", "Card|Attack\nSeal|7"),
        ("Art", "Card|Artist\nOrca|anon"),
        ("Whales", "Count|Name|Cost\n4|Orca|Kelp"),
        ("Families", "Family|Traits\nWhale|Big"),
    ],
)
def test_a_sheet_that_holds_no_cards_is_left_out_by_name(title, rows):
    file = read(formatted((rows, f"title {title}"), ("Name|Traits\nOrca|Sleek",)))
    assert values_of(file) == {"orca": {"traits": ["Sleek"]}}
    assert f"The sheet “{title}”" in told(file)


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Natural history", "Name|Attack\nYak|3"),
        ("Key species", "Name|Type\nYak|Animal"),
        ("Rules cards", "Name|Text\nYak|Draw a card."),
        ("Abilities", "Name|Text\nYak|Draw a card."),
        ("Wordings", "Name|Text\nSeal|Dive.\nYak|Draw a card."),
        ("Print run", "Count|Name|Attack\n4|Yak|3"),
    ],
)
def test_a_sheet_of_cards_is_read_whatever_its_name(title, rows):
    assert {"orca", "Yak"} <= set(values(formatted(ORCA, (rows, f"title {title}"))))


@pytest.mark.parametrize(
    ("header", "kept", "cut", "rule"),
    [
        ("Cut?", "FALSE", "TRUE", "A2:C9 $C2=TRUE"),
        ("Cut", "", "TRUE", "A2:A9 $C2"),
        ("Removed", "", "x", 'A1:C1048576 $C1<>""'),
        ("Status", "Final", "Scrapped", 'A2:C9 $C2="scrapped"'),
        ("In set", "TRUE", "FALSE", "A2:C9 NOT($C2)"),
    ],
)
def test_a_rule_that_strikes_out_cut_rows_leaves_them_out(header, kept, cut, rule):
    file = read(formatted((f"Name|Attack|{header}\nOrca|8|{kept}\nSeal|1|{cut}", f"rule {rule}")))
    assert values_of(file) == {"orca": {"damage": 8}}
    assert told(file) == "Sheet “Sheet”: Left out as struck-out rows: “Seal”."


@pytest.mark.parametrize(("header", "formula"), [("Done", "$C2"), ("Active", "AND($C2,$B2>9)")])
def test_any_other_rule_strikes_out_nothing_and_is_told_of(header, formula):
    file = read(formatted((f"Name|Attack|{header}\nOrca|8|TRUE", f"rule A2:C9 {formula}")))
    assert (list(values_of(file)), "Conditional formatting" in told(file)) == (["orca"], True)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_rule_for_cut_rows_is_read_as_libreoffice_saves_it(kind):
    assert list(values((SAMPLES / f"cut-by-rule.{kind}").read_bytes())) == ["Zebra", "Gnu"]


@pytest.mark.parametrize("title", ["Cut cards", "Archive", "Copy of Cards", "Template"])
def test_a_tab_of_cut_or_old_cards_is_left_out_by_name(title):
    file = read(formatted(ORCA, ("Name|Attack\nDodo|1", f"title {title}")))
    assert (list(values_of(file)), f"“{title}” is named like" in told(file)) == (["orca"], True)


@pytest.mark.parametrize("cell", ["8 (~5~)", "~5~ => 8", "~5~ > 8", "~5~/8"])
def test_what_joined_a_struck_value_to_the_new_one_goes_with_it(cell):
    assert values(formatted((f"Name|Attack\nOrca|{cell}",))) == {"orca": {"damage": 8}}
