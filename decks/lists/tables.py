"""Reads a decklist from a spreadsheet: CSV, pasted cells or a workbook."""

import re
from dataclasses import dataclass

from cards.tabular.cells import UnreadableCell, escaped_text
from cards.tabular.sheets import (
    HEADER_WITHIN,
    Sheet,
    SheetCell,
    SheetRow,
    bare_header_key,
    is_total_label,
    likely_delimiters,
    split_line,
)
from decks.decklist import Zone, quoted
from decks.lists.limits import SHEET_READER
from decks.lists.lines import (
    COMMENT,
    LONGEST_LINE,
    CardLine,
    parse_count,
    parse_name,
    without_chat_markup,
    without_fence,
)
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.text import parse_line, read_text
from engine.core.errors import InputError

# For each role, the headers that state it, and then those that serve if none of these is there.
HEADERS = {
    "name": (
        {"name", "card", "cards", "cardname", "karte", "carte", "carta", "nom", "nombre"},
        {"front", "title", "slug", "code"},
    ),
    "count": (
        {"count", "quantity", "qty", "copies", "amount", "cardcount", "anzahl", "menge"}
        | {"quantite", "cantidad"},
        {"#", "number", "num", "no", "n", "x"},
    ),
    "zone": ({"zone", "board", "pile"}, {"section", "category", "categories", "deck"}),
}


ListRow = SheetRow[str]


@dataclass(frozen=True)
class ListColumns:
    """The indexes of the columns that a decklist needs.

    `categories` may state a pile among other things. `assumption` is told to the user.
    """

    name: int
    count: int
    width: int
    header: ListRow | None = None
    zone: int | None = None
    categories: tuple[int, ...] = ()
    deck: int | None = None
    assumption: str = ""


def header_score(cells: list[str]) -> int:
    """Rate a row as a header, from 0 for one that heads no table.

    A header without a count column still scores, so that its table is refused and not misread.
    """
    filled = [cell for cell in map(_plain_cell, cells) if cell]
    if len(filled) < 2 or any(cell.isdigit() for cell in filled):
        return 0
    keys = set(map(bare_header_key, filled))
    if keys.isdisjoint(HEADERS["name"][0] - {"cards"} | {"front"} | HEADERS["count"][0]):
        return 0
    return sum(not keys.isdisjoint(stated | weak) for stated, weak in HEADERS.values())


def find_columns(
    rows: list[ListRow], names: ReleaseNames, least_rows: int = 1
) -> ListColumns | None:
    """Find the columns by the table's header, or else by its cells.

    Details above the table, such as "Name, My deck", can pass for a header: the best wins.
    """
    header = max(rows[:HEADER_WITHIN], key=lambda row: header_score(row.cells), default=None)
    if header and header_score(header.cells):
        return _by_header(header, [row for row in rows if row.line > header.line], names)
    return _by_content([row for row in rows if row.filled], names, least_rows)


def _by_header(header: ListRow, body: list[ListRow], names: ReleaseNames) -> ListColumns:
    keys = [bare_header_key(cell) for cell in header.cells]

    def headed(labels: set[str]) -> list[int]:
        return [index for index, key in enumerate(keys) if key in labels]

    named = headed(HEADERS["name"][0]) or headed(HEADERS["name"][1])
    with_cards = [c for c in named if any(names.identify(row.cell(c)) for row in body)]
    name = _only(with_cards or named, "name", header)
    count, assumption = headed(HEADERS["count"][0]), ""
    if not count:
        count = [c for c in headed(HEADERS["count"][1]) if not _numbers_the_rows(c, body)]
        assumption = "".join(
            f"The column {quoted(header.cells[c])} gave the counts." for c in count
        )
    zones = headed(HEADERS["zone"][0])
    return ListColumns(
        name,
        _only(count, "count", header),
        len(keys),
        header,
        zone=_only(zones, "zone", header) if zones else None,
        categories=() if zones else tuple(headed(HEADERS["zone"][1])),
        deck=next(iter(headed({"deck", "deckname"})), None),
        assumption=assumption,
    )


def _only(found: list[int], role: str, header: ListRow) -> int:
    if len(found) == 1:
        return found[0]
    raise InputError(
        "bad_table",
        f"The header on line {header.line} has {'more than one' if found else 'no'} {role} "
        f"column. Head exactly one column “{role.title()}”.",
    )


def _numbers_the_rows(column: int, body: list[ListRow]) -> bool:
    numbers = [row.cell(column) for row in body if row.cell(column)]
    return len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]


def _by_content(rows: list[ListRow], names: ReleaseNames, least_rows: int) -> ListColumns | None:
    """Guess the columns of a table with no header. Rows of two cells read like text instead."""
    wide = [row for row in rows if len(row.filled) > 2 and any(map(names.identify, row.filled))]
    if len(wide) < least_rows or 2 * len(wide) <= len(rows):
        return None
    width = max(len(row.cells) for row in wide)
    cells = [[row.cell(column) for row in wide] for column in range(min(width, 64))]
    named = [i for i, c in enumerate(cells) if _mostly([bool(names.identify(x)) for x in c])]
    counts = [i for i, c in enumerate(cells) if _mostly([parse_count(x) is not None for x in c])]
    if not (named and counts):
        return None
    if len(named) > 1 or len(counts) > 1:
        raise InputError(
            "bad_table",
            "The table has no header, and several columns could be its names or counts. "
            "Add a first row that heads one column “Name” and one “Count”.",
        )
    assumption = (
        f"The table has no header: column {named[0] + 1} gave the names "
        f"and column {counts[0] + 1} the counts."
    )
    others = tuple(column for column in range(len(cells)) if column not in (*named, *counts))
    usual_width = sorted(len(row.cells) for row in wide)[len(wide) // 2]
    return ListColumns(named[0], counts[0], usual_width, categories=others, assumption=assumption)


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


# A text list's comment, unreadable line or card line, whatever commas it holds.
NOT_A_ROW = re.compile(r"\s*(?:#:? |\? |//|;;\s*\w+:|\d+x? +[^\s,;|])")
# How spreadsheets are made to keep a value as it is: ="007".
CONSTANT_FORMULA = re.compile(r'="([^"]*)"|=(\d+)')
# In the Zone column, these mark a row that holds no card.
COMMENT_ZONE = "comment"
UNREADABLE_ZONE = "unreadable"


def find_table(text: str, names: ReleaseNames) -> tuple[list[ListRow], ListColumns] | None:
    """Return the text's rows and columns, if some delimiter makes it a table."""
    for delimiter in (one for one in likely_delimiters(text, header_score) if one in text):
        # One line with commas is likelier a name that has a comma than a table.
        least_rows = 1 if delimiter == "\t" else 2
        trial = _trial_rows(text, delimiter)
        has_header = any(header_score(row.cells) for row in trial[:HEADER_WITHIN])
        if has_header or find_columns(trial, names, least_rows):
            rows = _plain_rows(SHEET_READER.read_delimited(text, delimiter))
            if columns := find_columns(rows, names, least_rows):
                return rows, columns
    return None


def parse_name_cell(cell: str, names: ReleaseNames) -> CardLine:
    """Parse the name in a cell. An escaped name is exact, and an unknown one stays whole."""
    if (exact := escaped_text(cell)) is not None:
        return CardLine(exact, names.identify(exact), None)
    found = parse_name(cell[:LONGEST_LINE], names)
    if not found.card:
        found = parse_name(without_chat_markup(cell[:LONGEST_LINE]), names)
    return found if found.card else found._replace(name=cell)


def is_label_cell(cell: str, names: ReleaseNames) -> bool:
    """Return whether a name cell that holds no card is a heading, a total or a comment."""
    if escaped_text(cell) is not None:
        return False
    return names.dialect.is_heading_label(cell) or bool(is_total_label(cell) or COMMENT.match(cell))


def _trial_rows(text: str, delimiter: str) -> list[ListRow]:
    """Split line by line, which cannot fail on a text that turns out to be no table."""
    lines = text.split("\n")
    split = ([line] if NOT_A_ROW.match(line) else split_line(line, delimiter) for line in lines)
    return [ListRow(n, n, list(map(_plain_cell, cells))) for n, cells in enumerate(split, start=1)]


def _plain_rows(sheet: Sheet) -> list[ListRow]:
    return [ListRow(row.number, row.line, list(map(_plain_cell, row.cells))) for row in sheet.rows]


def _plain_cell(cell: SheetCell) -> str:
    text = one_line(cell.remains if isinstance(cell, UnreadableCell) else cell)
    formula = CONSTANT_FORMULA.fullmatch(text)
    return (formula[1] or formula[2] or "").strip() if formula else text


def _text_of(cell: str) -> str:
    return escaped_text(cell) or cell


class TableReader:
    def __init__(self, columns: ListColumns, recorder: ListRecorder) -> None:
        self.columns = columns
        self.recorder, self.names, self.dialect = recorder, recorder.names, recorder.names.dialect
        self.section: Zone | None = None

    def read(self, rows: list[ListRow]) -> None:
        header = self.columns.header
        if self.columns.assumption:
            self.recorder.note(self.columns.assumption)
        for row in rows:
            self.recorder.at(row.line, str(row))
            if not without_chat_markup(without_fence(str(row))):
                self.recorder.blank()
            elif header and row.cells == header.cells:
                self.recorder.heading()
            elif header and row.line < header.line:
                self._read_preamble(row)
            else:
                self._read_row(self._rejoined(row))
        if header:
            self._read_deck_column(header, rows)

    def _read_preamble(self, row: ListRow) -> None:
        cells = row.filled
        counted = len(cells) == 1 and re.match(r"\d+x? ", cells[0])
        if counted or (len(cells) > 1 and any(map(self.names.identify, cells))):
            self.recorder.problem("it is above the header")
        elif comment := COMMENT.fullmatch(str(row)):
            self.recorder.comment(comment["text"])
        elif len(cells) == 1 and not self.recorder.decklist.title:
            self.recorder.title(_text_of(cells[0]), assumed=True)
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
        elif label := self._label_of(row):
            self._read_label(row, label)
        elif not self.columns.header and len(row.filled) == 1 and row.line == 1:
            self.recorder.title(str(row), assumed=True)
        elif name:
            self._read_card(row, found)
        else:
            self.recorder.problem("it has no name")

    def _label_of(self, row: ListRow) -> str:
        first = row.cell(self.columns.name) or next(iter(row.filled), "")
        return first if is_label_cell(first, self.names) else ""

    def _read_card(self, row: ListRow, found: CardLine) -> None:
        stated = row.cell(self.columns.zone)
        labels = [label for c in self.columns.categories for label in row.cell(c).split(",")]
        in_cells = self.dialect.zone_of_label(stated) or self.dialect.zone_of_categories(labels)
        zone = in_cells or found.zone or self.section
        self.recorder.counted_card(found.name, row.cell(self.columns.count), found.card, zone)
        if stated and not self.dialect.zone_of_label(stated):
            self.recorder.note(
                f"The zone {quoted(stated)} is not main, {self.dialect.side} or maybe."
            )
        extra = ", ".join(filter(None, row.cells[self.columns.width :]))
        if self.columns.header and extra:
            self.recorder.note(f"{quoted(extra)} is in no column and was left out.")

    def _read_label(self, row: ListRow, label: str) -> None:
        """Read a comment, a total or a heading.

        Only a maybe pile needs its heading, since a card's type places it.
        """
        if comment := COMMENT.fullmatch(str(row)):
            self.recorder.comment(comment["text"])
        elif is_total_label(label):
            self.recorder.total()
        elif self.dialect.is_heading_label(label):
            self.section = "maybe" if self.dialect.zone_of_label(label) == "maybe" else None
            doubtful = len(row.filled) > 1 or self.names.identify(label) is not None
            self.recorder.heading(self.section, assumed=doubtful)
        else:
            self.recorder.problem("its name cell holds no name")

    def _read_deck_column(self, header: ListRow, rows: list[ListRow]) -> None:
        """Take the deck's title from its column, unless that names piles."""
        body = (row for row in rows if row.line > header.line and row.cells != header.cells)
        cells = (row.cell(self.columns.deck) for row in body)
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
            self.recorder.decklist.title = one_line(titles[0])


def read_workbook(data: bytes, recorder: ListRecorder) -> None:
    """Read the one sheet that names cards. With several, we could only guess at the deck."""
    sheets = {one_line(s.title): _plain_rows(s) for s in SHEET_READER.read_workbook(data) if s.rows}
    lists = [title for title, rows in sheets.items() if _names_a_card(rows, recorder.names)]
    if len(lists) > 1:
        raise InputError(
            "bad_table",
            f"The workbook has cards on several sheets: {', '.join(map(quoted, lists))}. "
            "Put the deck on one sheet of its own file.",
        )
    rows = sheets.pop(next(iter(lists or sheets), ""), [])
    for title in sheets:
        recorder.note(f"The sheet {quoted(title)} names no card and was left out.")
    if columns := find_columns(rows, recorder.names):
        TableReader(columns, recorder).read(rows)
    else:
        read_text("\n".join("\t".join(row.cells) for row in rows), recorder)


def _names_a_card(rows: list[ListRow], names: ReleaseNames) -> bool:
    cells = {cell for row in rows for cell in row.filled}
    lines = (parse_line(row.filled[0], names)[1] for row in rows if len(row.filled) == 1)
    return any(map(names.identify, cells)) or any(line and line.card for line in lines)
