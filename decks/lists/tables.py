"""Spreadsheets: CSV, pasted cells and a workbook's rows, under a header that names the columns."""

import csv
import re
from typing import NamedTuple

from cards.spreadsheets import DELIMITERS, split_rows
from decks.lists.decklist import Decklist, Entry, Names, Unreadable, quoted
from decks.lists.headings import is_heading_label, zone_of_label
from decks.lists.lines import LONGEST_LINE, parse_count, parse_name
from engine.errors import InputError

HEADERS = {
    "name": {"name", "card", "cards", "cardname", "front"},
    "count": {"count", "quantity", "qty", "copies", "amount", "cardcount"},
    "zone": {"zone", "board", "section", "pile"},
}
HEADER_WITHIN = 30
LONGEST_HEADER = 5_000
# A text list's comment, unreadable line or card line, whatever commas it holds.
NOT_A_ROW = re.compile(r"[#?] |//|\d+x? ")
TOTAL = re.compile(r"(grand |sub)?totals?( cards)?:?|sum", re.I)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self.cells))


def make_row(line: int, cells: list[str]) -> Row:
    return Row(line, [" ".join(cell.split()) for cell in cells])


def table_rows(text: str) -> list[Row] | None:
    """The text's rows, if some delimiter gives it a header."""
    opening = [line[:LONGEST_HEADER] for line in text.split("\n")[:HEADER_WITHIN]]
    for delimiter in DELIMITERS:
        lines = (next(csv.reader([line], delimiter=delimiter), []) for line in opening)
        if any(is_header(make_row(0, cells)) for cells in lines):
            return [make_row(line, cells) for line, cells in split_rows(text, delimiter)]
    return None


def is_header(row: Row) -> bool:
    """Whether the row heads a table. Without a count column it is then refused, not misread."""
    keys = [key for key in map(_key, row.cells) if key]
    if len(keys) < 2 or any(cell.isdigit() for cell in row.cells) or NOT_A_ROW.match(row.cells[0]):
        return False
    return any(key in HEADERS["name"] - {"cards"} or key in HEADERS["count"] for key in keys)


def read_table(rows: list[Row], names: Names) -> Decklist:
    header = _best_header(rows)
    columns = {role: _column(header, role) for role in HEADERS}
    decklist = Decklist()
    for row in rows:
        if row.cells == header.cells or not re.search(r"\w", re.sub("```.*", "", str(row))):
            continue
        if row.line < header.line:
            _read_preamble(row, names, decklist)
        else:
            _read_row(row, columns, names, decklist)
            if extra := ", ".join(filter(None, row.cells[len(header.cells) :])):
                decklist.note(row.line, f"{quoted(extra)} is in no column and was left out.")
    return decklist


def _key(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", cell[:LONGEST_LINE]).lower()


def _best_header(rows: list[Row]) -> Row:
    """Details above the table, such as "Name, My deck", can pass for a header as well."""

    def roles(row: Row) -> int:
        return sum(not labels.isdisjoint(map(_key, row.cells)) for labels in HEADERS.values())

    return max(filter(is_header, rows[:HEADER_WITHIN]), key=roles, default=rows[0])


def _column(header: Row, role: str) -> int | None:
    found = [index for index, cell in enumerate(header.cells) if _key(cell) in HEADERS[role]]
    if len(found) == 1 or (role == "zone" and not found):
        return found[0] if found else None
    amount = "more than one" if found else "no"
    raise InputError(
        "bad_table",
        f"The header on line {header.line} has {amount} {role} column. "
        f"Head exactly one column “{role.title()}”.",
    )


def _read_preamble(row: Row, names: Names, decklist: Decklist) -> None:
    cells = list(filter(None, row.cells))
    if len(cells) > 1 and any(map(names.identify, cells)):
        decklist.unreadable.append(Unreadable(str(row), "it is above the header", row.line))
    elif len(cells) == 1 and not decklist.title and not cells[0].startswith("sep="):
        decklist.title = cells[0]
        decklist.note(row.line, f"{quoted(cells[0])} was read as the deck's title.")
    else:
        decklist.note(row.line, f"{quoted(str(row))} is above the header and was left out.")


def _read_row(row: Row, columns: dict[str, int | None], names: Names, decklist: Decklist) -> None:
    name, count, zone = (row.cell(columns[role]) for role in ("name", "count", "zone"))
    found = parse_name(name[:LONGEST_LINE], names)
    copies = parse_count(count)
    if not found.card and (is_heading_label(name) or any(map(TOTAL.fullmatch, row.cells))):
        _skip_label(row, name, decklist)
    elif not name:
        decklist.unreadable.append(Unreadable(str(row), "it has no name", row.line))
    elif copies is None:
        reason = f"{quoted(count)} is not a whole number" if count else "it has no count"
        decklist.unreadable.append(Unreadable(str(row), reason, row.line))
    else:
        stated = zone_of_label(zone) or found.zone
        decklist.entries.append(Entry(found.name, copies, found.card, stated, row.line))


def _skip_label(row: Row, label: str, decklist: Decklist) -> None:
    if zone_of_label(label) == "maybe":
        reason = "in a table, set cards aside with “maybe” in a Zone column"
        decklist.unreadable.append(Unreadable(str(row), reason, row.line))
    else:
        decklist.note(row.line, f"{quoted(str(row))} was read as a heading or a total.")
