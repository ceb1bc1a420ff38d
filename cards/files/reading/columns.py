"""Which field each of a table's columns is read as."""

from collections.abc import Iterator
from typing import Any

from cards.files.reading.dialect import CardFiles
from cards.files.reading.headers import IDENTITY_FIELDS, READ_ONLY, Headers, header_key
from cards.files.reading.records import Spoilt, Table, quoted
from cards.files.reading.rows import Column, Fault, Place, shown
from cards.files.reading.values import ValueReader
from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK
from engine.core.schema import PROPOSAL_MARK

_BLANKS: tuple[object, ...] = (None, "", [], UNKNOWN_MARK, *NONE_MARKS)


def match_columns(table: Table, headers: Headers, values: ValueReader) -> dict[str, Column]:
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
        columns[header] = Column(
            shown(header, 200), None if read_only else field, example, mapped, read_only
        )
    return columns


def column_faults(table: Table, columns: dict[str, Column], dialect: CardFiles) -> list[Fault]:
    """What is wrong with a spreadsheet's header. In JSON, each card has its own keys."""
    fields = {header: column.field for header, column in columns.items() if column.field}
    faults = clashes(fields, table.place, dialect)
    if IDENTITY_FIELDS.isdisjoint(fields.values()):
        cause = "No column names the cards. Head one “Name”, or map one to name, slug or id."
        faults.append(Fault(table.place, "no_name_column", cause))
    return faults


def clashes(fields: dict[str, str], place: Place, dialect: CardFiles) -> list[Fault]:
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


def _is_printed_text(table: Table, header: str) -> bool:
    """In an export that lost its other columns. That is a guess, so it is listed as ignored."""
    if header != "text":
        return False
    cells = _filled(table, header)
    return "slug" in table.headers or any(PROPOSAL_MARK in str(cell) for cell in cells)


def _filled(table: Table, header: str) -> Iterator[Any]:
    cells = (record.cells.get(header) for record in table.records)
    return (cell for cell in cells if cell not in (*_BLANKS, "[]"))


def _examples(table: Table) -> dict[str, str]:
    examples: dict[str, str] = {}
    for record in table.records:
        for header in record.cells.keys() - examples.keys():
            cell = record.cells[header]
            if cell not in _BLANKS and not isinstance(cell, Spoilt):
                examples[header] = shown(cell)
    return examples
