"""Defines a sheet as a workbook saves it, in the terms that XLSX and ODS share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from cards.tabular.cells import DATE_ADVICE, UnreadableCell, close_gaps

LAST_ROW = 1_048_576
LAST_COLUMN = 16_384
NO_RESULT = UnreadableCell(
    "The formula has no saved result. Open the file in a spreadsheet and save it, or paste values.",
    "formula_cell",
)
# A whole formula that sums up one range, such as ROUND(AVERAGE(B2:B9),1).
_SUMMARY = re.compile(
    r"(?:ROUND\()?(?:SUM|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|SUBTOTAL)\((?:\d+[,;])?"
    r"([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})\)(?:[,;]\d\))?"
)
_FORMULA_SYNTAX = re.compile(r"^(?:of:)?=|[\s$.\[\]]")

SheetCell: TypeAlias = str | UnreadableCell


class TextRun(NamedTuple):
    text: str
    is_struck: bool


class Area(NamedTuple):
    """A block of cells, ends included. Rows count from 1 and columns from 0."""

    top: int
    left: int
    bottom: int
    right: int


class StrikeRule(NamedTuple):
    """Conditional formatting that strikes out cells. Without a formula, it is of another kind."""

    areas: list[Area]
    formula: str


@dataclass(slots=True)
class SavedRow:
    """The cells of a row that hold something, by column."""

    number: int
    hidden: bool
    values: dict[int, SheetCell] = field(default_factory=dict)
    struck: dict[int, str] = field(default_factory=dict)
    summaries: set[int] = field(default_factory=set)

    def put(self, column: int, value: SheetCell, is_struck: bool) -> None:
        if value and is_struck:
            self.struck[column] = value if isinstance(value, str) else value.remains or str(value)
        elif value:
            self.values[column] = value

    def put_text(self, column: int, runs: Iterable[TextRun]) -> None:
        """Store a cell's text, with the struck-out part apart from the rest."""
        parts: tuple[list[str], list[str]] = [], []
        for is_struck, alike in groupby(runs, key=lambda run: run.is_struck):
            text = "".join(run.text for run in alike)
            parts[is_struck].append(text)
            if is_struck and "\n" in text:
                parts[False].append("\n")
        kept, struck = "".join(parts[False]).strip(), " ".join(parts[True]).strip()
        self.put(column, close_gaps(kept) if parts[True] else kept, False)
        self.put(column, struck, True)

    def note_formula(self, column: int, formula: str) -> None:
        """Record whether a cell's formula sums up other rows of its own column."""
        if found := _SUMMARY.fullmatch(_FORMULA_SYNTAX.sub("", formula[:100])):
            is_outside = not int(found[2]) <= self.number <= int(found[3])
            if is_outside and column_index(found[1]) == column:
                self.summaries.add(column)


@dataclass
class SavedSheet:
    """A sheet that is streamed. Its other fields are complete once `rows` is used up."""

    title: str
    hidden: bool
    rows: Iterator[SavedRow] = field(default_factory=lambda: iter(()))
    merges: list[Area] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    strike_rules: list[StrikeRule] = field(default_factory=list)


def column_index(letters: str) -> int:
    index = 0
    for letter in letters:
        index = index * 26 + ord(letter) - ord("A") + 1
    if not 0 < index <= LAST_COLUMN:
        raise ValueError("There is no such column.")
    return index - 1


def parse_area(cells: str) -> Area:
    """Parse an address such as A2:C9."""
    first, _, last = cells.replace("$", "").partition(":")
    (top, left), (bottom, right) = _position(first), _position(last or first)
    return Area(top, left, bottom, right)


def _position(address: str) -> tuple[int, int]:
    letters = address.rstrip("0123456789")
    return int(address[len(letters) :]), column_index(letters)


def strike_rule(ranges: str, formula: str) -> StrikeRule:
    """Return the rule for ranges such as "A2:C9 E2:E9". Ranges of another form are not parsed."""
    try:
        return StrikeRule([*map(parse_area, ranges.split())], formula)
    except ValueError:
        return StrikeRule([], "")


def number_cell(saved: str) -> str:
    return saved if saved.isdigit() else f"{float(saved):.15g}"


def date_cell(date: str) -> UnreadableCell:
    return UnreadableCell(f"The cell holds a date. {DATE_ADVICE}", "date_cell", date)
