"""Reads CSV, TSV and XLSX files into numbered rows, for decklists and card files alike.

This module knows how spreadsheets are saved. What their columns mean is left to the caller.
"""

import csv
import datetime
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeAlias, TypeVar

from cards.names import fold
from cards.tabular.cells import DATE_ADVICE, UnreadableCell
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import Workbook, WorkbookLimits
from engine.core.errors import InputError

# A header is looked for in this many rows at the top of a sheet.
HEADER_WITHIN = 30
LONGEST_HEADER = 200

_DELIMITERS = "\t,;|"
_LAST_ROW = 1_048_576
_LONGEST_SAMPLED_LINE = 20_000
_SEP_LINE = re.compile(r'\s*"?sep=([^"\n])"?[,;\t]*(?=\n)', re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?totals?( cards)?:?|sum", re.IGNORECASE)
_ASIDE = re.compile(r"(?<=\S)\s*(\([^()]*\)|\[[^\[\]]*\])[\s:]*$")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]")
_NO_RESULT = UnreadableCell(
    "The formula has no saved result. Open the file in a spreadsheet and save it, or paste values.",
    "formula_cell",
)

SheetCell: TypeAlias = str | UnreadableCell
C = TypeVar("C", bound=SheetCell)


@dataclass(slots=True)
class SheetRow(Generic[C]):
    """A row's cells, without white space around their text."""

    # As a spreadsheet numbers it, from 1.
    number: int
    # Where it starts in a text file. It runs ahead of `number` once a cell holds a line break.
    line: int
    cells: list[C]

    def cell(self, column: int | None) -> C | str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[C]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return ", ".join(map(str, self.filled))


@dataclass
class Sheet:
    """A sheet of a workbook, or a whole CSV file, which has no title."""

    title: str = ""
    hidden: bool = False
    rows: list[SheetRow[SheetCell]] = field(default_factory=list)


@dataclass
class ReadSoFar:
    """How much of a file has been read, for the caller to hold against its limits."""

    sheets: int = 0
    row_number: int = 0
    filled_rows: int = 0
    # These two count only in a workbook, where they can far exceed the file's size.
    cells: int = 0
    characters: int = 0


@dataclass(frozen=True)
class SheetReader:
    """Reads the spreadsheets of one kind of file, within that kind's limits."""

    kind: FileKind
    workbook_limits: Callable[[], WorkbookLimits]
    # Called after each row. It raises an error to refuse the file.
    check: Callable[[ReadSoFar], None]
    keeps_blank_rows: bool = False
    reads_hidden_sheets: bool = False
    # A workbook's rows are cut or padded to this many cells.
    columns: int | None = None

    def read_delimited(self, text: str, delimiter: str) -> Sheet:
        sheet, so_far = Sheet(), ReadSoFar()
        for so_far.row_number, (line, cells) in enumerate(_split_rows(text, delimiter), start=1):
            self._add(sheet, line, [cell.strip() for cell in cells], so_far)
        return sheet

    def read_workbook(self, data: bytes) -> list[Sheet]:
        book = Workbook(data, self.kind, self.workbook_limits())
        with book.open(formulas=True) as sources:
            so_far = ReadSoFar(sheets=len(sources))
            sheets = [self._read_sheet(source, so_far) for source in sources]
        # One pass gives formulas and another their results, so only formulas cost a second.
        if any(_NO_RESULT in row.cells for sheet in sheets for row in sheet.rows):
            with book.open(formulas=False) as sources:
                so_far = ReadSoFar()
                for sheet, source in zip(sheets, sources, strict=True):
                    _fill_results(sheet, self._source_rows(source, so_far))
        return sheets

    def _read_sheet(self, source: Any, so_far: ReadSoFar) -> Sheet:
        sheet = Sheet(source.title, hidden=source.sheet_state != "visible")
        if self.reads_hidden_sheets or not sheet.hidden:
            for number, cells in self._source_rows(source, so_far):
                values = [_cell_value(cell) for cell in cells]
                # A workbook that was made from a CSV file may still have its first line.
                is_sep_line = number == 1 and str(values[0]).startswith("sep=")
                self._add(sheet, number, [] if is_sep_line else values, so_far)
        while sheet.rows and not sheet.rows[-1].filled:
            sheet.rows.pop()
        return sheet

    def _source_rows(self, source: Any, so_far: ReadSoFar) -> Iterator[tuple[int, Sequence[Any]]]:
        """Yield the number and openpyxl's cells of each row that has any, within the limits."""
        so_far.row_number = 0
        for so_far.row_number, cells in enumerate(source.iter_rows(max_col=self.columns), start=1):
            if so_far.row_number > _LAST_ROW:
                raise InputError("bad_table", f"A sheet cannot go past row {_LAST_ROW:,}.")
            if cells:
                so_far.cells += len(cells)
                so_far.characters += sum(len(c.value) for c in cells if isinstance(c.value, str))
                self.check(so_far)
                yield so_far.row_number, cells
        so_far.cells += so_far.row_number  # blank rows are gone through too
        self.check(so_far)

    def _add(self, sheet: Sheet, line: int, cells: list[SheetCell], so_far: ReadSoFar) -> None:
        if (is_filled := any(cells)) or self.keeps_blank_rows:
            sheet.rows.append(SheetRow(so_far.row_number, line, cells))
            so_far.filled_rows += is_filled
            self.check(so_far)


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Return the form in which headers are compared: case, spaces and punctuation do not count."""
    folded = fold(header[:LONGEST_HEADER])
    return (_NOT_ALPHANUMERIC.sub("", folded) or folded)[:LONGEST_HEADER]


def bare_header_key(header: str) -> str:
    """Return the key of a header without a closing aside, so that "Qty (max 4)" is "qty"."""
    return header_key(_ASIDE.sub("", header[:LONGEST_HEADER]))


def is_total_label(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell))


def likely_delimiters(text: str, header_score: Callable[[list[str]], Any]) -> list[str]:
    """Return the delimiters, likeliest first.

    One that a `sep=` line states leads. The others go by the best header that each gives. In a tie
    the tab wins, because a lone column has no delimiter and its names may hold commas.
    """
    lines = (line[0][:_LONGEST_SAMPLED_LINE] for line in re.finditer(r".+", text))
    opening = list(islice((line for line in lines if line.strip(_DELIMITERS)), HEADER_WITHIN))

    def best_score(delimiter: str) -> Any:
        return max(header_score(split_line(line, delimiter)) for line in opening or [""])

    ranked = sorted(_DELIMITERS, key=best_score, reverse=True)
    stated = _SEP_LINE.match(text)
    return list(dict.fromkeys([stated[1], *ranked])) if stated else ranked


def split_line(line: str, delimiter: str) -> list[str]:
    """Split one line by itself, so that a stray quotation mark in what is no table does no harm."""
    sample = line[:_LONGEST_SAMPLED_LINE]
    return next(csv.reader([sample], delimiter=delimiter, skipinitialspace=True), [])


def _split_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line on which each row starts, and its cells. A `sep=` line is a blank row."""
    if stated := _SEP_LINE.match(text):
        text = "\n" * stated[0].count("\n") + text[stated.end() :]
    # Strict, because a quote that is never closed would swallow the rows below it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"The row on line {line} cannot be read ({error}). Check its quotation marks."
        raise InputError("bad_table", message) from None


def _fill_results(sheet: Sheet, results: Iterator[tuple[int, Sequence[Any]]]) -> None:
    """Replace each formula of a sheet with its saved result, where it has one."""
    waiting = {row.number: row.cells for row in sheet.rows if _NO_RESULT in row.cells}
    for number, cells in results if waiting else ():
        for index, value in enumerate(waiting.get(number, ())):
            result = cells[index]
            # A formula whose result is empty text has the type "str" and no value.
            if value is _NO_RESULT and (result.value is not None or result.data_type == "str"):
                waiting[number][index] = _cell_value(result)


def _cell_value(cell: Any) -> SheetCell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return _NO_RESULT
    if isinstance(value, str):
        return value.replace("_x000D_", "").strip()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return UnreadableCell(f"The cell holds a date. {DATE_ADVICE}", "date_cell", str(value))
    return f"{value:.15g}" if isinstance(value, float) else str(value)
