"""Finds the columns of a decklist's table, by its header or else by its cells."""

import re
from dataclasses import dataclass

from cards.tabular.cells import UnreadableCell
from cards.tabular.sheets import HEADER_WITHIN, SheetCell, SheetRow, bare_header_key
from decks.decklist import quoted
from decks.lists.lines import parse_count
from decks.lists.names import ReleaseNames
from decks.lists.pile_columns import PileColumns
from decks.lists.recorder import one_line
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
# How spreadsheets are made to keep a value as it is: ="007".
CONSTANT_FORMULA = re.compile(r'="([^"]*)"|=(\d+)')

ListRow = SheetRow[str]


@dataclass(frozen=True)
class ListColumns:
    """The indexes of the columns that a decklist needs.

    `count` is None if each pile has a count column. `categories` may state a pile among other
    things. `assumption` is told to the user.
    """

    name: int
    count: int | None
    width: int
    piles: PileColumns
    header: ListRow | None = None
    zone: int | None = None
    categories: tuple[int, ...] = ()
    deck: int | None = None
    assumption: str = ""


def plain_row(row: SheetRow[SheetCell]) -> ListRow:
    """Return a row with each cell as one line of text, and with its formatting."""
    cells = [plain_cell(cell) if cell else "" for cell in row.cells]
    struck = {column: one_line(text) for column, text in row.struck.items()}
    return ListRow(row.number, row.line, cells, struck, row.from_above, row.spans, row.summaries)


def plain_cell(cell: SheetCell) -> str:
    text = one_line(cell.remains if isinstance(cell, UnreadableCell) else cell)
    formula = CONSTANT_FORMULA.fullmatch(text)
    return (formula[1] or formula[2] or "").strip() if formula else text


def header_score(cells: list[str]) -> int:
    """Rate a row as a header, from 0 for one that heads no table.

    A header without a count column still scores, so that its table is refused and not misread.
    """
    filled = [cell for cell in map(plain_cell, filter(None, cells)) if cell]
    if len(filled) < 2 or any(cell.isdigit() for cell in filled):
        return 0
    keys = set(map(bare_header_key, filled))
    if keys.isdisjoint(HEADERS["name"][0] - {"cards"} | {"front"} | HEADERS["count"][0]):
        return 0
    return sum(not keys.isdisjoint(stated | weak) for stated, weak in HEADERS.values())


def find_header(rows: list[ListRow]) -> ListRow | None:
    """Return the best header, since details above a table, such as "Name, My deck", pass too."""
    header = max(rows[:HEADER_WITHIN], key=lambda row: header_score(row.cells), default=None)
    return header if header and header_score(header.cells) else None


def find_columns(
    rows: list[ListRow], names: ReleaseNames, least_rows: int = 1
) -> ListColumns | None:
    if header := find_header(rows):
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
    taken = (name, *count, *zones)
    others = {c: cell for c, cell in enumerate(header.cells) if cell and c not in taken}
    cards = [row.cells for row in body if row.cell(name) and row.cells != header.cells]
    piles = PileColumns(others, cards, names)
    counts_each_pile = not count and any(flag.holds_counts for flag in piles.flags)
    decks = [c for c in headed({"deck", "deckname"}) if all(f.column != c for f in piles.flags)]
    return ListColumns(
        name,
        None if counts_each_pile else _only(count, "count", header),
        len(keys),
        piles,
        header,
        zone=_only(zones, "zone", header) if zones else None,
        categories=() if zones else tuple(headed(HEADERS["zone"][1])),
        deck=next(iter(decks), None),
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
    piles = PileColumns({}, [], names)
    return ListColumns(
        named[0], counts[0], usual_width, piles, categories=others, assumption=assumption
    )


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
