"""The cells of an XLSX workbook's sheets."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cards.files.reading import limits
from cards.files.reading.cells import DATE_ADVICE
from cards.files.reading.records import CARD_FILE, Spoilt
from cards.tabular.workbooks import open_sheets
from engine.core.errors import InputError

_LAST_ROW = 1_048_576
_NO_RESULT = Spoilt(
    "The formula has no saved result. Open the file in a spreadsheet and save it, or paste values.",
    "formula_cell",
)
_DATE = Spoilt(f"The cell holds a date. {DATE_ADVICE}", "date_cell")
_DATES = (datetime.date, datetime.time, datetime.timedelta)


@dataclass
class Sheet:
    title: str
    hidden: bool = False
    # By row number. A cell is text or Spoilt, and blank rows are left out.
    rows: dict[int, list[Any]] = field(default_factory=dict)


def read_sheets(data: bytes) -> list[Sheet]:
    with open_sheets(data, CARD_FILE, limits.for_workbooks(), formulas=True) as sources:
        budget = _Budget()
        sheets = [_read(source, budget) for source in sources]
    # One reading gives formulas and another their results, so only formulas cost a second.
    if any(_NO_RESULT in row for sheet in sheets for row in sheet.rows.values()):
        with open_sheets(data, CARD_FILE, limits.for_workbooks()) as sources:
            budget = _Budget()
            for sheet, source in zip(sheets, sources, strict=True):
                _fill_results(sheet, source, budget)
    return sheets


@dataclass
class _Budget:
    rows: int = 0
    cells: int = 0
    characters: int = 0

    def spend(self, cells: Sequence[Any]) -> None:
        self.cells += len(cells)
        limits.check_cells(self.cells)
        self.characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
        limits.check_text(self.characters)


def _read(source: Any, budget: _Budget) -> Sheet:
    sheet = Sheet(source.title, hidden=source.sheet_state != "visible")
    number = 0
    for number, cells in enumerate(() if sheet.hidden else source.iter_rows(), start=1):
        if number > _LAST_ROW:
            raise InputError("bad_table", f"A sheet cannot go past row {_LAST_ROW:,}.")
        if not cells:
            continue
        budget.spend(cells)
        if any(row := [_text(cell) for cell in cells]):
            sheet.rows[number] = row
            budget.rows += 1
            limits.check_lines(budget.rows)
    budget.cells += number  # blank rows are gone through too
    limits.check_cells(budget.cells)
    return sheet


def _fill_results(sheet: Sheet, source: Any, budget: _Budget) -> None:
    for number, cells in enumerate(source.iter_rows() if sheet.rows else (), start=1):
        budget.spend(cells)
        row = sheet.rows.get(number, [])
        for index, value in enumerate(row):
            # A formula whose result is empty text has the type "str" and no value.
            if value is _NO_RESULT and (
                cells[index].value is not None or cells[index].data_type == "str"
            ):
                row[index] = _text(cells[index])


def _text(cell: Any) -> str | Spoilt:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return _NO_RESULT
    if isinstance(value, str):
        return value.replace("_x000D_", "").strip()
    if isinstance(value, _DATES):
        return _DATE
    return f"{value:.15g}" if isinstance(value, float) else str(value)
