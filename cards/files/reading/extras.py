"""Takes an export's other names, printings and rulings out of it, before its cards are read."""

import datetime
from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils import timezone

from cards.files.extras import (
    FOR_CARD,
    FROM_GUIDE,
    LISTINGS,
    RULINGS,
    Extra,
    Listing,
    RulingEntry,
)
from cards.files.reading.cells import check_storable
from cards.files.reading.gap_marks import HELP_HEADER
from cards.files.reading.rows import CardFile, Place, quoted, shown, some_of
from cards.models import Ruling
from cards.tabular.cells import CellError, UnreadableCell, escaped_text
from cards.tabular.sheets import HEADER_WITHIN, Sheet, SheetCell, header_key

_OPTIONAL = ("language", "printed_name", "date", "kind")


def take_extra_members(document: dict[str, Any], file: CardFile) -> None:
    """Move the extras of our JSON export into `file`."""
    for listing in LISTINGS:
        entries = document.pop(listing.member, None) or []
        for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
            place = Place(file.name, listing.member, number)
            try:
                check_storable(entry)
                file.extras.append((place, msgspec.convert(entry, listing.entry)))
            except (CellError, msgspec.ValidationError) as error:
                cause = f"This is not as an export lists it: {shown(error, 200)}"
                file.add_fault(place, "bad_value", cause)


def take_extra_tabs(sheets: list[Sheet], file: CardFile) -> list[Sheet]:
    """Read a workbook's tabs of extras into `file`, and return the sheets that may hold cards."""
    others = []
    for sheet in sheets:
        top = [] if sheet.hidden else [row.cells for row in sheet.rows[:HEADER_WITHIN]]
        # Only as we spell it, since a designer's own sheet may well have a column "For card".
        header = next((n for n, cells in enumerate(top) if FOR_CARD in cells), None)
        if header is not None:
            _read_tab(sheet, header, file)
        elif not (top and HELP_HEADER in top[0]):
            others.append(sheet)
    return others


def _read_tab(sheet: Sheet, header: int, file: CardFile) -> None:
    keys = [header_key(str(cell)) for cell in sheet.rows[header].cells]
    listing = next((one for one in LISTINGS if header_key(one.telling) in keys), None)
    if listing is None:
        wanted = ", ".join(one.telling for one in LISTINGS)
        cause = f"A tab with a column “{FOR_CARD}” also needs one of these: {wanted}."
        file.add_fault(Place(file.name, sheet.title, sheet.rows[header].number), "bad_row", cause)
        return
    columns = {h: keys.index(header_key(h)) for h in listing.headers if header_key(h) in keys}
    left_out = [row.number for row in sheet.hidden_rows]
    for row in sheet.rows[header + 1 :]:
        if any(row.is_struck(columns.get(name)) for name in (FOR_CARD, listing.telling)):
            left_out.append(row.number)
            continue
        place = Place(file.name, sheet.title, row.number)
        cells = {name: row.cell(columns.get(name)) for name in listing.headers}
        try:
            if any(cells.values()):
                file.extras.append((place, _entry(listing, cells)))
        except CellError as error:
            file.add_fault(place, error.code, error.cause)
    if left_out:
        rows = some_of([f"row {number}" for number in sorted(left_out)])
        file.notices.append(f"Left out of {quoted(sheet.title)} as hidden or struck out: {rows}.")


def _entry(listing: Listing, cells: Mapping[str, SheetCell]) -> Extra:
    if empty := next((h for h, cell in cells.items() if not cell and h not in _OPTIONAL), None):
        raise CellError(f"The row needs a value under “{empty}”.")
    if listing is RULINGS:
        card, date, kind, text = cells.values()
        return RulingEntry(_text(card), _date(date), _kind(kind), _text(text))
    texts: list[Any] = [_text(cell) for cell in cells.values()]
    return listing.entry(*texts)


def _text(cell: SheetCell) -> str:
    if isinstance(cell, UnreadableCell):
        raise CellError(cell.cause, cell.code)
    check_storable(text := escaped_text(cell) or str(cell))
    return text


def _kind(cell: SheetCell) -> Any:
    kind = _text(cell).lower() or Ruling.Kind.CLARIFICATION.value
    if kind not in Ruling.Kind.values:
        raise CellError(f"A ruling's kind is clarification or erratum, not {quoted(cell)}.")
    return kind


def _date(cell: SheetCell) -> datetime.date | None:
    """Read a date as text, or as a spreadsheet stores one that was typed. None is the guide's."""
    is_stored = isinstance(cell, UnreadableCell) and cell.code == "date_cell"
    text = cell.remains if isinstance(cell, UnreadableCell) and is_stored else _text(cell)
    if text.lower() == FROM_GUIDE:
        return None
    try:
        return datetime.datetime.fromisoformat(text).date() if text else timezone.localdate()
    except ValueError:
        raise CellError(f"{quoted(text)} is not a date like 2026-03-31.") from None
