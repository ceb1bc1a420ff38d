"""Spreadsheets: finding the delimiter and the header, and the cards below it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from cards.files.reading import limits
from cards.files.reading.headers import IDENTITY_FIELDS, Headers
from cards.files.reading.records import Exact, Record, Spoilt, Table, quoted, some_of
from cards.files.reading.rows import CardFile, Fault, Place
from cards.files.reading.workbooks import Sheet
from cards.tabular.spreadsheets import DELIMITERS, ERROR_VALUE, escaped_text, split_rows

_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_LONGEST_HEADER_LINE = 20_000
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)
_RULE = re.compile(r":?[-=]{3,}:?|```\w*")


def delimited_sheet(text: str, headers: Headers) -> Sheet:
    if stated := _SEP_LINE.match(text):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = _delimiter(text, headers)
    sheet = Sheet("")
    for number, (_, cells) in enumerate(split_rows(text, delimiter), start=1):
        if cells and any(row := [cell.strip() for cell in cells]):
            sheet.rows[number] = row
            limits.check_lines(len(sheet.rows))
    return sheet


def _delimiter(text: str, headers: Headers) -> str:
    lines = (line[0][:_LONGEST_HEADER_LINE] for line in re.finditer(r".+", text))
    opening = list(islice((ln for ln in lines if ln.strip(DELIMITERS)), limits.HEADER_WITHIN))

    def best_header(delimiter: str) -> tuple[int, int]:
        rows = (next(csv.reader([line], delimiter=delimiter)) for line in opening)
        return max((_likeness(row, headers) for row in rows), default=(0, 0))

    # A lone column has no delimiter, and its names may hold commas: a tab comes first.
    return max(DELIMITERS, key=best_header)


def _likeness(row: list[Any], headers: Headers) -> tuple[int, int]:
    """How much a row is like a header: by the fields that it names, and then by its width."""
    cells = [cell for cell in row[: limits.MAX_COLUMNS + 1] if cell and isinstance(cell, str)]
    fields = {headers.field(cell) for cell in cells} - {None}
    is_likely = len(fields) > 1 or not fields.isdisjoint(IDENTITY_FIELDS)
    return (len(fields) + len(fields & IDENTITY_FIELDS) if is_likely else 0), len(cells)


class TableFinder:
    def __init__(self, file: CardFile, headers: Headers, is_card: Callable[[str], bool]) -> None:
        self._file = file
        self._headers = headers
        self._is_card = is_card

    def tables(self, sheets: list[Sheet]) -> list[Table]:
        """A sheet of notes is left out. One that seems to hold cards is read, or is a fault."""
        filled = [sheet for sheet in sheets if sheet.rows]
        chosen = [sheet for sheet in filled if self._holds_cards(sheet)] or filled
        titles = {sheet.title for sheet in chosen}
        for sheet in sheets:
            if sheet.hidden or (sheet.rows and sheet.title not in titles):
                why = "is hidden" if sheet.hidden else "has no header that names cards"
                self._file.notices.append(
                    f"The sheet {quoted(sheet.title)} {why}; it was left out."
                )
        return [self._table(sheet) for sheet in chosen]

    def _holds_cards(self, sheet: Sheet) -> bool:
        if _likeness(sheet.rows[self._header_row(sheet)], self._headers)[0]:
            return True
        return any(map(self._names_a_card, islice(sheet.rows.values(), limits.HEADER_WITHIN)))

    def _names_a_card(self, row: list[Any]) -> bool:
        cells = [cell for cell in row if cell and isinstance(cell, str)]
        return len(cells) > 1 and self._is_card(cells[0])

    def _header_row(self, sheet: Sheet) -> int:
        opening = islice(sheet.rows, limits.HEADER_WITHIN)
        return max(opening, key=lambda number: _likeness(sheet.rows[number], self._headers))

    def _table(self, sheet: Sheet) -> Table:
        top = self._header_row(sheet)
        place = Place(self._file.name, sheet.title, top)
        table = Table(place, self._header_names(sheet, place), [])
        heading = sheet.title if self._headers.dialect.is_heading(sheet.title) else ""
        skipped = []
        for number, row in sheet.rows.items():
            place, cells = Place(self._file.name, sheet.title, number), list(filter(None, row))
            if number < top and self._names_a_card(row):
                self._fault(place, "bad_row", f"This card is above the header, on row {top}.")
            elif row == sheet.rows[top]:
                continue
            elif len(cells) == 1 and self._is_heading(cells[0]):
                heading = cells[0]
            elif number < top or self._is_remark(cells):
                skipped.append(", ".join(map(str, cells)))
            else:
                table.records.append(Record(place, self._cells(row, table, place), "", heading))
        if skipped:
            self._file.notices.append(f"Left out as titles, remarks or totals: {some_of(skipped)}.")
        return table

    def _is_heading(self, cell: Any) -> bool:
        is_heading = isinstance(cell, str) and self._headers.dialect.is_heading(cell)
        return is_heading and not self._is_card(cell)

    def _is_remark(self, cells: list[Any]) -> bool:
        first = str(cells[0])
        if _TOTAL.fullmatch(first):
            is_sum = all(isinstance(c, Spoilt) or not re.search(r"[^\W\d]", c) for c in cells[1:])
            return is_sum and not self._is_card(first)
        is_comment = len(cells) == 1 and first.startswith(("# ", "//"))
        return is_comment or all(_RULE.fullmatch(str(cell)) for cell in cells)

    def _header_names(self, sheet: Sheet, place: Place) -> list[str]:
        """Distinct names. A column without one is called by its number, and can be mapped."""
        row = sheet.rows[place.row or 0]
        width = max(index for index, cell in enumerate(row, start=1) if cell)
        if sheet.title:  # in a workbook, a cell beyond the header is no sign of a stray comma
            width = max(_width(cells) for cells in sheet.rows.values())
        limits.check_columns(width)
        cells = [*row, *[""] * width][:width]
        names = [" ".join(cell.split()) if isinstance(cell, str) else "" for cell in cells]
        self._refuse_repeats(filter(None, names), place)
        return [
            name if name and name not in names[:index] else f"Column {index + 1}"
            for index, name in enumerate(names)
        ]

    def _refuse_repeats(self, names: Iterable[str], place: Place) -> None:
        for name, count in Counter(names).items():
            if count > 1 and self._headers.field(name):
                cause = f"{count} columns have this header. Rename or remove all but one."
                self._fault(place.in_column(name), "duplicate_column", cause)

    def _cells(self, row: list[Any], table: Table, place: Place) -> dict[str, Any]:
        width = len(table.headers)
        if extra := next(filter(None, row[width:]), None):
            self._fault(
                place.in_column(f"Column {row.index(extra, width) + 1}"),
                "bad_row",
                f"{quoted(extra)} is beyond the last column. Put a cell that holds a comma or "
                "a semicolon in quotation marks.",
            )
        pairs = zip(table.headers, row, strict=False)
        return {header: _unescaped(cell) for header, cell in pairs if cell}

    def _fault(self, place: Place, code: str, cause: str) -> None:
        self._file.faults.append(Fault(place, code, cause))


def _width(row: list[Any]) -> int:
    return next(index for index in range(len(row), 0, -1) if row[index - 1])


def _unescaped(cell: Any) -> Any:
    if isinstance(cell, str) and cell[0] == "'" and (text := escaped_text(cell)) is not None:
        return Exact(text)
    if isinstance(cell, str) and cell[0] == "#" and ERROR_VALUE.fullmatch(cell):
        return Spoilt(f"The cell holds the spreadsheet's error {cell}.", "formula_cell")
    return cell
