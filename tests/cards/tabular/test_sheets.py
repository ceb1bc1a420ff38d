import datetime
import io

import openpyxl
import pytest
from openpyxl.chart import BarChart

from cards.tabular.cells import escaped_text
from cards.tabular.sheets import SheetReader, bare_header_key, likely_delimiters
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import WorkbookLimits
from cards.tabular.writing import write_sheet

READER = SheetReader(FileKind("a table", ""), lambda: WorkbookLimits(10**6, 10**5), lambda _: None)


def test_a_row_has_its_number_and_its_line():
    sheet = READER.read_delimited('sep=:\na:"two\nlines"\n\n b :c', ":")
    assert [(row.number, row.line, row.cells) for row in sheet.rows] == [
        (2, 2, ["a", "two\nlines"]),
        (4, 5, ["b", "c"]),
    ]


@pytest.mark.parametrize(
    ("text", "delimiter"), [("a;b;c,d", ";"), ("sep=,\na;b;c,d", ","), ("a", "\t"), ("", "\t")]
)
def test_the_likeliest_delimiter(text, delimiter):
    assert likely_delimiters(text, len)[0] == delimiter


@pytest.mark.parametrize("header", ["QTY", "Qty.", "qty (max 4):", "Qty [main]"])
def test_a_headers_key_ignores_how_it_is_written(header):
    assert bare_header_key(header) == "qty"


def test_a_chart_sheet_is_passed_over_and_a_date_keeps_what_remains():
    book = openpyxl.Workbook()
    book.active.append(["a", 4.0, datetime.date(2026, 1, 2)])
    book.create_chartsheet(index=0).add_chart(BarChart())
    book.save(file := io.BytesIO())
    [sheet] = READER.read_workbook(file.getvalue())
    text, number, date = sheet.rows[0].cells
    assert (text, number, date.code, date.remains[:10]) == ("a", "4", "date_cell", "2026-01-02")


def test_a_written_csv_has_no_formula_even_if_it_is_split_on_semicolons():
    texts = ["=1+1", "a;=1+1"]
    written = write_sheet(["one", "two"], [texts], "csv").decode("utf-8-sig")
    assert ";" not in written
    assert list(map(escaped_text, READER.read_delimited(written, ",").rows[1].cells)) == texts
