"""Rows of cells as a CSV, TSV or XLSX file."""

import csv
import io
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import TypeAlias

from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK, escape_cell
from engine.core.errors import InputError

LONGEST_CELL = 32_767
_DELIMITERS = {"csv": ",", "tsv": "\t"}
_WIDEST_COLUMN = 40


class Mark(Enum):
    """The cells that are written bare. The same characters as text are escaped."""

    NONE = NONE_MARKS[0]
    UNKNOWN = UNKNOWN_MARK


Cell: TypeAlias = str | int | Mark


def write_sheet(header: Sequence[str], rows: Iterable[Sequence[Cell]], kind: str) -> bytes:
    table = [[_written(cell) for cell in row] for row in [header, *rows]]
    _check_lengths(table)
    return _workbook(table) if kind == "xlsx" else _delimited(table, _DELIMITERS[kind])


def _written(cell: Cell) -> str | int:
    if isinstance(cell, Mark):
        return cell.value
    return escape_cell(cell) if isinstance(cell, str) else cell


def _check_lengths(table: list[list[str | int]]) -> None:
    """A spreadsheet would cut a longer cell short without a word."""
    for row in table:
        for header, cell in zip(table[0], row, strict=True):
            if isinstance(cell, str) and len(cell) > LONGEST_CELL:
                raise InputError(
                    "cell_too_long",
                    f"The {header} of {row[0]} is longer than the {LONGEST_CELL:,} characters "
                    "that a cell holds. Export JSON instead.",
                )


def _delimited(table: list[list[str | int]], delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    # Without the mark, Excel reads the file as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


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
