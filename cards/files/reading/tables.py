"""Finds the header of each sheet in a card file, and the cards below it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cards.files.reading import limits
from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.extras import take_extra_tabs
from cards.files.reading.rows import (
    CardFile,
    ExactText,
    Place,
    RawCard,
    RawTable,
    quoted,
    some_of,
)
from cards.tabular.cells import ERROR_VALUE, UnreadableCell, escaped_text
from cards.tabular.sheets import (
    HEADER_WITHIN,
    Sheet,
    SheetCell,
    SheetRow,
    is_total_label,
    likely_delimiters,
)

_RULE = re.compile(r":?[-=]{3,}:?|```\w*")


class TableFinder:
    def __init__(self, file: CardFile, headers: Headers, is_card: Callable[[str], bool]) -> None:
        self._file = file
        self._headers = headers
        self._is_card = is_card

    def in_workbook(self, data: bytes) -> list[RawTable]:
        return self._tables(take_extra_tabs(limits.SHEET_READER.read_workbook(data), self._file))

    def in_text(self, text: str) -> list[RawTable]:
        delimiter = likely_delimiters(text, self._header_score)[0]
        return self._tables([limits.SHEET_READER.read_delimited(text, delimiter)])

    def _tables(self, sheets: list[Sheet]) -> list[RawTable]:
        """Return a table for each sheet that seems to hold cards. A sheet of notes is left out."""
        for sheet in sheets:
            sheet.rows = [row for row in sheet.rows if row.filled]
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
        if self._header_score(self._header_row(sheet).cells)[0]:
            return True
        return any(self._names_a_card(row.cells) for row in sheet.rows[:HEADER_WITHIN])

    def _names_a_card(self, row: list[Any]) -> bool:
        cells = [cell for cell in row if cell and isinstance(cell, str)]
        return len(cells) > 1 and self._is_card(cells[0])

    def _header_row(self, sheet: Sheet) -> SheetRow[SheetCell]:
        return max(sheet.rows[:HEADER_WITHIN], key=lambda row: self._header_score(row.cells))

    def _header_score(self, row: Sequence[SheetCell]) -> tuple[int, int]:
        """Rate a row as a header: by the fields that it names, and then by its width."""
        cells = [cell for cell in row[: limits.MAX_COLUMNS + 1] if cell and isinstance(cell, str)]
        fields = {self._headers.field(cell) for cell in cells} - {None}
        is_likely = len(fields) > 1 or not fields.isdisjoint(IDENTITY_FIELDS)
        return (len(fields) + len(fields & IDENTITY_FIELDS) if is_likely else 0), len(cells)

    def _table(self, sheet: Sheet) -> RawTable:
        header = self._header_row(sheet)
        top = header.number
        place = Place(self._file.name, sheet.title, top)
        table = RawTable(place, self._header_names(sheet, header.cells, place), [])
        heading = sheet.title if self._headers.dialect.is_heading(sheet.title) else ""
        skipped = []
        for row in sheet.rows:
            place, cells = Place(self._file.name, sheet.title, row.number), row.filled
            if row.number < top and self._names_a_card(row.cells):
                cause = f"This card is above the header, on row {top}."
                self._file.add_fault(place, "bad_row", cause)
            elif row.cells == header.cells:
                continue
            elif len(cells) == 1 and self._is_heading(cells[0]):
                heading = str(cells[0])
            elif row.number < top or self._is_remark(cells):
                skipped.append(str(row))
            else:
                table.records.append(
                    RawCard(place, self._cells(row.cells, table, place), "", heading)
                )
        if skipped:
            self._file.notices.append(f"Left out as titles, remarks or totals: {some_of(skipped)}.")
        return table

    def _is_heading(self, cell: Any) -> bool:
        is_heading = isinstance(cell, str) and self._headers.dialect.is_heading(cell)
        return is_heading and not self._is_card(cell)

    def _is_remark(self, cells: list[Any]) -> bool:
        first = str(cells[0])
        if is_total_label(first):
            is_sum = all(
                isinstance(c, UnreadableCell) or not re.search(r"[^\W\d]", c) for c in cells[1:]
            )
            return is_sum and not self._is_card(first)
        is_comment = len(cells) == 1 and first.startswith(("# ", "//"))
        return is_comment or all(_RULE.fullmatch(str(cell)) for cell in cells)

    def _header_names(self, sheet: Sheet, row: list[SheetCell], place: Place) -> list[str]:
        """Return distinct names. A column without one goes by its number, and can be mapped."""
        width = _width(row)
        if sheet.title:  # in a workbook, a cell beyond the header is no sign of a stray comma
            width = max(_width(other.cells) for other in sheet.rows)
        limits.check_columns(width)
        cells = [*row, *[""] * width][:width]
        names = [" ".join(cell.split()) if isinstance(cell, str) else "" for cell in cells]
        for name, count in Counter(filter(None, names)).items():
            if count > 1 and self._headers.field(name):
                cause = f"{count} columns have this header. Rename or remove all but one."
                self._file.add_fault(place.in_column(name), "duplicate_column", cause)
        return [
            name if name and name not in names[:index] else f"Column {index + 1}"
            for index, name in enumerate(names)
        ]

    def _cells(self, row: list[Any], table: RawTable, place: Place) -> dict[str, Any]:
        width = len(table.headers)
        if extra := next(filter(None, row[width:]), None):
            self._file.add_fault(
                place.in_column(f"Column {row.index(extra, width) + 1}"),
                "bad_row",
                f"{quoted(extra)} is beyond the last column. Put a cell that holds a comma or "
                "a semicolon in quotation marks.",
            )
        pairs = zip(table.headers, row, strict=False)
        return {header: _unescaped(cell) for header, cell in pairs if cell}


def _width(row: list[Any]) -> int:
    return next(index for index in range(len(row), 0, -1) if row[index - 1])


def _unescaped(cell: Any) -> Any:
    if isinstance(cell, str) and cell[0] == "'" and (text := escaped_text(cell)) is not None:
        return ExactText(text)
    if isinstance(cell, str) and cell[0] == "#" and ERROR_VALUE.fullmatch(cell):
        return UnreadableCell(f"The cell holds the spreadsheet's error {cell}.", "formula_cell")
    return cell
