"""A workbook's list is what its author sees. LibreOffice saved the two samples."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill

from tests.decks.games.boss import boss_decks
from tests.decks.helpers import read

SAMPLES = Path(__file__).with_name("samples")
ZONES = {"main": {"kelp": 66, "seal": 4}, "alien": {"breeding-program": 3}}
HEADER = ["Name", "Qty"]
CARDS = [["Kelp", 66], ["Seal", 4], ["Breeding Program", 3]]
with_and_without_header = pytest.mark.parametrize("top", [HEADER, ["Colony"]], ids=["head", "bare"])


def sheet_of(*rows, struck=(), merged=(), hidden=()):
    """`hidden` has the numbers of rows and the letters of columns."""
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    for address in struck:
        sheet[address].font = Font(strike=True)
    for cells in merged:
        sheet.merge_cells(cells)
    for one in hidden:
        dimensions = sheet.row_dimensions if isinstance(one, int) else sheet.column_dimensions
        dimensions[one].hidden = True
    return sheet


def saved(sheet):
    sheet.parent.save(file := io.BytesIO())
    return file.getvalue()


def legal(sheet):
    deck = read(saved(sheet))
    assert (deck.verdict.zones, deck.verdict.problems) == (ZONES, [])
    return deck


def rich(*parts):
    """Parts that start with ~ are struck out."""
    return CellRichText(
        [TextBlock(InlineFont(strike=part[0] == "~"), part.removeprefix("~")) for part in parts]
    )


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_formatted_workbook_is_read_as_it_looks(ending):
    deck = read((SAMPLES / f"formatted.{ending}").read_bytes())
    assert (deck.name, deck.verdict.problems) == ("Whale Rush", [])
    assert deck.verdict.copies == {"kelp": 62, "minke": 4, "seal": 4, "paper-rewrite": 3}
    kinds = {line.line: line.kind for line in deck.decklist.account if line.kind != "blank"}
    assert kinds == {
        **{1: "title", 3: "heading", 4: "card", 5: "heading", 6: "card", 7: "card"},
        **{8: "skipped", 9: "skipped", 10: "card", 13: "total"},
    }
    assert list(kinds) == sorted(kinds)
    assert [notice[:6] for notice in deck.verdict.notices[2:]] == [f"Line {n}" for n in "15789"]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_lookup_sheet_is_left_out(state):
    sheet = sheet_of(HEADER, *CARDS)
    lookup = sheet.parent.create_sheet("Lookup", 0)
    lookup.sheet_state, sheet.parent.active = state, 1
    for row in [HEADER, *[["Orca", 4]] * 2500]:
        lookup.append(row)
    assert legal(sheet).verdict.notices == ["Hidden sheets were left out: “Lookup”."]


@with_and_without_header
@pytest.mark.parametrize("value", [None, " "])
def test_a_formatted_empty_cell_far_down_counts_for_nothing(top, value):
    sheet = sheet_of(top, *CARDS)
    sheet.cell(1_048_576, 2, value).fill = PatternFill("solid", fgColor="FFFF00")
    assert len(legal(sheet).decklist.account) == 4


@with_and_without_header
@pytest.mark.parametrize(
    ("looks", "reason"),
    [
        ({"struck": ["A5", "B5"]}, "is struck out"),
        ({"struck": ["A5"]}, "is struck out"),
        ({"hidden": [5]}, "is in a hidden row"),
    ],
)
def test_a_struck_or_hidden_row_is_left_out_and_listed(top, looks, reason):
    deck = legal(sheet_of(top, *CARDS, ["Orca", 2], **looks))
    assert f"Line 5: “Orca, 2” {reason} and was left out." in deck.verdict.notices


@with_and_without_header
def test_a_corrected_cell_gives_what_is_left(top):
    deck = legal(sheet_of(top, ["Kelp", 66], [rich("~Orca", " Seal"), rich("~3", "4")], CARDS[2]))
    assert "Line 3: The struck-out “Orca, 3” was left out." in deck.verdict.notices


@pytest.mark.parametrize(
    "sheet",
    [
        sheet_of(HEADER, ["Kelp", 66], ["Seal", 4], struck=["B3"]),
        sheet_of(["Colony"], ["Kelp", 66], ["Seal", 4], struck=["B3"]),
        sheet_of(["Colony"], ["66 Kelp"], [rich("~4", " Seal")]),
    ],
)
def test_a_card_whose_count_is_struck_out_is_not_one_copy(sheet):
    deck = read(saved(sheet))
    assert (deck.verdict.copies, deck.verdict.problems[0].line) == ({"kelp": 66}, 3)
    assert "its count is struck out" in deck.verdict.problems[0].message
    assert read(deck.text).verdict.copies == {"kelp": 66}


def test_a_count_that_was_never_worked_out_is_not_one_copy():
    verdict = read(saved(sheet_of(["Kelp", 66], ["Seal", "=2+2"]))).verdict
    assert verdict.copies == {"kelp": 66}
    assert "no saved result" in verdict.problems[0].message


@with_and_without_header
def test_a_hidden_row_does_not_end_a_section(top):
    sheet = sheet_of(top, ["Sideboard"], ["Minke", 1], ["Seal", 1], ["Orca", 2], hidden=[4])
    assert read(saved(sheet)).verdict.zones == {"main": {}, "alien": {"minke": 1, "orca": 2}}


def test_many_filtered_rows_share_one_notice():
    deck = legal(sheet_of(HEADER, *CARDS, *[["Orca", 1]] * 40, hidden=range(5, 45)))
    assert deck.verdict.notices == ["40 hidden or filtered rows were left out."]
    assert [line.kind for line in deck.decklist.account[4:]] == ["skipped"] * 40


def test_a_hidden_header_still_names_the_columns():
    rows = [[*card, "no"] for card in CARDS]
    legal(sheet_of([*HEADER, "Cut"], *rows, ["Orca", 2, "yes"], hidden=[1]))


def test_a_hidden_column_is_left_out_and_listed():
    rows = [[name, 1, count, "yes"] for name, count in CARDS]
    deck = legal(sheet_of(["Name", "Count", "Qty", "Cut"], *rows, hidden="BD"))
    assert deck.verdict.notices == ["The hidden columns that begin “Count”, “Cut” were left out."]


def test_the_only_count_column_is_read_though_hidden():
    legal(sheet_of(HEADER, *CARDS, hidden="B"))


@with_and_without_header
def test_a_count_merged_down_is_each_cards(top):
    sheet = sheet_of(top, ["Seal", 4], ["Orca"], ["Minke"], merged=["B2:B4"])
    assert read(saved(sheet)).verdict.copies == {"seal": 4, "orca": 4, "minke": 4}


def test_a_pile_merged_down_is_each_cards():
    rows = [["Orca", 2, "Maybe"], ["Minke", 2]]
    legal(sheet_of([*HEADER, "Zone"], *rows, *CARDS, merged=["C2:C3"]))


@pytest.mark.parametrize("merged", [["A2:A3"], ["A2:A3", "B2:B3"]])
def test_a_card_merged_over_its_notes_counts_once(merged):
    rows = [["Seal", 4, "eats krill"], [None, None, "and fish"], CARDS[0], CARDS[2]]
    legal(sheet_of([*HEADER, "Notes"], *rows, merged=merged))


def test_a_header_merged_over_two_rows_is_one():
    header = [["Card", "Copies"], [None, "Main", "Side", "Maybe"]]
    rows = [["Kelp", 66], ["Seal", 4, None, 1], ["Breeding Program", None, 3]]
    legal(sheet_of(*header, *rows, merged=["A1:A2", "B1:D1"]))


def test_a_merged_banner_is_a_heading():
    rows = [["The engine"], *[card[::-1] for card in CARDS], ["Cuts"], [2, "Orca"]]
    legal(sheet_of(HEADER[::-1], *rows, merged=["A2:B2", "A6:B6"]))


@pytest.mark.parametrize("text", ["Orka", "Orca", "2 Walrus", "Blue Wale"])
def test_a_merged_row_that_may_be_a_card_is_a_problem(text):
    deck = read(saved(sheet_of(HEADER, *CARDS, [text], merged=["A5:B5"])))
    assert deck.verdict.problems[0].line == 5


@with_and_without_header
@pytest.mark.parametrize("label", [None, "Total", "So far"])
def test_a_row_with_a_sum_is_a_total(top, label):
    deck = legal(sheet_of(top, *CARDS, [label, "=SUM(B2:B4)"]))
    assert deck.decklist.account[-1].kind == "total"


@pytest.mark.parametrize("row", [["Orka", "=SUM(B3:B4)"], ["Walrus", 2, "=SUM(C2:C4)"]])
def test_a_sum_hides_no_card(row):
    assert read(saved(sheet_of([*HEADER, "Price"], *CARDS, row))).verdict.problems[0].line == 5


def test_a_rule_that_strikes_out_cells_is_told_of():
    sheet = sheet_of(HEADER, *CARDS)
    sheet.conditional_formatting.add("A2:B4", FormulaRule(["$B2=0"], font=Font(strike=True)))
    assert "Conditional formatting" in legal(sheet).verdict.notices[0]


def test_a_boss_deck_is_read_as_it_looks():
    rows = [[name, 3] for name in boss_decks.FIVE]
    bosses = [["Boss"], ["Elder Stag", 1], ["Ancient Whale", 1]]
    sheet = sheet_of(HEADER, *bosses, *rows, ["Lynx", 3], struck=["A3"], hidden=[10])
    verdict = boss_decks.read(saved(sheet)).verdict
    assert (verdict.zones, verdict.problems) == (boss_decks.ZONES, [])
