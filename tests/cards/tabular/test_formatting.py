"""LibreOffice saved the two samples, which hold the same sheets."""

from dataclasses import replace
from pathlib import Path

import pytest

from cards.tabular.sheets import SheetReader
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import WorkbookLimits
from engine.core.errors import InputError
from tests.limits import bombs

KIND = FileKind("a table", "")
READER = SheetReader(
    KIND,
    lambda: WorkbookLimits(10**6, 10**5),
    lambda so_far: KIND.check(so_far.row_number, 100, "have at most {} rows"),
)


@pytest.fixture(params=["xlsx", "ods"])
def saved(request):
    return (Path(__file__).parent / "samples" / f"formatted.{request.param}").read_bytes()


@pytest.fixture
def sheet(saved):
    return READER.read_workbook(saved)[0]


@pytest.fixture
def rows(sheet):
    return {row.number: row for row in sheet.rows}


def test_struck_out_text_is_set_apart(rows):
    assert (rows[4].cells[1], rows[4].cells[6]) == ("6", "Draw a card.\nDive.")
    assert rows[4].struck == {1: "5", 6: "two cards"}
    assert (rows[6].filled, rows[6].is_struck(0), rows[4].is_struck(1)) == ([], True, False)


def test_a_merged_cell_is_in_each_of_its_rows_and_in_its_first_column(rows):
    assert [(rows[n].cells[1], 1 in rows[n].own) for n in (7, 8, 9)] == [
        ("2", True),
        ("2", False),
        ("2", False),
    ]
    assert (rows[3].cells[:6], rows[3].spans) == (
        ["Name", "Attack", "Defense", "Cost", "", ""],
        {3: 5},
    )


def test_formulas_boxes_and_dates(rows):
    assert (rows[4].cells[2], rows[7].cells[6], rows[4].cells[9]) == ("9", "", "TRUE")
    assert rows[4].cells[10].remains.startswith("2026-01-02")
    assert (rows[4].summaries, rows[13].summaries) == (set(), {1, 2})


def test_what_is_hidden_is_set_apart(sheet, rows):
    assert [row.cells[0] for row in sheet.hidden_rows] == ["Seal", "Grizzly"]
    assert (10 in rows, sheet.hidden_columns, sheet.strikes_by_rule) == (False, {8}, True)


def test_unticked_boxes_and_a_formatted_cell_far_down_are_no_rows(saved):
    sheet = replace(READER, keeps_blank_rows=True, columns=4).read_workbook(saved)[0]
    assert [row.number for row in sheet.rows] == list(range(1, 14))


def test_a_hidden_sheet_is_read_only_on_request(saved):
    for reader, rows in ((READER, 0), (replace(READER, reads_hidden_sheets=True), 2)):
        last = reader.read_workbook(saved)[-1]
        assert (last.title, last.hidden, len(last.rows)) == ("Later", True, rows)


@pytest.mark.parametrize("is_read", [False, True])
def test_a_hidden_sheet_past_the_limits_does_not_refuse_the_file(is_read):
    lookup = bombs.ods_row("x", times=5_000)
    data = bombs.ods(bombs.ods_row("a"), hidden=lookup)
    hidden, shown = replace(READER, reads_hidden_sheets=is_read).read_workbook(data)
    assert (hidden.rows, [row.cells for row in shown.rows]) == ([], [["a"]])
    with pytest.raises(InputError, match="100 rows"):
        READER.read_workbook(bombs.ods(lookup))


def test_repeated_rows_and_columns_are_spelt_out():
    rows = bombs.ods_row("", times=3) + bombs.ods_row("", "a", times=2, across=2)
    [sheet] = READER.read_workbook(bombs.ods(rows + bombs.ods_row("", times=10**6, across=10**4)))
    assert [(row.number, row.cells) for row in sheet.rows] == [
        (4, ["", "", "a", "a"]),
        (5, ["", "", "a", "a"]),
    ]


@pytest.mark.parametrize(
    ("runs", "left"),
    [
        (["Draw ", "two", " a card ", "now", "."], "Draw a card."),
        (["", "5", " → 6"], "6"),
        (["Dive.\n", "Fly.", "\nHunt."], "Dive.\nHunt."),
    ],
)
def test_struck_out_text_leaves_no_gap(runs, left):
    fonts = ["", "<rPr><strike/></rPr>"] * len(runs)
    xml = "".join(f"<r>{font}<t>{text}</t></r>" for font, text in zip(fonts, runs, strict=False))
    data = bombs.workbook(b'<row><c t="s"><v>0</v></c></row>', f"<si>{xml}</si>".encode())
    assert READER.read_workbook(data)[0].rows[0].cells == [left]
