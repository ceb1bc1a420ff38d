"""Excel workbooks."""

from typing import Any

from cards.tabular.workbooks import open_sheets
from decks.decklist import Names, quoted
from decks.lists import limits
from decks.lists.columns import Row, find_columns
from decks.lists.kind import DECKLIST
from decks.lists.reading import Reading, one_line
from decks.lists.tables import make_row, read_table
from decks.lists.text import parse_line, read_text
from engine.core.errors import InputError

MOST_COLUMNS = 64
MOST_SHEETS = 20


def read_workbook(data: bytes, names: Names, reading: Reading) -> None:
    """The one sheet that names cards. With several, we could only guess which is the deck."""
    sheets = {title: rows for title, rows in _load(data).items() if rows}
    lists = [title for title, rows in sheets.items() if _names_a_card(rows, names)]
    if len(lists) > 1:
        raise InputError(
            "bad_table",
            f"The workbook has cards on several sheets: {', '.join(map(quoted, lists))}. "
            "Put the deck on one sheet of its own file.",
        )
    rows = sheets.pop(next(iter(lists or sheets), ""), [])
    for title in sheets:
        reading.note(f"The sheet {quoted(title)} names no card and was left out.")
    if columns := find_columns(rows, names):
        read_table(rows, columns, names, reading)
    else:
        read_text("\n".join("\t".join(row.cells) for row in rows), names, reading)


def _names_a_card(rows: list[Row], names: Names) -> bool:
    cells = {cell for row in rows for cell in row.filled}
    lines = (parse_line(row.filled[0], names)[1] for row in rows if len(row.filled) == 1)
    return any(map(names.identify, cells)) or any(line and line.card for line in lines)


def _load(data: bytes) -> dict[str, list[Row]]:
    with open_sheets(data, DECKLIST, limits.for_workbooks()) as sheets:
        if len(sheets) > MOST_SHEETS:
            raise DECKLIST.over_limit(f"have at most {MOST_SHEETS} sheets", MOST_SHEETS)
        return {one_line(sheet.title): _rows(sheet) for sheet in sheets}


def _rows(sheet: Any) -> list[Row]:
    """Up to the last row that holds something."""
    rows, size = [], 0
    for line, values in enumerate(sheet.iter_rows(values_only=True, max_col=MOST_COLUMNS), 1):
        limits.check_lines(line)
        cells = ["" if value is None else str(value) for value in values]
        # Cells can share one long text, which the unpacked size counts once.
        limits.check_size(size := size + sum(map(len, cells)))
        rows.append(make_row(line, cells))
    while rows and not rows[-1].filled:
        rows.pop()
    return rows
