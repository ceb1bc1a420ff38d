"""Tables laid out otherwise than one row a card and one column a field, put into that form."""

import re
from collections import defaultdict
from typing import Any

from cards.files.reading.headers import IDENTITY_FIELDS, Headers, header_key
from cards.files.reading.records import Record, Spoilt, Table, quoted, some_of
from cards.files.reading.rows import CardFile, Fault
from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK

_FIELD_HEADERS = {"field", "stat", "property", "attribute"}
_VALUE_HEADERS = {"value", "newvalue", "new", "to", "after"}
_OPERATION_HEADERS = {"op", "operation", "action", "mode"}
_SETTING = {"", "set", "replace", "override"}
_NUMBERED = re.compile(r"(\D+?)[ _#.-]*([0-9]{1,2})")


def straighten(table: Table, headers: Headers, file: CardFile) -> None:
    _gather_changes(table, headers, file)
    for stem, parts in _numbered_columns(table, headers).items():
        _join_columns(table, stem, parts, is_text=headers.field(stem) == "free_text")
        file.notices.append(f"Read together as {quoted(stem)}: {some_of(parts)}.")


def _is_unmatched(header: str, headers: Headers) -> bool:
    return not (headers.field(header) or headers.is_mapped(header))


def _gather_changes(table: Table, headers: Headers, file: CardFile) -> None:
    """Rows like `Orca, attack, 9` each give one field of a card."""
    naming = [h for h in table.headers if headers.field(h) in IDENTITY_FIELDS]
    rest = [h for h in table.headers if h not in naming]
    fields, values, operations = (
        [h for h in rest if header_key(h) in keys and _is_unmatched(h, headers)]
        for keys in (_FIELD_HEADERS, _VALUE_HEADERS, _OPERATION_HEADERS)
    )
    if len(fields) != 1 or not values or any(map(headers.field, rest)):
        return
    cards: dict[str, Record] = {}
    records = []
    for row in table.records:
        field = row.cells.pop(fields[0], None)
        given = [row.cells.pop(header) for header in values if header in row.cells]
        if cause := _why_no_change(field, given, [row.cells.pop(h, "") for h in operations]):
            file.faults.append(Fault(row.place, "bad_row", cause))
            continue
        who = repr([row.key, *map(row.cells.get, naming)])
        # A field that is given twice starts a second row, which is refused as a repeated card.
        if who not in cards or field in cards[who].cells:
            cards[who] = row
            records.append(row)
        if given:
            cards[who].cells[field], cards[who].places[field] = given[0], row.place
    table.records = records
    table.headers = list(dict.fromkeys([*naming, *(h for row in records for h in row.cells)]))


def _why_no_change(field: Any, values: list[Any], operations: list[Any]) -> str:
    if not (isinstance(field, str) and field):
        return "The row does not say which field it changes."
    if len(values) > 1:
        return "The row gives more than one new value. Map all but one of them to ignore."
    if others := [word for word in operations if str(word).lower() not in _SETTING]:
        return f"A row can only set a value, not {quoted(others[0])}. Give the resulting value."
    return ""


def _numbered_columns(table: Table, headers: Headers) -> dict[str, list[str]]:
    """`Cost 1`, `Cost 2`. Beside a plain `Cost`, such a column may be another version of it."""
    open_fields = {*headers.dialect.several, "free_text"} - set(map(headers.field, table.headers))
    found: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for header in table.headers:
        match = _NUMBERED.fullmatch(header)
        if match and _is_unmatched(header, headers):
            found[match[1]].append((int(match[2]), header))
    return {
        stem: [header for _, header in sorted(parts)]
        for stem, parts in found.items()
        if headers.field(stem) in open_fields and min(parts)[0] <= 1
    }


def _join_columns(table: Table, stem: str, parts: list[str], *, is_text: bool) -> None:
    table.headers = list(dict.fromkeys(stem if h in parts else h for h in table.headers))
    for record in table.records:
        if cells := [record.cells.pop(header) for header in parts if header in record.cells]:
            record.cells[stem] = _joined(cells, is_text=is_text)


def _joined(cells: list[Any], *, is_text: bool) -> Any:
    """One part that is unknown or spoilt makes the whole so."""
    for cell in cells:
        if isinstance(cell, Spoilt) or cell == UNKNOWN_MARK:
            return cell
    filled = [cell for cell in cells if cell not in (None, "", *NONE_MARKS)]
    if not filled:
        return cells[0]
    is_words = is_text and all(isinstance(cell, str) for cell in filled)
    return "\n".join(filled) if is_words else filled
