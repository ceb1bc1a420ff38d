"""Finds a sheet's header, which may take several rows, and the columns that it names."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from cards.files.reading import limits
from cards.files.reading.dialect import EXPORTED_FROM, IDENTITY_FIELDS, Headers
from cards.tabular.sheets import HEADER_WITHIN, Sheet, SheetCell, SheetRow, bare_header_key

Row = SheetRow[SheetCell]

_MOST_ROWS = 4
_NUMBER = re.compile(r"[ _#.-]*[0-9]{1,2}$")
_ORDINAL = re.compile(r"(\D+ )?#?\d{1,2}(\.|st|nd|rd|th)?|[A-H]|first|second|third", re.IGNORECASE)
_COMMENTED = re.compile(r"//|# ?[^\W\d]")
# Over Attack, these make it something other than the card's own Attack as it is now.
_OTHER_GROUP = re.compile(
    r"(old|previous|prior|original|before|was|tokens?|summons?|upgraded?|back)\b", re.IGNORECASE
)
# People hide these to get them out of the way, and a row is misread without them.
_BOOKKEEPING = {*IDENTITY_FIELDS, "sources", EXPORTED_FROM, "reading", "token"}


@dataclass
class HeadedColumn:
    """What one header stands over: a column of the sheet, or several if it is merged."""

    name: str
    indexes: list[int]
    # By index, a heading such as Kelp under Cost, which its cells count or tick.
    labels: dict[int, str] = field(default_factory=dict)
    # The heading above its own.
    group: str = ""


class _Heading(NamedTuple):
    text: str
    # The first column that it stands over, which tells it from a neighbour of the same text.
    left: int
    width: int


def header_score(row: Sequence[SheetCell], headers: Headers) -> tuple[int, int]:
    """Rate a row as a header: by the fields that it names, and then by its width."""
    cells = [cell for cell in row[: limits.MAX_COLUMNS + 1] if cell and isinstance(cell, str)]
    fields = {headers.field(cell) for cell in cells} - {None}
    is_likely = len(fields) > 1 or not fields.isdisjoint(IDENTITY_FIELDS)
    return (len(fields) + len(fields & IDENTITY_FIELDS) if is_likely else 0), len(cells)


class SheetHeader:
    """The header of a sheet that has a filled row."""

    def __init__(self, sheet: Sheet, headers: Headers, is_card_row: Callable[[Row], bool]) -> None:
        self.sheet, self._headers = sheet, headers
        candidates = [row for row in sheet.rows[:HEADER_WITHIN] if row.filled]
        if not any(self._score(row)[0] for row in candidates):
            candidates += [row for row in sheet.hidden_rows[:1] if self._score(row)[0]]
        self.rows = [max(candidates or sheet.rows[:1], key=self._rank)]
        self.is_likely = bool(self._score(self.rows[0])[0])
        top = self.rows[0].number
        self._extend({r.number: r for r in candidates if r.number > top or not is_card_row(r)})
        self.body = [row for row in sheet.rows if row.number > self.rows[-1].number]
        # In a workbook, a cell beyond the header is no sign of a stray comma.
        self.width = max(map(_width, [*self.rows, *(sheet.rows if sheet.title else ())]))
        # The headers of the columns that would be read if they were not hidden.
        self.hidden: list[str] = []
        # The columns that mean one field under different headings, and that nobody has mapped.
        self.rivals: list[list[str]] = []

    def columns(self) -> list[HeadedColumn]:
        """Return the columns to read. One without a header has no name."""
        limits.check_columns(self.width)
        columns = self._shown(list(self._all_columns()))
        by_name: defaultdict[str, list[HeadedColumn]] = defaultdict(list)
        for column in columns:
            by_name[column.name].append(column)
        for name, twins in by_name.items():
            if len({column.group for column in twins}) > 1:
                # As "Text" is under Rules and under Flavour.
                for column in twins:
                    column.name = f"{column.group} {name}".strip()
                if self._headers.field(name) and not any(self.is_known(c.name) for c in twins):
                    self.rivals.append([column.name for column in twins])
        return columns

    @property
    def fields(self) -> set[str]:
        return set(filter(None, map(self.field_of, self._cells)))

    @cached_property
    def is_ours(self) -> bool:
        """Whether the sheet is our own export, whose cells are exactly as they are stored."""
        return not self.fields.isdisjoint({"sources", EXPORTED_FROM})

    @cached_property
    def keys(self) -> set[str]:
        return {bare_header_key(str(cell)) for cell in self._cells}

    @property
    def _cells(self) -> Iterator[SheetCell]:
        return (cell for row in self.rows for cell in row.cells[: limits.MAX_COLUMNS] if cell)

    def field_of(self, header: SheetCell) -> str | None:
        """Return the field that a header gives, or gives a part of, as `Cost 2` does."""
        if not header or not isinstance(header, str):
            return None
        if (own := self._headers.field(header)) or self._headers.is_mapped(header):
            return own
        stem = self._headers.field(_NUMBER.sub("", header[:50]))
        return stem if stem in self._headers.dialect.several or stem == "free_text" else None

    def column_of(self, *fields: str) -> int | None:
        """Return the column of the first of these fields that the header has."""
        # "Card" may head a group of columns, with "Id" and "Name" under it.
        lowest = {n: meant for row in self.rows for n, meant in self._meanings(row).items()}
        for n in lowest.keys() & self.rows[-1].own.keys() - self._meanings(self.rows[-1]).keys():
            if any(n in row.spans for row in self.rows[:-1]):
                del lowest[n]
        found = (n for one in fields for n in sorted(lowest) if lowest[n] == one)
        return next(found, None)

    def is_repeated_by(self, row: Row) -> bool:
        """Return whether a row names the same fields, column by column, as the header."""
        return self._meanings(row) in map(self._meanings, self.rows)

    def _meanings(self, row: Row) -> dict[int, str]:
        cells = enumerate(row.cells[: limits.MAX_COLUMNS])
        return {n: meant for n, cell in cells if (meant := self.field_of(cell))}

    def _score(self, row: Row) -> tuple[int, int]:
        return header_score(row.cells, self._headers)

    def _rank(self, row: Row) -> tuple[bool, tuple[int, int]]:
        """Rank a row as the header. One that is commented out comes after any other likely one."""
        score = self._score(row)
        is_commented = _COMMENTED.match(str(row.cell(0)))
        return score[0] > 2 and not is_commented, score

    def is_known(self, header: str) -> bool:
        return bool(self._headers.field(header)) or self._headers.is_mapped(header)

    def _extend(self, by_number: dict[int, Row]) -> None:
        while len(self.rows) < _MOST_ROWS:
            above, below = (by_number.get(self.rows[n].number + s) for n, s in ((0, -1), (-1, 1)))
            if above and self._heads(above):
                self.rows.insert(0, above)
            elif below and self._subdivides(below):
                self.rows.append(below)
            else:
                return

    def _heads(self, above: Row) -> bool:
        """Return whether the row above the header belongs to it, unlike a title."""
        top, own = self.rows[0], above.own
        if any(self.field_of(top.cell(column)) for column in top.from_above):
            return True
        if above.spans and (len(own) > 1 or min(own, default=0) > min(top.own, default=0)):
            return True
        new = {n: f for n, c in own.items() if (f := self.field_of(c)) and f not in self.fields}
        several = self._headers.dialect.several
        return any(
            not top.cell(n) or (f in several and self._are_parts(top, n) and n + 1 not in own)
            for n, f in new.items()
        )

    def _are_parts(self, row: Row, first: int) -> bool:
        return all(row.cell(n) and not self.field_of(row.cell(n)) for n in (first, first + 1))

    def _subdivides(self, below: Row) -> bool:
        """Return whether the row below the header belongs to it, unlike a card."""
        naming, own = self.column_of("name", "slug", "id"), below.own
        if naming in below.from_above:
            return True
        if below.cell(naming):
            # "Card" over "Name", in a header that wraps.
            is_repeat = self.field_of(below.cell(naming)) in IDENTITY_FIELDS
            return is_repeat and not self.is_repeated_by(below)
        if naming is None or len(own) < 2:
            return False
        if 2 * sum(bool(self.field_of(cell)) for cell in own.values()) > len(own):
            return True
        groups = self._headings(self.rows[-1], below)
        return all(
            n in groups
            and groups[n].width > 1
            and isinstance(cell, str)
            and (cell[0].isalpha() or cell == str(n - groups[n].left + 1))
            for n, cell in own.items()
        )

    def _headings(self, row: Row, below: Row | None) -> dict[int, _Heading]:
        """Return by column the heading that a row puts over it.

        A CSV file has no merged cells, so there a heading reaches over the gap to its right.
        """
        headings: dict[int, _Heading] = {}
        for left, cell in enumerate(row.cells[: limits.MAX_COLUMNS]):
            if not cell or not isinstance(cell, str):
                continue
            right = min(row.spans.get(left, left), limits.MAX_COLUMNS - 1)
            if below and not row.spans and left in (own := below.own):
                while right + 1 in own and not row.cell(right + 1):
                    right += 1
            heading = _Heading(" ".join(cell.split()), left, right - left + 1)
            headings |= dict.fromkeys(range(left, right + 1), heading)
        return headings

    def _all_columns(self) -> Iterator[HeadedColumn]:
        levels = list(map(self._headings, self.rows, [*self.rows[1:], None]))
        paths = [
            list(dict.fromkeys(level[index] for level in levels if index in level))
            for index in range(self.width)
        ]
        # A heading with a field under it, as Diet is under Cost, only groups its columns.
        groups = {one for path in paths for one in path[:-1] if self.is_known(path[-1].text)}
        named = [(index, *self._name(path, groups)) for index, path in enumerate(paths)]
        for _, run in groupby(named, key=lambda one: one[1] or one[0]):
            indexes, headings, labels = zip(*run, strict=True)
            path = paths[indexes[0]]
            if headings[0] or not any(row.is_struck(indexes[0]) for row in self.rows):
                yield HeadedColumn(
                    headings[0].text if headings[0] else "",
                    list(indexes),
                    {n: label for n, label in zip(indexes, labels, strict=True) if label},
                    path[-2].text if len(path) > 1 else "",
                )

    def _name(self, path: list[_Heading], groups: set[_Heading]) -> tuple[_Heading | None, str]:
        """Return the heading that names a column, and the label that its cells count or tick."""
        if len(path) < 2:
            return (path[-1] if path else None), ""
        *above, last = path
        joined = last._replace(text=f"{above[-1].text} {last.text}")
        if self.is_known(last.text):
            # A heading over the names is the title of the table.
            naming = self.column_of("name", "slug", "id") or 0
            is_title = 0 <= naming - above[-1].left < above[-1].width
            return (joined if _OTHER_GROUP.match(above[-1].text) and not is_title else last), ""
        parent = next((one for one in reversed(above) if self._headers.field(one.text)), None)
        if self.is_known(joined.text):
            return joined, ""
        if parent is None or parent in groups:
            return last, ""
        if parent.width == last.width or _ORDINAL.fullmatch(last.text):
            return parent, ""
        is_list = self._headers.field(parent.text) in self._headers.dialect.several
        return (parent, last.text) if is_list else (joined, "")

    def _shown(self, columns: list[HeadedColumn]) -> list[HeadedColumn]:
        """Leave out the hidden columns, except those that the others cannot do without."""
        hidden = self.sheet.hidden_columns
        seen = [column for column in columns if not all(n in hidden for n in column.indexes)]
        whole = {self._headers.field(column.name) for column in seen}
        parts = {self.field_of(column.name) for column in seen}
        if not parts.isdisjoint(self._headers.dialect.addends):
            parts.update(self._headers.dialect.addends)
        kept = []
        for column in columns:
            meant = self.field_of(column.name)
            is_needed = meant in _BOOKKEEPING or meant in parts
            if meant and column not in seen and (meant in whole or not is_needed):
                self.hidden.append(column.name)
            else:
                kept.append(column)
        return kept


def _width(row: Row) -> int:
    return next((n for n in range(len(row.cells), 0, -1) if row.cells[n - 1]), 0)
