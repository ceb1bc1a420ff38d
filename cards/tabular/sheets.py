"""Reads CSV, TSV, XLSX and ODS files into numbered rows, for decklists and card files alike.

This module knows how spreadsheets are saved, and how they look to their author: struck-out text is
gone, hidden rows are set apart, and a cell that is merged downwards is in each of its rows. What
their columns mean is left to the caller.
"""

import csv
import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeAlias, TypeVar

from cards.names import fold
from cards.tabular import ods, xlsx
from cards.tabular.cells import UnreadableCell, is_blank, is_blank_row
from cards.tabular.saved import (
    LAST_COLUMN,
    LAST_ROW,
    Area,
    SavedRow,
    SavedSheet,
    StrikeRule,
    column_index,
)
from cards.tabular.strike_rules import parse_row_test
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import OTHER_ARCHIVE, Archive, WorkbookLimits, refusing_damage
from engine.core.errors import InputError

# A header is looked for in this many rows at the top of a sheet.
HEADER_WITHIN = 30
LONGEST_HEADER = 200

_DELIMITERS = "\t,;|"
_LONGEST_SAMPLED_LINE = 20_000
# In cells that conditional formatting looks at. Past the limit, its rules are only told of.
_LEAST_RULE_WORK, _MOST_RULE_WORK = 1_000, 10_000_000
_SEP_LINE = re.compile(r'\s*"?sep=([^"\n])"?[,;\t]*(?=\n)', re.IGNORECASE)
_ASIDE = re.compile(r"(?<=\S)\s*(\([^()]*\)|\[[^\[\]]*\])[\s:]*$")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]")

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
    # By column, the text that is struck out. `cells` has what is left.
    struck: dict[int, str] = field(default_factory=dict)
    # The columns whose cell is merged with the one above, and repeats it.
    from_above: set[int] = field(default_factory=set)
    # For each cell that is merged across, its last column. The cells that it covers are empty.
    spans: dict[int, int] = field(default_factory=dict)
    # The columns whose formula sums up other rows of that column.
    summaries: Set[int] = frozenset()

    def cell(self, column: int | None) -> C | str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[C]:
        return [cell for cell in self.cells if cell]

    @property
    def own(self) -> Mapping[int, C]:
        """By column, what was typed into this very row: no unticked box, and nothing from above."""
        cells = enumerate(self.cells)
        return {n: cell for n, cell in cells if not is_blank(cell) and n not in self.from_above}

    def is_struck(self, column: int | None) -> bool:
        """Return whether all of a cell is struck out."""
        return column in self.struck and not self.cell(column)

    def __str__(self) -> str:
        return ", ".join(map(str, self.filled))


@dataclass
class Sheet:
    """A sheet of a workbook, or a whole CSV file, which has no title."""

    title: str = ""
    hidden: bool = False
    rows: list[SheetRow[SheetCell]] = field(default_factory=list)
    # The rows that are hidden or filtered out. They are not among `rows`.
    hidden_rows: list[SheetRow[SheetCell]] = field(default_factory=list)
    # Their cells are still in the rows.
    hidden_columns: Set[int] = frozenset()
    # Conditional formatting strikes out cells that may not be cut. They are read like any other.
    strikes_by_rule: bool = False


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
    # If so, they are read as far as the limits allow, and never get a file refused.
    reads_hidden_sheets: bool = False
    # A workbook's rows are cut or padded to this many cells.
    columns: int | None = None

    def read_delimited(self, text: str, delimiter: str) -> Sheet:
        sheet, so_far = Sheet(), ReadSoFar()
        for so_far.row_number, (line, cells) in enumerate(_split_rows(text, delimiter), start=1):
            is_filled = not is_blank_row(row := [cell.strip() for cell in cells])
            if is_filled or self.keeps_blank_rows:
                kept: list[SheetCell] = [*row] if is_filled else [""] * len(row)
                sheet.rows.append(SheetRow(so_far.row_number, line, kept))
                so_far.filled_rows += is_filled
                self.check(so_far)
        return sheet

    def read_workbook(self, data: bytes) -> list[Sheet]:
        sheets, so_far, hidden_so_far = [], ReadSoFar(), ReadSoFar()
        with refusing_damage():
            for saved in self._saved_sheets(data):
                sheet = Sheet(saved.title, saved.hidden)
                if not saved.hidden:
                    self._fill(sheet, saved, so_far)
                elif self.reads_hidden_sheets:
                    with suppress(InputError):
                        self._fill(sheet, saved, hidden_so_far)
                sheets.append(sheet)
        return sheets

    def _saved_sheets(self, data: bytes) -> Iterable[SavedSheet]:
        archive = Archive(data, self.kind, self.workbook_limits())
        if xlsx.WORKBOOK in archive:
            return xlsx.XlsxReader(archive).sheets()
        if archive.is_ods:
            return ods.OdsReader(archive).sheets()
        raise self.kind.unsupported(OTHER_ARCHIVE)

    def _fill(self, sheet: Sheet, saved: SavedSheet, so_far: ReadSoFar) -> None:
        so_far.sheets, so_far.row_number = so_far.sheets + 1, 0
        self.check(so_far)
        rows, hidden = [], set()
        for source in saved.rows:
            if row := self._row(source, so_far):
                rows.append(row)
                if source.hidden:
                    hidden.add(row.number)
        rows.sort(key=_number)
        areas = sum(len(rule.areas) for rule in saved.strike_rules)
        is_quick = areas * (so_far.cells + _LEAST_RULE_WORK) <= _MOST_RULE_WORK
        applied = [is_quick and self._strike(rule, rows) for rule in saved.strike_rules]
        for merge in saved.merges:
            if merge.left < (self.columns or LAST_COLUMN):
                self._merge(merge, rows, so_far)
        sheet.hidden_rows = [row for row in rows if row.number in hidden]
        sheet.rows = [row for row in rows if row.number not in hidden]
        sheet.hidden_columns, sheet.strikes_by_rule = saved.hidden_columns, not all(applied)
        if self.keeps_blank_rows and sheet.rows:
            shown, width = {row.number: row for row in sheet.rows}, self.columns or 0
            numbers = range(1, sheet.rows[-1].number + 1)
            sheet.rows = [shown.get(n) or SheetRow(n, n, [""] * width) for n in numbers]

    def _row(self, saved: SavedRow, so_far: ReadSoFar) -> SheetRow[SheetCell] | None:
        """Return a row within the limits. One that is only formatted counts for nothing."""
        end = self.columns or LAST_COLUMN
        values = {column: value for column, value in saved.values.items() if column < end}
        struck = {n: text for n, text in saved.struck.items() if n < end and not is_blank(text)}
        # A workbook that was made from a CSV file may still have its first line.
        is_sep_line = saved.number == 1 and str(values.get(0)).startswith("sep=")
        if is_sep_line or (is_blank_row(values.values()) and not struck):
            return None
        width = self.columns or max([*values, *struck]) + 1
        so_far.row_number = saved.number
        so_far.filled_rows += 1
        so_far.cells += width
        so_far.characters += sum(map(len, [*values.values(), *struck.values()]))
        self.check(so_far)
        if saved.number > LAST_ROW:
            raise InputError("bad_table", f"A sheet cannot go past row {LAST_ROW:,}.")
        cells = [values.get(column, "") for column in range(width)]
        return SheetRow(saved.number, saved.number, cells, struck, summaries=saved.summaries)

    @staticmethod
    def _strike(rule: StrikeRule, rows: list[SheetRow[SheetCell]]) -> bool:
        """Strike out the cells that a rule marks as cut. Return whether it is such a rule."""
        top = min((area.top for area in rule.areas), default=0)
        if not (test := parse_row_test(rule.formula, top)):
            return False
        column = column_index(test.letters)
        above = [row for row in rows[:HEADER_WITHIN] if row.number < top]
        # A rule for whole columns takes in the header.
        header = above or ([] if test.names_a_cut else rows[:1])
        if not test.marks_cuts([row.cell(column) for row in header]):
            return False
        body = rows[len(header) :]
        cut = [row for row in body if test.holds(row.cell(column) or row.struck.get(column, ""))]
        for area in rule.areas:
            for row in (row for row in cut if area.top <= row.number <= area.bottom):
                for n in range(area.left, min(area.right + 1, len(row.cells))):
                    if row.cells[n]:
                        row.struck[n], row.cells[n] = str(row.cells[n]), ""
        return True

    def _merge(self, merge: Area, rows: list[SheetRow[SheetCell]], so_far: ReadSoFar) -> None:
        """Repeat a merged cell in each of its rows, and empty the cells that it covers."""
        start = bisect_left(rows, merge.top, key=_number)
        covered = rows[start : bisect_right(rows, merge.bottom, key=_number)]
        top = covered[0] if covered and covered[0].number == merge.top else SheetRow(0, 0, [])
        left, value, struck = merge.left, top.cell(merge.left), top.struck.get(merge.left)
        for row in covered:
            if left in row.from_above or left in row.spans:
                raise ValueError("Merged cells overlap.")
            row.cells += [""] * (added := max(left + 1 - len(row.cells), 0))
            columns = range(left, min(merge.right + 1, len(row.cells)))
            for column in columns:
                row.cells[column] = ""
                row.struck.pop(column, None)
            row.cells[left] = value
            if struck:
                row.struck[left] = struck
            if merge.right > left:
                row.spans[left] = merge.right
            if row.number > merge.top:
                row.from_above.add(left)
                so_far.characters += len(value)
            so_far.cells += added + len(columns)
        self.check(so_far)


def _number(row: SheetRow[SheetCell]) -> int:
    return row.number


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Return the form in which headers are compared: case, spaces and punctuation do not count."""
    folded = fold(header[:LONGEST_HEADER])
    return (_NOT_ALPHANUMERIC.sub("", folded) or folded)[:LONGEST_HEADER]


def bare_header_key(header: str) -> str:
    """Return the key of a header without a closing aside, so that "Qty (max 4)" is "qty"."""
    return header_key(_ASIDE.sub("", header[:LONGEST_HEADER]))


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
