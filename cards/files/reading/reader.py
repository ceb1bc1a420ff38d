"""Reading card files: CSV, TSV, XLSX and JSON, told apart by content, and YAML by its name."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from cards.files.reading import limits
from cards.files.reading.card_finder import CardFinder
from cards.files.reading.cells import check_storable
from cards.files.reading.columns import column_faults, match_columns
from cards.files.reading.dialect import EXPORTED_FROM
from cards.files.reading.documents import parse_json, parse_yaml
from cards.files.reading.headers import Headers
from cards.files.reading.identity import Subject
from cards.files.reading.layouts import straighten
from cards.files.reading.records import CARD_FILE, Table, quoted
from cards.files.reading.row_reader import Reading, TableReader
from cards.files.reading.rows import CardFile, Fault, Place, Upload, shown
from cards.files.reading.tables import TableFinder, delimited_sheet
from cards.files.reading.workbooks import read_sheets
from cards.pools.resolved import ResolvedPool
from cards.tabular.spreadsheets import CellError
from cards.tabular.user_files import read_bytes
from cards.tabular.workbooks import ZIP_SIGNATURE
from engine.core.errors import InputError

_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]"])')


class _Origin(msgspec.Struct):
    """The hash of a JSON export's format, and by slug the digest of each of its cards."""

    format: str = ""
    cards: dict[str, str] = {}


def upload_from(path: str) -> Upload:
    """A file on this machine, or standard input for `-`."""
    name = "standard input" if path == "-" else Path(path).name
    return Upload(name, read_bytes(path, limits.max_bytes()))


def read_card_files(
    uploads: Sequence[Upload],
    pool: ResolvedPool,
    mapping: Mapping[str, str] | None = None,
    *,
    known_ids: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> list[CardFile]:
    """The files in order, lowest layer first. What is wrong with one is among its faults.

    `mapping` gives headers their fields, and `known_ids` the designer's own ids their slugs.
    """
    reading = Reading(pool, known_ids or {})
    headers = Headers(reading.dialect, mapping or {})
    return [
        _FileReader(upload.name, headers, reading).read(upload.data, encoding) for upload in uploads
    ]


class _FileReader:
    def __init__(self, name: str, headers: Headers, reading: Reading) -> None:
        self._file = CardFile(name)
        self._headers = headers
        self._reading = reading
        self._seen: dict[Subject, Place] = {}
        self._origin = _Origin()

    def read(self, data: bytes, encoding: str | None) -> CardFile:
        file = self._file
        try:
            limits.check_size(len(data))
            tables = self._tables(data, encoding)
            limits.check_rows(sum(len(table.records) for table in tables))
        except InputError as error:
            return CardFile(file.name, faults=[Fault(Place(file.name), error.code, error.message)])
        self._reading.values.begin_file(tables, file)
        for table in tables:
            self._read_table(table)
        for row in file.rows:
            row.exported_from = self._origin.cards.get(row.slug or "", row.exported_from)
        if not file.rows and not file.faults:
            file.faults.append(Fault(Place(file.name), "no_cards", "The file holds no cards."))
        file.faults.sort(key=lambda fault: (fault.place.sheet, fault.place.row or 0))
        return file

    def _tables(self, data: bytes, encoding: str | None) -> list[Table]:
        finder = TableFinder(self._file, self._headers, self._reading.identities.knows)
        if data.startswith(ZIP_SIGNATURE):
            return finder.tables(read_sheets(data))
        text, notices = CARD_FILE.decode(data, encoding)
        self._file.notices += notices
        text = text.lstrip("\ufeff")
        if self._file.name.lower().endswith((".yaml", ".yml")):
            return [self._json_table(parse_yaml(text))]
        if _JSON_START.match(text) or self._is_named_json(text):
            return [self._json_table(parse_json(text, self._file))]
        return finder.tables([delimited_sheet(CARD_FILE.tidy(text), self._headers)])

    def _is_named_json(self, text: str) -> bool:
        return self._file.name.lower().endswith(".json") and bool(text.strip())

    def _json_table(self, document: Any) -> Table:
        is_ours = isinstance(document, dict) and "pool_hash" in document and "cards" in document
        if is_ours and (game := document.get("game")) not in (None, self._reading.pool.game.slug):
            message = f"These cards are of another game, {quoted(game)}. Import them into that one."
            raise InputError("wrong_game", message)
        self._file.is_json = True
        if isinstance(document, dict) and "cards" in document:
            self._origin = _read_origin(document.pop(EXPORTED_FROM, {}))
            self._file.format_hash = self._origin.format
        if is_ours:
            self._file.pool_hash = shown(document["pool_hash"], 100)
        if is_ours and isinstance(document.get("format"), dict):
            _check_format(document["format"])
            self._file.format, document = document["format"], document["cards"]
        return CardFinder(self._file, self._headers, self._reading.identities.knows).table(document)

    def _read_table(self, table: Table) -> None:
        straighten(table, self._headers, self._file)
        columns = match_columns(table, self._headers, self._reading.values)
        listed = {column.header for column in self._file.columns}
        self._file.columns += [column for column in columns.values() if column.header not in listed]
        if not table.is_json and (faults := column_faults(table, columns, self._reading.dialect)):
            self._file.faults += faults
        else:
            TableReader(self._reading, self._file, table, columns, self._seen).read()


def _read_origin(value: Any) -> _Origin:
    try:
        check_storable(value)
        return msgspec.convert(value, _Origin)
    except (CellError, msgspec.ValidationError):
        message = (
            f"The file's “{EXPORTED_FROM}” is not as it was exported. Restore it, or delete it."
        )
        raise InputError("bad_value", message) from None


def _check_format(values: dict[str, Any]) -> None:
    try:
        check_storable(values)
    except CellError as error:
        raise InputError(error.code, f"The file's format cannot be used. {error.cause}") from None
