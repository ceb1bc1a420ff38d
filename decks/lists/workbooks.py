"""Reads a decklist from an XLSX or ODS workbook, as its author sees it."""

import re
from collections.abc import Set

from cards.tabular.saved import NO_RESULT
from cards.tabular.sheets import HEADER_WITHIN, Sheet, bare_header_key
from decks.decklist import quoted
from decks.lists.limits import SHEET_READER
from decks.lists.lines import BARE, parse_count
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.table_columns import HEADERS, ListRow, find_columns, find_header, plain_row
from decks.lists.tables import TableReader
from decks.lists.text import parse_line, read_lines
from engine.core.errors import InputError

MOST_LISTED_ROWS = 5


def read_workbook(data: bytes, recorder: ListRecorder) -> None:
    """Read the one sheet on show that names cards. With several, we could only guess."""
    sheets = [one for one in SHEET_READER.read_workbook(data) if one.rows or one.hidden]
    shown = [_SheetList(sheet, recorder) for sheet in sheets if not sheet.hidden]
    lists = [one for one in shown if one.names_a_card]
    if len(lists) > 1:
        raise InputError(
            "bad_table",
            f"The workbook has cards on several sheets: {', '.join(one.name for one in lists)}. "
            "Hide or remove all but the deck's.",
        )
    chosen = next(iter(lists or shown), None)
    if hidden := [quoted(one_line(sheet.title)) for sheet in sheets if sheet.hidden]:
        recorder.note(f"Hidden sheets were left out: {', '.join(hidden)}.")
    for other in shown:
        if other is not chosen:
            recorder.note(f"The sheet {other.name} names no card and was left out.")
    if chosen:
        chosen.read()


class _SheetList:
    """Settles the rows that a sheet's formatting speaks for, and has the others read as usual."""

    def __init__(self, sheet: Sheet, recorder: ListRecorder) -> None:
        self.sheet, self.recorder, self.names = sheet, recorder, recorder.names
        self.name = quoted(one_line(sheet.title))
        self.hidden = {row.number: plain_row(row) for row in sheet.hidden_rows}
        self.rows = [plain_row(row) for row in sheet.rows if row.number not in self.hidden]
        self.unsaved = {row.number for row in sheet.rows if NO_RESULT in row.cells}

    @property
    def names_a_card(self) -> bool:
        return any(_names_a_card(row, self.names) for row in self.rows)

    def read(self) -> None:
        if header := self._header():
            self._join_header(header)
        self._clear_hidden_columns(find_header(self.rows))
        if self.sheet.strikes_by_rule:
            self.recorder.note(
                "Conditional formatting can strike out cells here, but does not say that they "
                "are cut. They were read like any other."
            )
        self._leave_out_hidden_rows()
        if columns := find_columns(self.rows, self.names):
            rows = [row for row in self.rows if not self._settle(row, columns.name, columns.count)]
            TableReader(rows, columns, self.recorder).read()
        else:
            rows = [row for row in self.rows if not self._settle_line(row)]
            read_lines({row.line: " ".join(row.filled) for row in rows}, self.recorder)
        self.recorder.sort_by_line()

    def _header(self) -> ListRow | None:
        """Return the header. One that is hidden still says what the columns are."""
        if header := find_header(self.rows):
            return header
        if header := find_header([row for n, row in self.hidden.items() if n <= HEADER_WITHIN]):
            self.rows.append(self.hidden.pop(header.number))
            self.rows.sort(key=lambda row: row.number)
        return header

    def _join_header(self, header: ListRow) -> None:
        """Make one row of a header that is merged over two, as Copies above Main and Side."""
        below = next((row for row in self.rows if row.number == header.number + 1), None)
        if below and below.from_above:
            below.cells = [cell or header.cell(n) for n, cell in enumerate(below.cells)]
            below.from_above = set()
            self.rows.remove(header)
            self.recorder.at(header.line, str(header)).heading()

    def _clear_hidden_columns(self, header: ListRow | None) -> None:
        """Empty the hidden columns, but for one that alone gives the names or the counts."""
        hidden = {n for n in self.sheet.hidden_columns if n < (SHEET_READER.columns or 0)}
        for labels, _ in (HEADERS["name"], HEADERS["count"]):
            cells = enumerate(header.cells if header else [])
            if (headed := {n for n, cell in cells if bare_header_key(cell) in labels}) <= hidden:
                hidden -= headed
        tops: dict[int, str] = {}
        for row in self.rows:
            # A merged cell shows as long as one of its columns does.
            for n in (n for n in hidden if hidden.issuperset(range(n, row.spans.get(n, n) + 1))):
                if row.cells[n]:
                    tops.setdefault(n, row.cells[n])
                row.cells[n] = ""
                row.struck.pop(n, None)
        if tops:
            listed = ", ".join(quoted(tops[n]) for n in sorted(tops))
            self.recorder.note(f"The hidden columns that begin {listed} were left out.")

    def _leave_out_hidden_rows(self) -> None:
        """Tell of each hidden row, or of all at once where a filter hides many."""
        is_many = len(self.hidden) > MOST_LISTED_ROWS
        if is_many:
            self.recorder.note(f"{len(self.hidden):,} hidden or filtered rows were left out.")
        for row in self.hidden.values():
            if is_many:
                self.recorder.at(row.line, _as_typed(row)).left_out("A hidden row")
            else:
                self._leave_out(row, "is in a hidden row")

    def _settle(self, row: ListRow, name: int, count: int | None) -> bool:
        """Record a table's row if its formatting decides it, and return whether it did."""
        own = row.own
        if row.is_struck(name) or (row.struck and not own):
            self._leave_out(row, "is struck out")
        elif name in row.from_above and count is not None and count not in own:
            self.recorder.at(row.line, str(row)).blank()
        elif count is not None and row.is_struck(count):
            self._lacks_count(row)
        elif self._sums_up(row, row.cell(name), own.keys() & {count}):
            self.recorder.at(row.line, str(row)).total()
        else:
            self._note_struck_text(row)
            return False
        return True

    def _settle_line(self, row: ListRow) -> bool:
        """Do the same without columns, where a name that has lost its count would be one copy."""
        numbers = {n for n, cell in row.own.items() if parse_count(cell) is not None}
        words = " ".join(cell for n, cell in row.own.items() if n not in numbers)
        line = parse_line(" ".join(row.filled), self.names).reading
        lost_count = row.number in self.unsaved or any(map(_has_digit, row.struck.values()))
        if row.struck and not words:
            self._leave_out(row, "is struck out")
        elif row.from_above and not row.own:
            self.recorder.at(row.line, str(row)).blank()
        elif self._sums_up(row, words, numbers):
            self.recorder.at(row.line, str(row)).total()
        elif lost_count and line and line.card and line.style == BARE:
            self._lacks_count(row)
        else:
            self._note_struck_text(row)
            return False
        return True

    def _sums_up(self, row: ListRow, label: str, counts: Set[int]) -> bool:
        """Return whether a row has only sums for counts, and no name that may be a card's."""
        if not (row.summaries and counts <= row.summaries):
            return False
        is_card = _names_a_card(row, self.names) or self.names.is_garbled(label)
        return not (is_card or self.names.dialect.is_heading_label(label))

    def _lacks_count(self, row: ListRow) -> None:
        cause = "is struck out" if row.struck else "is a formula with no saved result"
        self.recorder.at(row.line, _as_typed(row)).problem(f"its count {cause}")

    def _leave_out(self, row: ListRow, reason: str) -> None:
        if text := _as_typed(row):
            self.recorder.at(row.line, text).skip(f"{quoted(text)} {reason} and was left out.")

    def _note_struck_text(self, row: ListRow) -> None:
        if struck := ", ".join(text for n, text in row.struck.items() if n not in row.from_above):
            self.recorder.at(row.line, "").note(f"The struck-out {quoted(struck)} was left out.")


def _names_a_card(row: ListRow, names: ReleaseNames) -> bool:
    cells = row.filled
    if any(map(names.identify, cells)):
        return True
    return 0 < len(cells) <= 2 and parse_line(" ".join(cells), names).card is not None


def _as_typed(row: ListRow) -> str:
    """Return a row's text with what is struck out."""
    parts = (part for n, cell in enumerate(row.cells) for part in (row.struck.get(n), cell))
    return ", ".join(filter(None, parts))


def _has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None
