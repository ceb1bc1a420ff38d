"""Reads a decklist from a spreadsheet: CSV, pasted cells or a workbook's sheet."""

import re
from bisect import bisect_right
from itertools import accumulate, takewhile

from cards.tabular.cells import ERROR_VALUE, escaped_text
from cards.tabular.sheets import (
    likely_delimiters,
    split_line,
)
from decks.decklist import Zone, quoted
from decks.lists.chat import Chat
from decks.lists.limits import SHEET_READER
from decks.lists.lines import (
    COMMENT,
    LABEL_STYLES,
    LONGEST_LINE,
    PLAIN,
    CardLine,
    TextLine,
    is_summary_label,
    parse_count,
    parse_name,
)
from decks.lists.markup import without_chat_markup, without_fence, without_symbols
from decks.lists.names import ReleaseNames
from decks.lists.pile_columns import UnclearPileError
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.table_columns import (
    ListColumns,
    ListRow,
    find_columns,
    find_header,
    header_score,
    plain_cell,
    plain_row,
)
from decks.lists.text import LONGEST_BLOCK, parse_line
from engine.core.errors import InputError

# A text list's comment, unreadable line or card line, whatever commas it holds.
NOT_A_ROW = re.compile(r"\s*(?:#:? |\? |//|;;\s*\w+:|\d+x? +[^\s,;|])")
# In the Zone column, these mark a row that holds no card.
COMMENT_ZONE = "comment"
UNREADABLE_ZONE = "unreadable"
# A smaller number may equal the sum by chance, and be the count of a name that was left out.
LEAST_SUM = 10


def find_table(text: str, names: ReleaseNames) -> tuple[list[ListRow], ListColumns] | None:
    """Return the text's rows and columns, if some delimiter makes it a table."""
    for delimiter in (one for one in likely_delimiters(text, header_score) if one in text):
        # One line with commas is likelier a name that has a comma than a table.
        least_rows = 1 if delimiter == "\t" else 2
        trial = _trial_rows(text, delimiter)
        if find_header(trial) or find_columns(trial, names, least_rows):
            rows = list(map(plain_row, SHEET_READER.read_delimited(text, delimiter).rows))
            if columns := find_columns(rows, names, least_rows):
                return rows, columns
    return None


def parse_name_cell(cell: str, names: ReleaseNames) -> CardLine:
    """Parse the name in a cell. An escaped name is exact, and an unknown one stays whole."""
    if (exact := escaped_text(cell)) is not None:
        return CardLine(exact, names.identify(exact), None)
    found = parse_name(cell[:LONGEST_LINE], names)
    if not found.card:
        found = parse_name(plain := without_chat_markup(cell[:LONGEST_LINE]), names)
        found = found if found.card else parse_name(without_symbols(plain), names)
    return found if found.card else found._replace(name=cell)


def is_label_cell(cell: str, names: ReleaseNames) -> bool:
    """Return whether a name cell that holds no card is a heading, a total or a comment."""
    if escaped_text(cell) is not None:
        return False
    return (
        names.dialect.is_heading_label(cell)
        or is_summary_label(cell, names)
        or bool(COMMENT.match(cell))
    )


def _trial_rows(text: str, delimiter: str) -> list[ListRow]:
    """Split line by line, which cannot fail on a text that turns out to be no table."""
    lines = text.split("\n")
    split = ([line] if NOT_A_ROW.match(line) else split_line(line, delimiter) for line in lines)
    return [ListRow(n, n, list(map(plain_cell, cells))) for n, cells in enumerate(split, start=1)]


def _text_of(cell: str) -> str:
    return escaped_text(cell) or cell


def _title_of(cell: str) -> str:
    return escaped_text(cell) or without_chat_markup(cell)


class TableReader:
    def __init__(self, rows: list[ListRow], columns: ListColumns, recorder: ListRecorder) -> None:
        self.rows, self.columns = rows, columns
        self.recorder, self.names, self.dialect = recorder, recorder.names, recorder.names.dialect
        self.section: Zone | None = None
        self.section_has_cards = False

    def read(self) -> None:
        rows, header = self.rows, self.columns.header
        if self.columns.assumption:
            self.recorder.note(self.columns.assumption)
        chat = Chat([self._as_line(row) for row in rows], self.names)
        for index, row in enumerate(rows):
            self.recorder.at(row.line, str(row))
            if not without_chat_markup(without_fence(str(row))):
                self._end_block()
            elif header and row.cells == header.cells:
                self.recorder.heading()
            elif index in chat.lines and index != chat.title:
                self.recorder.chat()
            elif header and row.line < header.line:
                self._read_preamble(row, chat.hides_a_card(index))
            elif index == chat.title and index in chat.lines:
                self.recorder.title(str(row), assumed=True)
            else:
                self._read_row(self._rejoined(row))
        if header:
            self._read_deck_column(header, rows)

    def _end_block(self) -> None:
        """End a block, after which types place cards again. A maybe pile runs to a heading."""
        self.recorder.blank()
        if self.section_has_cards and self.section != "maybe":
            self.section = None

    def _as_line(self, row: ListRow) -> TextLine:
        """Give a row as a line of text if it may be chat: it has no count, and is no heading."""
        name = row.cell(self.columns.name)
        found = parse_name_cell(name, self.names)
        counts = map(parse_count, row.cells)
        is_cells = row.cell(self.columns.zone) or any(count is not None for count in counts)
        if found.card or (is_cells and name):
            return TextLine("", name, found._replace(style=PLAIN))
        if self.columns.header and row.cells == self.columns.header.cells:
            return TextLine("", "", None)
        return parse_line(str(row), self.names)

    def _read_preamble(self, row: ListRow, hides_a_card: bool) -> None:
        cells = row.filled
        counted = len(cells) == 1 and re.match(r"\d+x? ", cells[0])
        has_count = any(parse_count(cell) is not None for cell in cells)
        is_card = self.names.is_misspelt if has_count else self.names.identify
        if counted or hides_a_card or (len(cells) > 1 and any(map(is_card, cells))):
            self.recorder.problem("it is above the header")
        elif comment := COMMENT.fullmatch(str(row)):
            self.recorder.comment(comment["text"])
        elif len(cells) == 1 and not self.recorder.decklist.title:
            self.recorder.title(_title_of(cells[0]), assumed=True)
        else:
            self.recorder.skip(f"{quoted(str(row))} is above the header and was left out.")

    def _rejoined(self, row: ListRow) -> ListRow:
        """Rejoin a name that spilled into the next cell, having a comma and no quotes."""
        at = self.columns.name
        for spill in range(min(len(row.cells) - self.columns.width, 5), 0, -1):
            parts = row.cells[at : at + spill + 1]
            name = ", ".join(parts)
            joined = ListRow(
                row.number, row.line, [*row.cells[:at], name, *row.cells[at + spill + 1 :]]
            )
            is_last = at == self.columns.width - 1
            mends = self._copies(row) is None and self._copies(joined) is not None
            if all(parts) and (is_last or mends or self.names.identify(name)):
                return joined
        return row

    def _copies(self, row: ListRow) -> int | None:
        return parse_count(row.cell(self.columns.count))

    def _read_row(self, row: ListRow) -> None:
        name, count = row.cell(self.columns.name), row.cell(self.columns.count)
        stated = row.cell(self.columns.zone).lower()
        found = parse_name_cell(name, self.names)
        if stated == COMMENT_ZONE and not count:
            self.recorder.comment(_text_of(name))
        elif stated == UNREADABLE_ZONE and not count:
            self.recorder.unreadable(_text_of(name))
        elif found.card and not (len(row.filled) == 1 and self.dialect.is_heading_label(name)):
            self._read_card(row, found)
        elif self._is_unused(row):
            self.recorder.blank()
        elif ERROR_VALUE.fullmatch(name):
            self.recorder.problem(f"its name is the spreadsheet's error {name}", f"{count} {name}")
        elif label := self._label_of(row):
            self._read_label(row, label)
        elif not self.columns.header and len(row.filled) == 1 and row.line == 1:
            self.recorder.title(str(row), assumed=True)
        elif self._is_banner(row):
            self._start_section(self.columns.piles.zone_of_value(str(row)), assumed=True)
        elif name:
            self._read_card(row, found)
        elif self._is_bare_sum(row):
            self.recorder.total()
        else:
            self.recorder.problem("it has no name")

    def _is_unused(self, row: ListRow) -> bool:
        """Return whether a row has no card yet, but only its number and what formulas give."""
        cells = (cell for cell in row.own.values() if not ERROR_VALUE.fullmatch(cell))
        is_counted = self._copies(row) or (self.columns.count is None and row.own)
        has_name = row.cell(self.columns.name) not in ("", "0", "#N/A")
        return not (is_counted or has_name or any(re.search(r"[^\W\d]", cell) for cell in cells))

    def _is_banner(self, row: ListRow) -> bool:
        """Return whether a row is one merged cell with words that are like no card."""
        line = parse_line(str(row), self.names) if row.spans and len(row.filled) == 1 else None
        if not (line and line.reading) or line.card or line.reading.style not in LABEL_STYLES:
            return False
        return not self.names.is_garbled(line.reading.name)

    def _is_bare_sum(self, row: ListRow) -> bool:
        """Return whether a row without a name has the sum of the counts above it."""
        counts = [entry.count for entry in self.recorder.decklist.entries]
        has_words = any(cell[0].isalpha() for cell in row.own.values())
        return not has_words and len(counts) > 1 and self._copies(row) == sum(counts) >= LEAST_SUM

    def _label_of(self, row: ListRow) -> str:
        first = row.cell(self.columns.name) or next(iter(row.filled), "")
        return first if is_label_cell(first, self.names) else ""

    def _read_card(self, row: ListRow, found: CardLine) -> None:
        stated = row.cell(self.columns.zone)
        labels = [label for c in self.columns.categories for label in row.cell(c).split(",")]
        named = self.columns.piles.zone_of_value(stated)
        zone = named or self.dialect.zone_of_categories(labels) or found.zone or self.section
        try:
            for count, pile in self._counts(row, found):
                in_pile = zone if zone == "maybe" else pile or zone
                self.recorder.counted_card(found.name, count, found.card, in_pile)
        except UnclearPileError as error:
            self.recorder.problem(str(error))
        self.section_has_cards = True
        if self.section == self.dialect.side and self.dialect.side_is_slot:
            self.section = None
        if stated and not named:
            self.recorder.note(
                f"The zone {quoted(stated)} is not main, {self.dialect.side} or maybe."
            )
        extra = ", ".join(filter(None, row.cells[self.columns.width :]))
        if self.columns.header and extra:
            self.recorder.note(f"{quoted(extra)} is in no column and was left out.")

    def _counts(self, row: ListRow, found: CardLine) -> list[tuple[str, Zone | None]]:
        piles = self.columns.piles
        if self.columns.count is None:
            return piles.counts_by_pile(row.cells) or [("0", None)]
        pile = piles.zone_of(row.cells, found.card, self._copies(row))
        return [(row.cell(self.columns.count), pile)]

    def _read_label(self, row: ListRow, label: str) -> None:
        """Read a comment, a total or a heading."""
        if comment := COMMENT.fullmatch(str(row)):
            self.recorder.comment(comment["text"])
        elif is_summary_label(label, self.names):
            self.recorder.total()
        elif self.dialect.is_heading_label(label):
            doubtful = len(row.filled) > 1 or self.names.identify(label) is not None
            self._start_section(self._zone_below(row, label), assumed=doubtful)
        else:
            self.recorder.problem("its name cell holds no name")

    def _zone_below(self, row: ListRow, label: str) -> Zone | None:
        """Return a heading's pile. With a number, "Aliens" may sum up other rows instead."""
        zone, size = self.dialect.zone_of_label(label), self._copies(row)
        if zone != self.dialect.side or size is None:
            return zone
        start = bisect_right(self.rows, row.number, key=lambda one: one.number)
        below = map(self._copies, self.rows[start : start + LONGEST_BLOCK])
        sums = accumulate(copies or 0 for copies in takewhile(lambda n: n is not None, below))
        return zone if size in sums else None

    def _start_section(self, zone: Zone | None, assumed: bool) -> None:
        self.section, self.section_has_cards = None if zone == "main" else zone, False
        self.recorder.heading(self.section, assumed=assumed)

    def _read_deck_column(self, header: ListRow, rows: list[ListRow]) -> None:
        """Take the deck's title from its column, unless that names piles."""
        body = (row for row in rows if row.line > header.line and row.cells != header.cells)
        cells = (row.cell(self.columns.deck) for row in body)
        titles = [_text_of(cell) for cell in dict.fromkeys(cells) if cell]
        if self.columns.zone is None:
            titles = [title for title in titles if not self.columns.piles.zone_of_value(title)]
        if len(titles) > 1:
            raise InputError(
                "bad_table",
                f"The Deck column names several decks: {quoted(titles[0])} and "
                f"{quoted(titles[1])}. Give one deck at a time.",
            )
        if titles:
            self.recorder.decklist.title = one_line(titles[0])
