"""Writes CSV, TSV and XLSX files in which a user's text can never become a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import TypeAlias

from cards.tabular.cells import NONE_MARKS, UNKNOWN_MARK, ascii_json, escape_cell, is_storable
from engine.core.errors import InputError

_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 40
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


WrittenCell: TypeAlias = str | int | CellMark


def write_sheet(header: Sequence[str], rows: Iterable[Sequence[WrittenCell]], kind: str) -> bytes:
    """Return a `csv`, `tsv` or `xlsx` file with every text escaped, so that it reads back."""
    escape = _csv_cell if kind == "csv" else escape_cell
    table = [[_written(cell, escape) for cell in row] for row in [header, *rows]]
    _check_lengths(table)
    if kind == "xlsx":
        return _workbook(table)
    # Without the mark, Excel reads the file as Windows-1252.
    return _delimited(table, "," if kind == "csv" else "\t").encode("utf-8-sig")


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


def _written(cell: WrittenCell, escape: Callable[[str], str]) -> str | int:
    if isinstance(cell, CellMark):
        return cell.value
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


def _workbook(table: list[list[str | int]]) -> bytes:
    import openpyxl  # slow to import, and few commands need it
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "C2"
    for number, column in enumerate(zip(*table[:200], strict=True), start=1):
        width = min(max(len(str(cell)) for cell in column) + 2, _WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(number)].width = width
    for row in table:
        sheet.append([None if cell == "" else cell for cell in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
