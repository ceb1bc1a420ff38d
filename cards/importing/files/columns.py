"""Which field each of a table's columns is read as."""

from collections.abc import Iterable
from typing import Any

from cards.importing.files.cells import as_json
from cards.importing.files.headers import (
    FIELD_CHOICES,
    IDENTITY_FIELDS,
    READ_ONLY,
    Headers,
    header_key,
)
from cards.importing.files.keywords import Keywords
from cards.importing.files.records import CellError, Spoilt, Table, quoted
from cards.importing.files.rows import Column, Fault, Place, shown
from cards.spreadsheets import NONE_MARKS, UNKNOWN_MARK

_BLANKS: tuple[object, ...] = (None, "", [], UNKNOWN_MARK, *NONE_MARKS)


def match_columns(table: Table, headers: Headers, keywords: Keywords) -> dict[str, Column]:
    # Only our own files have these, and their `text` is what prints, not a designer's wording.
    is_ours = any(
        header_key(header) in ("sources", "freetext") and headers.field(header)
        for header in table.headers
    )
    examples = _examples(table)
    columns = {}
    for header in table.headers:
        field, mapped = headers.field(header), headers.is_mapped(header)
        read_only = is_ours and header_key(header) in READ_ONLY
        if field == "abilities" and not mapped:
            field = _abilities_field(_filled(table, header), keywords)
        example = examples.get(header, "")
        columns[header] = Column(
            shown(header, 200), None if read_only else field, example, mapped, read_only
        )
    return columns


def column_faults(table: Table, columns: dict[str, Column]) -> list[Fault]:
    """What is wrong with a spreadsheet's header. In JSON, each card has its own keys."""
    fields = {header: column.field for header, column in columns.items() if column.field}
    faults = clashes(fields, table.place)
    if IDENTITY_FIELDS.isdisjoint(fields.values()):
        cause = "No column names the cards. Head one “Name”, or map one to name, slug or id."
        faults.append(Fault(table.place, "no_name_column", cause))
    return faults


def clashes(fields: dict[str, str], place: Place) -> list[Fault]:
    first: dict[str, str] = {}
    faults = []
    for header, field in fields.items():
        for part in ("damage", "defense") if field == "stats" else (field,):
            if first.setdefault(part, header) != header:
                cause = (
                    f"{quoted(first[part])} and {quoted(header)} both mean {FIELD_CHOICES[part]}. "
                    "Map one of them to another field, or to ignore."
                )
                faults.append(Fault(place.in_column(header), "duplicate_column", cause))
    return faults


def is_vocabulary(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(v, dict) and "kind" in v for v in value)


def _abilities_field(cells: list[Any], keywords: Keywords) -> str:
    """Designers head keywords and wording "Abilities" too. What the column holds tells which."""
    try:
        values = [as_json(cell) for cell in cells]
        parts = (part for v in values for part in (v if isinstance(v, list) else [v]))
        if not values or not all(isinstance(part, str) for part in parts):
            return "abilities"
    except CellError:
        return "abilities"
    try:
        words = (word for value in values for word in keywords.read(value))
        return "keywords" if all(map(keywords.is_known, words)) else "free_text"
    except CellError:
        return "free_text"


def _filled(table: Table, header: str) -> list[Any]:
    cells: Iterable[Any] = (record.cells.get(header) for record in table.records)
    return [cell for cell in cells if cell not in (*_BLANKS, "[]")]


def _examples(table: Table) -> dict[str, str]:
    examples: dict[str, str] = {}
    for record in table.records:
        for header in record.cells.keys() - examples.keys():
            cell = record.cells[header]
            if cell not in _BLANKS and not isinstance(cell, Spoilt):
                examples[header] = shown(cell)
    return examples
