"""Which column of a table holds what: by its header, or else by its cells."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cards.names import fold
from decks.decklist import Names, quoted
from decks.lists.lines import LONGEST_LINE, parse_count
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
HEADER_WITHIN = 30


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return ", ".join(self.filled)


@dataclass(frozen=True)
class Columns:
    """`categories` may state a pile among other things. `assumption` is told to the user."""

    name: int
    count: int
    width: int
    header: Row | None = None
    zone: int | None = None
    categories: tuple[int, ...] = ()
    deck: int | None = None
    assumption: str = ""


def header_key(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", fold(cell[:LONGEST_LINE])) or cell


def header_score(row: Row) -> int:
    """0 for a row that heads no table. One without a count column is refused, not misread."""
    keys = {header_key(cell) for cell in row.filled}
    if len(row.filled) < 2 or any(cell.isdigit() for cell in row.cells):
        return 0
    if keys.isdisjoint(HEADERS["name"][0] - {"cards"} | {"front"} | HEADERS["count"][0]):
        return 0
    return sum(not keys.isdisjoint(stated | weak) for stated, weak in HEADERS.values())


def find_columns(rows: list[Row], names: Names, least_rows: int = 1) -> Columns | None:
    """Details above the table, such as "Name, My deck", can pass for a header: the best wins."""
    header = max(rows[:HEADER_WITHIN], key=header_score, default=None)
    if header and header_score(header):
        return _by_header(header, [row for row in rows if row.line > header.line], names)
    return _by_content([row for row in rows if row.filled], names, least_rows)


def _by_header(header: Row, body: list[Row], names: Names) -> Columns:
    keys = [header_key(cell) for cell in header.cells]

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
    return Columns(
        name,
        _only(count, "count", header),
        len(keys),
        header,
        zone=_only(zones, "zone", header) if zones else None,
        categories=() if zones else tuple(headed(HEADERS["zone"][1])),
        deck=next(iter(headed({"deck", "deckname"})), None),
        assumption=assumption,
    )


def _only(found: list[int], role: str, header: Row) -> int:
    if len(found) == 1:
        return found[0]
    raise InputError(
        "bad_table",
        f"The header on line {header.line} has {'more than one' if found else 'no'} {role} "
        f"column. Head exactly one column “{role.title()}”.",
    )


def _numbers_the_rows(column: int, body: list[Row]) -> bool:
    numbers = [row.cell(column) for row in body if row.cell(column)]
    return len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]


def _by_content(rows: list[Row], names: Names, least_rows: int) -> Columns | None:
    """Rows of two cells need no columns, as each reads like a line of text."""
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
    return Columns(named[0], counts[0], usual_width, categories=others, assumption=assumption)


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
