"""Excel workbooks."""

from typing import Any

from cards.spreadsheets import open_sheets, unpacked_size
from decks.lists import limits
from decks.lists.decklist import Decklist, Names, quoted
from decks.lists.kind import DECKLIST
from decks.lists.tables import HEADER_WITHIN, Row, is_header, make_row, read_table
from decks.lists.text import read_text
from engine.errors import InputError

UNPACKED_RATIO = 40


def read_workbook(data: bytes, names: Names) -> Decklist:
    """The one sheet that names cards. With several, we could only guess which is the deck."""
    sheets = _load(data)
    lists = {title: rows for title, rows in sheets.items() if _names_a_card(rows, names)}
    if len(lists) > 1:
        raise InputError(
            "bad_table",
            f"The workbook has cards on several sheets: {', '.join(map(quoted, lists))}. "
            "Put the deck on one sheet of its own file.",
        )
    rows: list[Row] = next(iter((lists or sheets).values()), [])
    if any(map(is_header, rows[:HEADER_WITHIN])):
        return read_table(rows, names)
    return read_text("\n".join("\t".join(row.cells) for row in rows), names)


def _names_a_card(rows: list[Row], names: Names) -> bool:
    return any(names.identify(cell) for row in rows for cell in row.cells if cell)


def _load(data: bytes) -> dict[str, list[Row]]:
    limit = limits.max_bytes() * UNPACKED_RATIO
    if unpacked_size(data, DECKLIST) > limit:
        raise limits.over_limit(
            f"A decklist workbook can unpack to at most {limit // 1024:,} KB.", limit
        )
    with open_sheets(data) as sheets:
        return {sheet.title: _rows(sheet) for sheet in sheets}


def _rows(sheet: Any) -> list[Row]:
    rows = []
    for line, values in enumerate(sheet.iter_rows(values_only=True, max_col=64), start=1):
        limits.check_lines(line)
        rows.append(make_row(line, ["" if v is None else DECKLIST.tidy(str(v)) for v in values]))
    return rows
