"""Spreadsheets: CSV, pasted cells and a workbook's rows."""

import csv
import re

from cards.tabular.spreadsheets import DELIMITERS, escaped_text, split_rows
from decks.decklist import Names, Zone, quoted
from decks.lists.columns import HEADER_WITHIN, Columns, Row, find_columns, header_score
from decks.lists.lines import LONGEST_LINE, CardLine, parse_count, parse_name
from decks.lists.ornaments import without_fence, without_ornaments
from decks.lists.reading import Reading, one_line
from decks.lists.remarks import COMMENT
from engine.core.errors import InputError

LONGEST_ROW = 5_000
# A text list's comment, unreadable line or card line, whatever commas it holds.
NOT_A_ROW = re.compile(r"\s*(?:#:? |\? |//|;;\s*\w+:|\d+x? +[^\s,;|])")
TOTAL = re.compile(r"(grand |sub)?totals?( cards)?:?|sum", re.I)
# How spreadsheets are made to keep a value as it is: ="007".
CONSTANT_FORMULA = re.compile(r'="([^"]*)"|=(\d+)')
# In the Zone column, these mark a row that holds no card.
COMMENT_ZONE = "comment"
UNREADABLE_ZONE = "unreadable"


def make_row(line: int, cells: list[str]) -> Row:
    return Row(line, [_constant(one_line(cell)) for cell in cells])


def find_table(text: str, names: Names) -> tuple[list[Row], Columns] | None:
    """The text's rows and columns, if some delimiter makes it a table."""
    lines = text.split("\n")
    split = {d: _split_each(lines, d) for d in DELIMITERS if d in text}
    scores = {d: max(map(header_score, rows[:HEADER_WITHIN])) for d, rows in split.items()}
    for delimiter in sorted(split, key=lambda d: -scores[d]):
        # One line with commas is likelier a name that has a comma than a table.
        least_rows = 1 if delimiter == "\t" else 2
        if scores[delimiter] or find_columns(split[delimiter], names, least_rows):
            rows = [make_row(line, cells) for line, cells in split_rows(text, delimiter)]
            if columns := find_columns(rows, names, least_rows):
                return rows, columns
    return None


def read_table(rows: list[Row], columns: Columns, names: Names, reading: Reading) -> None:
    _TableReader(columns, names, reading).read(rows)


def parse_name_cell(cell: str, names: Names) -> CardLine:
    """An escaped name is exact, and an unknown one stays whole."""
    if (exact := escaped_text(cell)) is not None:
        return CardLine(exact, names.identify(exact), None)
    found = parse_name(cell[:LONGEST_LINE], names)
    if not found.card:
        found = parse_name(without_ornaments(cell[:LONGEST_LINE]), names)
    return found if found.card else found._replace(name=cell)


def is_label_cell(cell: str, names: Names) -> bool:
    """Whether a name cell that holds no card is a heading, a total or a comment."""
    if escaped_text(cell) is not None:
        return False
    return names.dialect.is_heading_label(cell) or bool(
        TOTAL.fullmatch(cell) or COMMENT.match(cell)
    )


def _constant(cell: str) -> str:
    formula = CONSTANT_FORMULA.fullmatch(cell)
    return (formula[1] or formula[2] or "").strip() if formula else cell


def _split_each(lines: list[str], delimiter: str) -> list[Row]:
    """Line by line, so that a stray quotation mark in what is no table does no harm."""

    def cells(line: str) -> list[str]:
        if NOT_A_ROW.match(line):
            return [line]
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])

    return [make_row(n, cells(line[:LONGEST_ROW])) for n, line in enumerate(lines, start=1)]


def _text_of(cell: str) -> str:
    return escaped_text(cell) or cell


class _TableReader:
    def __init__(self, columns: Columns, names: Names, reading: Reading) -> None:
        self.columns = columns
        self.names = names
        self.dialect = names.dialect
        self.reading = reading
        self.section: Zone | None = None

    def read(self, rows: list[Row]) -> None:
        header = self.columns.header
        if self.columns.assumption:
            self.reading.note(self.columns.assumption)
        for row in rows:
            self.reading.at(row.line, str(row))
            states_delimiter = row.line == 1 and str(row).startswith("sep=")
            if states_delimiter or not without_ornaments(without_fence(str(row))):
                self.reading.blank()
            elif header and row.cells == header.cells:
                self.reading.heading()
            elif header and row.line < header.line:
                self._read_preamble(row)
            else:
                self._read_row(self._rejoined(row))
        self._read_deck_column([row for row in rows if header and row.line > header.line])

    def _read_preamble(self, row: Row) -> None:
        cells = row.filled
        counted = len(cells) == 1 and re.match(r"\d+x? ", cells[0])
        if counted or (len(cells) > 1 and any(map(self.names.identify, cells))):
            self.reading.problem("it is above the header")
        elif comment := COMMENT.fullmatch(str(row)):
            self.reading.comment(comment["text"])
        elif len(cells) == 1 and not self.reading.decklist.title:
            self.reading.title(_text_of(cells[0]), assumed=True)
        else:
            self.reading.skip(f"{quoted(str(row))} is above the header and was left out.")

    def _rejoined(self, row: Row) -> Row:
        """A name with a comma and no quotation marks spills into the next cell."""
        at = self.columns.name
        for spill in range(min(len(row.cells) - self.columns.width, 5), 0, -1):
            parts = row.cells[at : at + spill + 1]
            name = ", ".join(parts)
            joined = Row(row.line, [*row.cells[:at], name, *row.cells[at + spill + 1 :]])
            is_last = at == self.columns.width - 1
            mends = self._copies(row) is None and self._copies(joined) is not None
            if all(parts) and (is_last or mends or self.names.identify(name)):
                return joined
        return row

    def _copies(self, row: Row) -> int | None:
        return parse_count(row.cell(self.columns.count))

    def _read_row(self, row: Row) -> None:
        name, count = row.cell(self.columns.name), row.cell(self.columns.count)
        stated = row.cell(self.columns.zone).lower()
        found = parse_name_cell(name, self.names)
        if stated == COMMENT_ZONE and not count:
            self.reading.comment(_text_of(name))
        elif stated == UNREADABLE_ZONE and not count:
            self.reading.unreadable(_text_of(name))
        elif found.card and not (len(row.filled) == 1 and self.dialect.is_heading_label(name)):
            self._read_card(row, found)
        elif label := self._label_of(row):
            self._read_label(row, label)
        elif not self.columns.header and len(row.filled) == 1 and row.line == 1:
            self.reading.title(str(row), assumed=True)
        elif name:
            self._read_card(row, found)
        else:
            self.reading.problem("it has no name")

    def _label_of(self, row: Row) -> str:
        first = row.cell(self.columns.name) or next(iter(row.filled), "")
        return first if is_label_cell(first, self.names) else ""

    def _read_card(self, row: Row, found: CardLine) -> None:
        stated = row.cell(self.columns.zone)
        labels = [label for c in self.columns.categories for label in row.cell(c).split(",")]
        in_cells = self.dialect.zone_of_label(stated) or self.dialect.zone_of_categories(labels)
        zone = in_cells or found.zone or self.section
        self.reading.counted_card(found.name, row.cell(self.columns.count), found.card, zone)
        if stated and not self.dialect.zone_of_label(stated):
            self.reading.note(
                f"The zone {quoted(stated)} is not main, {self.dialect.side} or maybe."
            )
        if self.columns.header and (
            extra := ", ".join(filter(None, row.cells[self.columns.width :]))
        ):
            self.reading.note(f"{quoted(extra)} is in no column and was left out.")

    def _read_label(self, row: Row, label: str) -> None:
        """Only a maybe pile needs its heading, since a card's type places it."""
        if comment := COMMENT.fullmatch(str(row)):
            self.reading.comment(comment["text"])
        elif TOTAL.fullmatch(label):
            self.reading.total()
        elif self.dialect.is_heading_label(label):
            self.section = "maybe" if self.dialect.zone_of_label(label) == "maybe" else None
            doubtful = len(row.filled) > 1 or self.names.identify(label) is not None
            self.reading.heading(self.section, assumed=doubtful)
        else:
            self.reading.problem("its name cell holds no name")

    def _read_deck_column(self, body: list[Row]) -> None:
        """The column names the deck, unless it names piles."""
        header = self.columns.header
        cells = (
            row.cell(self.columns.deck) for row in body if header and row.cells != header.cells
        )
        titles = [_text_of(cell) for cell in dict.fromkeys(cells) if cell]
        if self.columns.zone is None:
            titles = [title for title in titles if not self.dialect.zone_of_label(title)]
        if len(titles) > 1:
            raise InputError(
                "bad_table",
                f"The Deck column names several decks: {quoted(titles[0])} and "
                f"{quoted(titles[1])}. Give one deck at a time.",
            )
        if titles:
            self.reading.decklist.title = one_line(titles[0])
