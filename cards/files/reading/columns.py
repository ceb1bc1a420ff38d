"""Matches a table's columns to card fields, after rearranging tables of other layouts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from typing import Any

from cards.files.reading.dialect import IDENTITY_FIELDS, READ_ONLY, CardFiles, Headers
from cards.files.reading.rows import (
    CardFile,
    Fault,
    FileColumn,
    Place,
    RawCard,
    RawTable,
    quoted,
    shown,
    some_of,
)
from cards.files.reading.typed_text import settle_typed_text
from cards.files.reading.values import ValueReader
from cards.tabular.cells import MARKS, NONE_MARKS, UNKNOWN_MARK, UnreadableCell, is_placeholder
from cards.tabular.sheets import header_key
from engine.core.schema import PROPOSAL_MARK

_BLANKS: tuple[object, ...] = (None, "", [], *MARKS)


def match_columns(table: RawTable, headers: Headers, values: ValueReader) -> dict[str, FileColumn]:
    # Only our own files have these, and their `text` is what prints, not a designer's wording.
    is_ours = any(
        header_key(header) in ("sources", "exportedfrom", "freetext") and headers.field(header)
        for header in table.headers
    )
    examples = _examples(table)
    meant = set(filter(None, map(headers.field, table.headers)))
    columns = {}
    for header in table.headers:
        field, mapped = headers.field(header), headers.is_mapped(header)
        read_only = is_ours and header_key(header) in READ_ONLY
        if not mapped and _is_printed_text(table, header):
            field = None
        if field and not mapped:
            field = values.column_field(field, _filled(table, header), meant)
        example = examples.get(header, "")
        columns[header] = FileColumn(
            shown(header, 200), None if read_only else field, example, mapped, read_only
        )
    return columns


def column_faults(fields: dict[str, str], place: Place, dialect: CardFiles) -> list[Fault]:
    """Return what is wrong with a spreadsheet's header. In JSON, each card has its own keys."""
    faults = clashes(fields, place, dialect)
    if IDENTITY_FIELDS.isdisjoint(fields.values()):
        cause = "No column names the cards. Head one “Name”, or map one to name, slug or id."
        faults.append(Fault(place, "no_name_column", cause))
    return faults


def clashes(fields: dict[str, str], place: Place, dialect: CardFiles) -> list[Fault]:
    """Return a fault for each header that means the same field as an earlier one."""
    first: dict[str, str] = {}
    faults = []
    for header, field in fields.items():
        for part in dialect.pairs.get(field, (field,)):
            if first.setdefault(part, header) != header:
                cause = (
                    f"{quoted(first[part])} and {quoted(header)} both mean "
                    f"{dialect.choices[part]}. Map one of them to another field, or to ignore."
                )
                faults.append(Fault(place.in_column(header), "duplicate_column", cause))
    return faults


def _is_printed_text(table: RawTable, header: str) -> bool:
    """Return whether a column is the read-only `text` of an export that lost other columns.

    That is a guess, so the column is listed as ignored.
    """
    if header != "text":
        return False
    cells = _filled(table, header)
    return "slug" in table.headers or any(PROPOSAL_MARK in str(cell) for cell in cells)


def _filled(table: RawTable, header: str) -> Iterator[Any]:
    cells = (record.cells.get(header) for record in table.records)
    return (cell for cell in cells if cell not in (*_BLANKS, "[]"))


def _examples(table: RawTable) -> dict[str, str]:
    examples: dict[str, str] = {}
    for record in table.records:
        for header in record.cells.keys() - examples.keys():
            cell = record.cells[header]
            if cell not in _BLANKS and not isinstance(cell, UnreadableCell):
                examples[header] = shown(cell)
    return examples


_FIELD_HEADERS = {"field", "stat", "property", "attribute"}
_VALUE_HEADERS = {"value", "newvalue", "new", "to", "after"}
_OPERATION_HEADERS = {"op", "operation", "action", "mode"}
_SETTING = {"", "set", "replace", "override"}
_NUMBERED = re.compile(r"(\D+?)[ _#.-]*([0-9]{1,2})")


def rearrange(table: RawTable, headers: Headers, file: CardFile) -> None:
    """Rearrange a table into one row for each card and one column of plain cells for each field."""
    _gather_changes(table, headers, file)
    for stem, parts in _numbered_columns(table, headers).items():
        _join_columns(table, stem, parts, is_text=headers.field(stem) == "free_text")
        file.notices.append(f"Read together as {quoted(stem)}: {some_of(parts)}.")
    settle_typed_text(table, headers, file)


def lists_changes(header_keys: Set[str]) -> bool:
    """Return whether a table's rows are like `Orca, attack, 9`."""
    return not (header_keys.isdisjoint(_FIELD_HEADERS) or header_keys.isdisjoint(_VALUE_HEADERS))


def _is_unmatched(header: str, headers: Headers) -> bool:
    return not (headers.field(header) or headers.is_mapped(header))


def _gather_changes(table: RawTable, headers: Headers, file: CardFile) -> None:
    """Join rows like `Orca, attack, 9`, which each give one field, into one row a card."""
    naming = [h for h in table.headers if headers.field(h) in IDENTITY_FIELDS]
    rest = [h for h in table.headers if h not in naming]
    fields, values, operations = (
        [h for h in rest if header_key(h) in keys and _is_unmatched(h, headers)]
        for keys in (_FIELD_HEADERS, _VALUE_HEADERS, _OPERATION_HEADERS)
    )
    if len(fields) != 1 or not values or any(map(headers.field, rest)):
        return
    cards: dict[str, RawCard] = {}
    records = []
    for row in table.records:
        field = row.cells.pop(fields[0], None)
        given = [row.cells.pop(header) for header in values if header in row.cells]
        if cause := _why_no_change(field, given, [row.cells.pop(h, "") for h in operations]):
            file.add_fault(row.place, "bad_row", cause)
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


def _numbered_columns(table: RawTable, headers: Headers) -> dict[str, list[str]]:
    """Find columns like `Cost 1` and `Cost 2`, by their stem.

    Beside a plain `Cost` they are left alone, since they may be other versions of it.
    """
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


def _join_columns(table: RawTable, stem: str, parts: list[str], *, is_text: bool) -> None:
    table.headers = list(dict.fromkeys(stem if h in parts else h for h in table.headers))
    for record in table.records:
        if cells := [record.cells.pop(header) for header in parts if header in record.cells]:
            record.cells[stem] = joined(cells, is_text=is_text)


def _is_for_later(cell: Any) -> bool:
    return type(cell) is str and is_placeholder(cell)


def joined(cells: list[Any], *, is_text: bool) -> Any:
    """Join the cells that give one field. One that is unknown or unreadable makes the whole so."""
    for cell in cells:
        if isinstance(cell, UnreadableCell) or cell == UNKNOWN_MARK or _is_for_later(cell):
            return cell
    filled = [cell for cell in cells if cell not in (None, "", *NONE_MARKS)]
    if not filled:
        return cells[0]
    is_words = is_text and all(isinstance(cell, str) for cell in filled)
    return "\n".join(filled) if is_words else filled
