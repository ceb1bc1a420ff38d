"""Writes CSV, TSV and XLSX files in which a user's text can never become a formula."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeAlias

from cards.tabular.cells import NONE_MARKS, UNKNOWN_MARK, ascii_json, escape_cell, is_storable
from engine.core.errors import InputError

_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 40
_LINE_HEIGHT = 15
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_LIKE_A_VALUE = re.compile(rf"true|false|(?=.*\d)(?:[\d\s.,/:%$€£()e+-]|[ap]m|{_MONTH})+", re.I)
# A spreadsheet shows these as they are written, unlike 1.10 or 007.
_PLAIN_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,5})(?:\.[0-9]{0,2}[1-9])?")
# Where a spreadsheet splits on semicolons, a cell starts after each one, quoted or not.
_SPLIT_OFF_FORMULA = re.compile(r';\s*"*[=+\-@＝＋－＠]')


class CellMark(Enum):
    """A cell for none or unknown, which is written bare. The same text would be escaped."""

    NONE = NONE_MARKS[0]
    UNKNOWN = UNKNOWN_MARK


@dataclass(frozen=True)
class ExactCell:
    """Text that is written as a JSON string, since a reader would take part of it for a mark."""

    text: str


@dataclass(frozen=True)
class HighlightedCell:
    """A cell with a background colour, and with a suffix that says the same in CSV."""

    cell: "WrittenCell"
    colour: str
    suffix: str = ""
    wraps: bool = False


WrittenCell: TypeAlias = str | int | CellMark | ExactCell | HighlightedCell


@dataclass(frozen=True)
class Tab:
    """One sheet of a workbook."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[WrittenCell]]
    frozen_columns: int = 2
    widest_column: int = _WIDEST_COLUMN


def write_sheet(header: Sequence[str], rows: Iterable[Sequence[WrittenCell]], kind: str) -> bytes:
    """Return a `csv`, `tsv` or `xlsx` file with every text escaped, so that it reads back."""
    if kind == "xlsx":
        return write_workbook([Tab("Cards", header, list(rows))])
    table = _written_table(header, rows, _csv_cell if kind == "csv" else escape_cell)
    # Without the mark, Excel reads the file as Windows-1252.
    return _delimited(table, "," if kind == "csv" else "\t").encode("utf-8-sig")


def write_workbook(tabs: Iterable[Tab]) -> bytes:
    """Return an XLSX file with every text escaped, so that it reads back."""
    import openpyxl  # slow to import, and few commands need it

    book = openpyxl.Workbook(write_only=True)
    for tab in tabs:
        _add_tab(book, tab)
    book.save(content := io.BytesIO())
    return content.getvalue()


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Return the CSV of rows whose texts have been through `text_cell` or `shown_cell`.

    Excel needs a byte-order mark to read UTF-8. Scripts trip on it, so ASCII goes without.
    """
    text = _delimited(rows, ",")
    return text if text.isascii() else f"\ufeff{text}"


def text_cell(text: str) -> str:
    """Escape text so that it becomes no formula, number or date, and reads back exactly."""
    return exact_cell(text) if _looks_like_a_value(text) else _csv_cell(text)


def shown_cell(text: str) -> str:
    """Escape text for a file that is never read back, where the exact form would be noise."""
    if _PLAIN_NUMBER.fullmatch(text):
        return text
    return f"'{text}" if _looks_like_a_value(text) and is_storable(text) else text_cell(text)


def exact_cell(text: str) -> str:
    """Write text as a JSON string, which no spreadsheet or reader interprets."""
    return "'" + ascii_json(text).replace(";", "\\u003b")


def _looks_like_a_value(text: str) -> bool:
    return len(text) < 40 and bool(_LIKE_A_VALUE.fullmatch(text))


def _csv_cell(text: str) -> str:
    return exact_cell(text) if _SPLIT_OFF_FORMULA.search(text) else escape_cell(text)


def _written_table(
    header: Sequence[str], rows: Iterable[Sequence[WrittenCell]], escape: Callable[[str], str]
) -> list[list[str | int]]:
    table = [[_written(cell, escape) for cell in row] for row in [header, *rows]]
    _check_lengths(table)
    return table


def _written(cell: WrittenCell, escape: Callable[[str], str]) -> str | int:
    if isinstance(cell, CellMark):
        return cell.value
    if isinstance(cell, ExactCell):
        return exact_cell(cell.text)
    if isinstance(cell, HighlightedCell):
        # Before a suffix, a hyphen would start a formula. A dash means none as well.
        inner = NONE_MARKS[1] if cell.cell is CellMark.NONE else _written(cell.cell, escape)
        return f"{inner}{cell.suffix}"
    return escape(cell) if isinstance(cell, str) else cell


def _delimited(rows: Iterable[Sequence[object]], delimiter: str) -> str:
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def _check_lengths(table: list[list[str | int]]) -> None:
    """Refuse a cell that a spreadsheet would silently cut short."""
    for row in table:
        for header, cell in zip(table[0], row, strict=True):
            if isinstance(cell, str) and len(cell) > _LONGEST_CELL:
                raise InputError(
                    "cell_too_long",
                    f"The {header} of {row[0]} is longer than the {_LONGEST_CELL:,} characters "
                    "that a cell holds. Export JSON instead.",
                )


def _add_tab(book: Any, tab: Tab) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    table = _written_table(tab.header, tab.rows, escape_cell)
    sheet = book.create_sheet(tab.title)
    sheet.freeze_panes = f"{get_column_letter(tab.frozen_columns + 1)}2"
    for number, column in enumerate(zip(*table[:200], strict=True), start=1):
        width = min(max(len(str(cell)) for cell in column) + 2, tab.widest_column)
        sheet.column_dimensions[get_column_letter(number)].width = width

    def styled(value: str | int, given: WrittenCell) -> Any:
        if not isinstance(given, HighlightedCell):
            return None if value == "" else value
        cell = WriteOnlyCell(sheet, value)
        cell.fill = PatternFill("solid", fgColor=given.colour)
        # A suffix makes a number text, which would stand on the left.
        side = "right" if isinstance(given.cell, int) else None
        cell.alignment = Alignment(horizontal=side, wrap_text=given.wraps)
        return cell

    header = [WriteOnlyCell(sheet, name) for name in table[0]]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(header)
    for number, (values, row) in enumerate(zip(table[1:], tab.rows, strict=True), start=2):
        # LibreOffice does not fit a row to its text on opening.
        if (lines := max(_lines_of(cell, tab.widest_column) for cell in row)) > 1:
            sheet.row_dimensions[number].height = lines * _LINE_HEIGHT
        sheet.append(list(map(styled, values, row)))


def _lines_of(cell: WrittenCell, width: int) -> int:
    if not (isinstance(cell, HighlightedCell) and cell.wraps):
        return 1
    return sum(len(textwrap.wrap(line, width)) for line in str(cell.cell).splitlines())
