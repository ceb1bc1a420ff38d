"""Turns the rows below a sheet's header into raw cards, and says what it left out or assumed."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Any

from cards.files.reading.asides import TICKS, Asides
from cards.files.reading.columns import joined
from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.rows import (
    CardFile,
    ExactText,
    Place,
    RawCard,
    RawTable,
    quoted,
    some_of,
)
from cards.files.reading.sheet_headers import HeadedColumn, Row, SheetHeader
from cards.files.reading.typed_text import is_missing_name
from cards.plugins.fields import Number
from cards.tabular.cells import (
    ERROR_VALUE,
    MARKS,
    NONE_MARKS,
    UnreadableCell,
    escaped_text,
    is_blank,
    is_placeholder,
    whole_number,
)
from cards.tabular.markup import without_markup
from cards.tabular.sheets import SheetCell

_REMARKS = "Left out as titles, remarks or totals: {}."
_COMMENTED = "Left out as commented rows: {}."
_STRUCK_ROWS = "Left out as struck-out rows: {}."
_STRUCK_TEXT = "Struck-out text was left out: {}."
_HIDDEN_ROWS = "Left out as hidden or filtered rows: {}. Show them to import them."
_HIDDEN_COLUMNS = "Left out as hidden columns: {}. Show them to import them."
_SPREAD = "Read together, under one merged header: {}."
_MERGED = "A merged cell gave its value to every card and column that it covers, in: {}."
_CONTINUED = "Read as one card each, since the name is merged over several rows: {}."
_BEYOND_GAP = "Read as columns of the cards, though an empty column sets them apart: {}."
_BY_RULE = (
    "Conditional formatting can strike out cells here, but does not say that they are cut. They "
    "were read like any other."
)
_CUT = "Left out as cut: {}. To import them, map the column that says so to ignore."
_UNNAMED = "Left out until they have a name: {}."
_DITTOS = "A ditto mark took the value above it, in: {}."
_DITTO = re.compile(r"""["“”„〃]|-"-|ditto|(?:same )?as above""", re.IGNORECASE)
_NO_VALUES = ("", "0", "no", *MARKS)
_LONGEST_SYMBOL = 3


def names_a_card(row: Row, is_card: Callable[[str], bool]) -> bool:
    cells = [cell for cell in row.cells if cell and isinstance(cell, str)]
    return len(cells) > 1 and is_card(cells[0])


def names_in(rows: Iterable[Row], header: SheetHeader) -> set[str]:
    """Return the names, slugs and ids that these rows give."""
    columns = [header.column_of(field) for field in IDENTITY_FIELDS]
    cells = (row.cell(n) for row in rows if row.number > header.rows[-1].number for n in columns)
    texts = (cell for cell in cells if cell and isinstance(cell, str))
    return {escaped_text(text) or " ".join(without_markup(text).split()) for text in texts}


class SheetTable:
    """Reads one sheet."""

    def __init__(
        self,
        file: CardFile,
        header: SheetHeader,
        headers: Headers,
        is_card: Callable[[str], bool],
    ) -> None:
        sheet = header.sheet
        self._file, self._sheet, self._header = file, sheet, header
        self._dialect, self._is_card = headers.dialect, is_card
        self._asides = Asides(header, headers, is_card)
        self._place = Place(file.name, sheet.title, header.rows[0].number)
        self._columns = self._named(header.columns(), headers)
        self._by_index = {n: column for column in self._columns for n in column.indexes}
        self._fields = {c.name: field for c in self._columns if (field := header.field_of(c.name))}
        self._read = {n for n, column in self._by_index.items() if column.name in self._fields}
        self._identity = {n for n in self._read if self._field_at(n) in IDENTITY_FIELDS}
        named = (n for n in sorted(self._identity) if self._field_at(n) == "name")
        self._naming = next(named, min(self._identity, default=None))
        # By notice, what it lists.
        self._notes: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._heading = sheet.title if self._dialect.is_heading(sheet.title) else ""
        self._records: list[RawCard] = []
        self._check_unheaded(headers)

    def read(self) -> RawTable:
        header_cells = [row.cells for row in self._header.rows]
        # A filter hides the headings too, and they still give the cards below them their type.
        headings = (row for row in self._sheet.hidden_rows if self._is_heading(row.own))
        for row in sorted([*self._sheet.rows, *headings], key=lambda row: row.number):
            if row.cells not in header_cells:
                self._read_row(row)
        self._tell()
        return RawTable(self._place, [column.name for column in self._columns], self._records)

    def _field_at(self, index: int) -> str | None:
        return self._fields.get(self._by_index[index].name)

    def _named(self, columns: list[HeadedColumn], headers: Headers) -> list[HeadedColumn]:
        """Make the names distinct. A column without one goes by its number, and can be mapped."""
        for name, count in Counter(column.name for column in columns).items():
            if count > 1 and name and headers.field(name):
                cause = f"{count} columns have this header. Rename or remove all but one."
                self._file.add_fault(self._place.in_column(name), "duplicate_column", cause)
        for rivals in self._header.rivals:
            cause = f"{some_of(rivals)} could each be the card's own. Map one of them to its field."
            self._file.add_fault(self._place.in_column(rivals[0]), "duplicate_column", cause)
        taken = {""}
        for column in columns:
            if column.name in taken:
                column.name = f"Column {column.indexes[0] + 1}"
            taken.add(column.name)
        return columns

    def _check_unheaded(self, headers: Headers) -> None:
        """Look at each column without a header, which may continue a list or end the table."""
        for before, column in pairwise(self._columns):
            index = column.indexes[0]
            is_headed = any(row.cell(index) or index in row.struck for row in self._header.rows)
            if is_headed or before.name not in self._fields or headers.is_mapped(column.name):
                continue
            cells = [str(cell) for row in self._header.body if (cell := row.cell(index))]
            if not cells:
                beyond = (self._by_index[n].name for n in sorted(self._read) if n > index)
                self._note(_BEYOND_GAP, *beyond)
            elif self._fields[before.name] in self._dialect.several and all(
                len(cell.split()) <= _LONGEST_SYMBOL for cell in cells
            ):
                # A CSV file keeps a merged header only in its first column.
                cause = (
                    f"This column has no header, and may continue {quoted(before.name)}. Head them "
                    f"“{before.name} 1”, “{before.name} 2” and so on, or map it to ignore."
                )
                self._file.add_fault(self._place.in_column(column.name), "ambiguous_value", cause)

    def _read_row(self, row: Row) -> None:
        width = self._header.width
        own = {n: cell for n, cell in row.own.items() if n in self._by_index or n >= width}
        place = Place(self._file.name, self._sheet.title, row.number)
        continues, name = self._naming in row.from_above, str(row.cell(self._naming))
        is_above = row.number < self._header.rows[0].number
        if row.is_struck(self._naming) or (row.struck and not own and not continues):
            self._note(_STRUCK_ROWS, row.struck.get(self._naming or 0) or min(row.struck.values()))
        elif name and not without_markup(name):
            self._note(_STRUCK_ROWS, name)
        elif not own:
            self._note_struck_text(row)
        elif not continues and self._is_heading(own):
            self._heading = str(*own.values())
        elif self._is_comment(row, own):
            self._note(_COMMENTED, str(row))
        elif is_above and names_a_card(row, self._is_card):
            cause = f"This card is above the header, on row {self._place.row}."
            self._file.add_fault(place, "bad_row", cause)
        elif is_above or self._is_aside(row, own):
            self._note(_REMARKS, str(row))
        elif self._is_header(row, name):
            if not self._header.is_repeated_by(row):
                cause = "This row heads other columns. Put each table on a sheet of its own."
                self._file.add_fault(place, "bad_row", cause)
        elif self._asides.is_cut(row):
            self._note(_CUT, name or str(row))
        elif self._awaits_a_name(row):
            self._note(_UNNAMED, str(row))
        else:
            self._note_struck_text(row)
            self._add(row, RawCard(place, self._cells(row, place), "", self._heading))

    def _awaits_a_name(self, row: Row) -> bool:
        """Return whether a row's name is a placeholder, and nothing else says which card it is."""
        name = str(row.cell(self._naming))
        labels = (str(cell) for n in self._identity if (cell := row.cell(n)))
        return is_missing_name(name) and not any(map(self._is_card, labels))

    def _is_heading(self, own: Mapping[int, SheetCell]) -> bool:
        if len(own) != 1 or not isinstance(cell := next(iter(own.values())), str):
            return False
        return self._dialect.is_heading(cell) and not self._is_card(cell)

    def _is_header(self, row: Row, name: str) -> bool:
        """Return whether a row names fields where a card would have its name and values."""
        if not self._header.field_of(name) or self._is_card(name):
            return False
        fields = [self._header.field_of(cell) for cell in row.filled]
        return len(set(fields) - {None}) > 1 and not IDENTITY_FIELDS.isdisjoint(fields)

    def _is_aside(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        return (
            self._asides.is_rule(own)
            or self._asides.is_hint(row, own)
            or self._asides.is_summary(row, own, self._read)
            or self._asides.is_caption(row, own)
            or self._is_remark(row, own)
        )

    def _is_comment(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        if self._naming is not None and self._naming in row.from_above:
            own = {**own, self._naming: row.cell(self._naming)}
        return self._asides.is_comment(own)

    def _is_remark(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row is a banner across the table, or has no name and gives nothing."""
        if self._naming is None or self._read == self._identity:
            return False
        if len(own) > 1 and not _says_nothing(row.cell(self._naming)):
            return False
        labels = [str(cell) for n in self._identity if (cell := row.cell(n))]
        if len(own) == 1 and self._covered(row, *own):
            is_banner = min(own) <= self._naming or not labels
            return is_banner and not any(map(self._is_card, labels))
        if not _says_nothing(row.cell(self._naming)) or any(map(self._is_card, labels)):
            return False
        columns = own.keys() & self._read - self._identity
        if not row.cell(self._naming):  # a template has a type filled in on its unused rows
            columns = {n for n in columns if self._field_at(n) != "type"}
        given = (own[n] for n in columns)
        return all(map(_says_nothing, given)) and max(own) < self._header.width

    def _covered(self, row: Row, left: int) -> list[HeadedColumn]:
        """Return the other columns that are read, and that a cell is merged across."""
        if left not in row.spans:
            return []
        indexes = range(left + 1, min(row.spans[left] + 1, self._header.width))
        columns = {self._by_index[n].name: self._by_index[n] for n in indexes if n in self._read}
        return [column for column in columns.values() if left not in column.indexes]

    def _cells(self, row: Row, place: Place) -> dict[str, Any]:
        width = self._header.width
        if extra := next(filter(None, row.cells[width:]), None):
            self._file.add_fault(
                place.in_column(f"Column {row.cells.index(extra, width) + 1}"),
                "bad_row",
                f"{quoted(extra)} is beyond the last column. Put a cell that holds a comma or "
                "a semicolon in quotation marks, or give its column a header.",
            )
        cells = {c.name: cell for c in self._columns if (cell := self._cell(row, c))}
        for left in row.spans:
            if row.cell(left) and (covered := self._covered(row, left)):
                cells |= self._spread(row, left, covered)
        for index in row.from_above & self._read - self._identity:
            if row.cell(index):
                self._note(_MERGED, self._by_index[index].name)
        return cells if self._header.is_ours else cells | self._dittos(row, cells)

    def _dittos(self, row: Row, cells: dict[str, Any]) -> dict[str, Any]:
        """Return by header the values that a row's ditto marks repeat."""
        marked = [h for h, cell in cells.items() if type(cell) is str and _DITTO.fullmatch(cell)]
        if not (marked := [header for header in marked if header in self._fields]):
            return {}
        self._note(_DITTOS, *marked)
        rows, last = self._sheet.rows, self._records[-1] if self._records else None
        before = rows[bisect_left(rows, row.number, key=lambda one: one.number) - 1]
        above = last.cells if last and last.place.row == before.number else {}
        cause = "This ditto mark has no card's value right above it. Write it on every row."
        return {h: above.get(h) or UnreadableCell(cause, "ambiguous_value") for h in marked}

    def _cell(self, row: Row, column: HeadedColumn) -> Any:
        if len(column.indexes) == 1:
            return _unescaped(row.cell(column.indexes[0]))
        field = self._fields.get(column.name)
        cells = [_labelled(row.cell(n), column.labels.get(n)) for n in column.indexes]
        if len(cells := list(filter(None, cells))) < 2:
            return cells[0] if cells else ""
        if field in self._dialect.several or field in ("free_text", None):
            return joined(cells, is_text=field == "free_text")
        if len(cells) == len(self._dialect.pairs.get(field or "", ())):
            return next((cell for cell in cells if isinstance(cell, UnreadableCell)), cells)
        cause = f"The header is merged over {some_of(cells)}, but takes one value. Keep one."
        return UnreadableCell(cause, "ambiguous_value")

    def _spread(self, row: Row, left: int, covered: list[HeadedColumn]) -> dict[str, Any]:
        """Give a cell that is merged across to each column, if it means the same in all."""
        cell = row.cell(left)
        names = [column.name for column in (self._by_index.get(left), *covered) if column]
        specs = [self._dialect.game.fields.get(self._fields.get(name, "")) for name in names]
        text = str(cell)
        is_number = whole_number(text) is not None and all(isinstance(s, Number) for s in specs)
        if is_number or text in MARKS or text.lower() == "n/a" or is_placeholder(text):
            self._note(_MERGED, *names)
            return dict.fromkeys(names, cell)
        cause = f"{quoted(cell)} is merged across {some_of(names)}. Give each its own cell."
        return {covered[0].name: UnreadableCell(cause, "ambiguous_value")}

    def _add(self, row: Row, record: RawCard) -> None:
        """Add a card, or a further row of the card whose name is merged over both."""
        last = self._records[-1] if self._records else None
        # In a list of changes, each row is read by itself.
        is_further = self._naming in row.from_above and self._read != self._identity
        name = self._by_index[self._naming].name if self._naming is not None else ""
        if not (last and is_further and last.cells.get(name) == record.cells.get(name)):
            self._records.append(record)
            return
        self._note(_CONTINUED, str(record.cells.get(name, "")))
        for header in dict.fromkeys(self._by_index[n].name for n in row.own if n in self._read):
            if header in record.cells:
                last.cells[header] = self._continued(
                    header, last.cells.get(header), record.cells[header]
                )

    def _continued(self, header: str, earlier: Any, cell: Any) -> Any:
        if earlier in (None, cell):
            return cell
        if (field := self._fields[header]) == "free_text" or field in self._dialect.lists:
            parts = [p for one in (earlier, cell) for p in (one if type(one) is list else [one])]
            return joined(parts, is_text=False)
        cause = (
            f"The card's name is merged over rows that give {some_of([earlier, cell])}. Keep one."
        )
        return UnreadableCell(cause, "ambiguous_value")

    def _note(self, notice: str, *items: str) -> None:
        self._notes[notice] |= dict.fromkeys(items)

    def _note_struck_text(self, row: Row) -> None:
        for index in row.struck.keys() & self._read - row.from_above:
            place = f"{row.cell(self._naming)}, {self._by_index[index].name}"
            self._note(_STRUCK_TEXT, f"{place}: {row.struck[index]}")

    def _tell(self) -> None:
        sheet, header = self._sheet, self._header
        filled = (row for row in sheet.hidden_rows if row not in header.rows and row.filled)
        hidden = [row for row in filled if not self._is_heading(row.own)]
        self._note(_HIDDEN_ROWS, *(str(row.cell(self._naming) or row) for row in hidden))
        self._file.hidden_names |= names_in(hidden, header)
        self._note(_HIDDEN_COLUMNS, *header.hidden)
        self._note(_STRUCK_TEXT, *(text for row in header.rows for text in row.struck.values()))
        spread = (c.name for c in self._columns if len(c.indexes) > 1 and c.name in self._fields)
        self._note(_SPREAD, *spread)
        notices = [text.format(some_of([*items])) for text, items in self._notes.items() if items]
        if len(header.rows) > 1:
            first, last = header.rows[0].number, header.rows[-1].number
            notices.insert(0, f"Rows {first} to {last} were read as one header.")
        if sheet.strikes_by_rule:
            notices.append(_BY_RULE)
        where = f"Sheet {quoted(sheet.title)}: " if sheet.title else ""
        self._file.notices += [where + notice for notice in notices]


def _says_nothing(cell: SheetCell) -> bool:
    return isinstance(cell, str) and (cell.lower() in _NO_VALUES or is_placeholder(cell))


def _labelled(cell: SheetCell, label: str | None) -> Any:
    """Return what a cell says under its own heading: 2 under Kelp is "2 Kelp"."""
    if not (label and cell and isinstance(cell, str)) or cell in MARKS or is_placeholder(cell):
        return _unescaped(cell)
    number = whole_number(cell)
    if number == 0 or is_blank(cell) or cell.lower() in ("n", "no"):
        return NONE_MARKS[0]
    if number == 1 or cell.lower() in TICKS:
        return label
    if number:
        return f"{label} ({number})"
    cause = f"{quoted(cell)} under {quoted(label)} is no count or tick. Give the column one header."
    return UnreadableCell(cause, "ambiguous_value")


def _unescaped(cell: Any) -> Any:
    if isinstance(cell, str) and cell[:1] == "'" and (text := escaped_text(cell)) is not None:
        return ExactText(text)
    if isinstance(cell, str) and cell[:1] == "#" and ERROR_VALUE.fullmatch(cell):
        return UnreadableCell(f"The cell holds the spreadsheet's error {cell}.", "formula_cell")
    return cell
