"""Reads card files: CSV, TSV, XLSX, ODS and JSON, told apart by content, and YAML by its name."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings

from cards.files.reading import limits
from cards.files.reading.cells import check_storable, exact, read_label
from cards.files.reading.columns import clashes, column_faults, match_columns, rearrange
from cards.files.reading.dialect import CARD_FILES, EXPORTED_FROM, IDENTITY_FIELDS, Headers
from cards.files.reading.documents import CardFinder, parse_json, parse_yaml
from cards.files.reading.extras import take_extra_members
from cards.files.reading.gap_marks import GapMarks
from cards.files.reading.identity import CardIdentifier, ImportedCard, RowIdentity
from cards.files.reading.rows import (
    CARD_FILE,
    CardFile,
    CardRow,
    ExactText,
    ExportOrigin,
    Fault,
    Place,
    RawCard,
    RawTable,
    Upload,
    quoted,
)
from cards.files.reading.tables import TableFinder
from cards.files.reading.values import EMPTY, FieldError, ReadRow
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.cells import MARKS, CellError
from cards.tabular.encodings import encoding_choices
from cards.tabular.sheets import header_key
from cards.tabular.user_files import read_bytes
from cards.tabular.workbooks import ZIP_SIGNATURE
from engine.core.errors import InputError

_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]"])')
_EDITED_TEXT = "The text of {} is not what prints now. `text` is read-only: edit `free_text`."


def upload_from(path: str) -> Upload:
    """Read a file on this machine, or standard input for `-`."""
    name = "standard input" if path == "-" else Path(path).name
    return Upload(name, read_bytes(path, settings.LIMITS.card_file_bytes))


def read_card_files(
    uploads: Sequence[Upload],
    pool: ResolvedPool,
    mapping: Mapping[str, str] | None = None,
    *,
    known_ids: Mapping[str, str] | None = None,
    encoding: str | None = None,
    identifier: CardIdentifier | None = None,
) -> list[CardFile]:
    """Read files in order, lowest layer first. What is wrong with one is among its faults.

    `mapping` gives headers their fields, and `known_ids` the designer's own ids their slugs.
    An `identifier` finds each row's card in place of the usual one.
    """
    reader = _FileReader(pool, mapping or {}, identifier or CardIdentifier(pool, known_ids or {}))
    return [reader.read(upload, encoding) for upload in uploads]


class _FileReader:
    """Reads the files of one import in turn, so that later ones can use what earlier ones say."""

    def __init__(
        self, pool: ResolvedPool, mapping: Mapping[str, str], identifier: CardIdentifier
    ) -> None:
        self.pool = pool
        self.dialect = CARD_FILES.of(pool.game)
        self.values = self.dialect.reader(pool)
        self.identities = identifier
        self.headers = Headers(self.dialect, mapping)

    def read(self, upload: Upload, encoding: str | None) -> CardFile:
        file = CardFile(upload.name)
        try:
            limits.check_size(len(upload.data))
            tables = self._tables(file, upload.data, encoding)
            limits.check_rows(sum(len(table.records) for table in tables))
        except InputError as error:
            fault = Fault(Place(file.name), error.code, error.message)
            return CardFile(file.name, faults=[fault], encodings=file.encodings)
        self.values.begin_file(tables, file)
        seen: dict[ImportedCard, Place] = {}
        for table in tables:
            rearrange(table, self.headers, file)
            _TableReader(self, file, table, seen).read()
        if not file.rows and not file.faults:
            file.add_fault(Place(file.name), "no_cards", "The file holds no cards.")
        file.faults.sort(key=lambda fault: (fault.place.sheet, fault.place.row or 0))
        return file

    def _tables(self, file: CardFile, data: bytes, encoding: str | None) -> list[RawTable]:
        finder = TableFinder(file, self.headers, self.identities.knows)
        if data.startswith(ZIP_SIGNATURE):
            return finder.in_workbook(data)
        file.encodings = encoding_choices(data, encoding)
        text, notices = CARD_FILE.decode(data, encoding)
        file.notices += notices
        text, name = text.lstrip("\ufeff"), file.name.lower()
        if name.endswith((".yaml", ".yml")):
            return [self._json_table(file, parse_yaml(text))]
        if _JSON_START.match(text) or (name.endswith(".json") and text.strip()):
            return [self._json_table(file, parse_json(text, file))]
        return finder.in_text(CARD_FILE.tidy(text))

    def _json_table(self, file: CardFile, document: Any) -> RawTable:
        is_ours = isinstance(document, dict) and "pool_hash" in document and "cards" in document
        if is_ours and (game := document.get("game")) not in (None, self.dialect.game.slug):
            message = f"These cards are of another game, {quoted(game)}. Import them into that one."
            raise InputError("wrong_game", message)
        file.is_json = True
        if isinstance(document, dict) and "cards" in document:
            file.origin = _read_origin(document.pop(EXPORTED_FROM, {}))
        if is_ours:
            take_extra_members(document, file)
        if is_ours and isinstance(document.get("format"), dict):
            _check_format(document["format"])
            file.format, document = document["format"], document["cards"]
        return CardFinder(file, self.headers, self.identities.knows).table(document)


def _read_origin(value: Any) -> ExportOrigin:
    try:
        check_storable(value)
        return msgspec.convert(value, ExportOrigin)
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


class _TableReader:
    """Turns a table's records into typed rows, with a fault for each unusable cell."""

    def __init__(
        self, context: _FileReader, file: CardFile, table: RawTable, seen: dict[ImportedCard, Place]
    ) -> None:
        self._context, self._file, self._table, self._seen = context, file, table, seen
        self._marks = GapMarks(table, context.headers, context.pool, file)
        columns = match_columns(table, context.headers, context.values)
        listed = {column.header for column in file.columns}
        file.columns += [column for column in columns.values() if column.header not in listed]
        self._fields = {header: column.field for header, column in columns.items() if column.field}
        self._columns = set(self._fields.values())
        self._covered = context.dialect.fields_given_by(self._columns)
        self._said = sorted((f, h) for h, f in self._fields.items() if f not in IDENTITY_FIELDS)
        self._our_headers = {h for h, f in self._fields.items() if f in ("sources", EXPORTED_FROM)}
        self._has_text = {header for header in self._fields if header_key(header) == "text"}
        self._read_only_text = next(
            (h for h, c in columns.items() if c.read_only and header_key(h) == "text"), ""
        )

    def read(self) -> None:
        table, dialect = self._table, self._context.dialect
        if not self._file.is_json and (faults := column_faults(self._fields, table.place, dialect)):
            self._file.faults += faults
            return
        for record in table.records:
            cells, headers, is_whole = self._cells(record)
            try:
                row = self._row(record, cells, headers, is_whole)
            except CellError as error:
                fields = [error.field] if isinstance(error, FieldError) else ["id", "slug", "name"]
                header = next((headers[field] for field in fields if field in headers), "")
                self._file.add_fault(record.place_of(header), error.code, error.cause)
            else:
                self._marks.set_sources(record, row)
                self._context.values.note_unknown_words(row, self._file)
                self._file.rows.append(row)

    def _cells(self, record: RawCard) -> tuple[Values, dict[str, str], bool]:
        """Return the values by field, their headers, and whether every cell could be read."""
        given = {h: self._fields[h] for h in record.cells if h in self._fields}
        faults = len(self._file.faults)
        if self._file.is_json:
            self._file.faults += clashes(given, record.place, self._context.dialect)
        cells, headers = {}, {}
        for header, field in given.items():
            try:
                for part, raw in self._parts(field, record.cells[header], record):
                    if (value := self._context.values.cells.read(part, raw)) is not EMPTY:
                        cells[part], headers[part] = value, header
            except CellError as error:
                self._file.add_fault(record.place_of(header), error.code, error.cause)
        return cells, headers, faults == len(self._file.faults)

    def _parts(self, field: str, raw: Any, record: RawCard) -> Iterator[tuple[str, Any]]:
        dialect = self._context.dialect
        if pair := dialect.pairs.get(field):
            yield from zip(pair, self._context.values.split(field, raw), strict=True)
        elif not any(header in record.cells for header in self._our_headers):
            yield field, raw
        elif self._file.is_json:
            yield field, exact(raw) if field in dialect.texts or field in dialect.lists else raw
        else:
            is_text = field in dialect.texts and isinstance(raw, str) and raw not in MARKS
            yield field, ExactText(raw) if is_text else raw

    def _row(self, record: RawCard, cells: Values, headers: dict[str, str], whole: bool) -> CardRow:
        reader, sources = self._context.values, cells.pop("sources", None)
        digest: str = cells.pop(EXPORTED_FROM, "")
        is_ours = sources is not None or bool(digest)
        row = ReadRow(record, cells, headers, self._columns, is_ours)
        naming = reader.naming(row, _naming(row))
        subject, name = self._context.identities.identify(naming)
        self._check_first_mention(subject, record.place)
        if whole and not cells and not IDENTITY_FIELDS.issuperset(self._columns):
            self._check_says_something(subject, record)
        values = reader.values(row, subject)
        if headers.get("free_text") in self._has_text and _is_generated(values, subject):
            del values["free_text"]
        self._note_edited_text(record, subject)
        self._note_once(reader.surprises(row, values, subject))
        if name:
            values["name"] = name
        subject.values |= values
        if subject.card is None and subject.values["token"]:
            values["token"] = True
        own_id = naming.id or naming.key or ("" if naming.slug == subject.slug else naming.slug)
        return CardRow(
            record.place,
            subject.slug,
            subject.name,
            subject.card is None,
            values,
            sources or {},
            headers,
            own_id,
            self._file.origin.cards.get(subject.slug or "", digest),
            naming.name or name or "",
            self._digest(record),
            self._covered,
        )

    def _digest(self, record: RawCard) -> str:
        cells = [(field, record.cells.get(header, "")) for field, header in self._said]
        return hashlib.blake2b(ascii([record.heading, cells]).encode(), digest_size=8).hexdigest()

    def _check_first_mention(self, subject: ImportedCard, place: Place) -> None:
        first = self._seen.setdefault(subject, place)
        if first is not place:
            sheet = f" of sheet {quoted(first.sheet)}" if first.sheet != place.sheet else ""
            cause = f"{subject.name} is already on row {first.row}{sheet}. Keep one row a card."
            raise CellError(cause, "duplicate_card")

    def _check_says_something(self, subject: ImportedCard, record: RawCard) -> None:
        """Refuse a lone unknown name, so that a footnote or a heading does not become a card."""
        if subject.card is None and len(record.cells) == 1 and not self._file.is_json:
            raise CellError(
                f"{quoted(subject.name)} is no known card, and its row says nothing else. "
                "Give a new card its type, or delete the row.",
                "unknown_card",
            )

    def _note_edited_text(self, record: RawCard, subject: ImportedCard) -> None:
        text = record.cells.get(self._read_only_text)
        if subject.card and isinstance(text, str) and text.split() != subject.card.text.split():
            self._note_once([(_EDITED_TEXT, _EDITED_TEXT.format(subject.name))])

    def _note_once(self, notices: Iterable[tuple[str, str]]) -> None:
        """Add each notice once a file, for the first card that shows it."""
        for key, notice in notices:
            if key not in self._file.noted:
                self._file.noted.add(key)
                self._file.notices.append(notice)


def _naming(row: ReadRow) -> RowIdentity:
    """Take the name, slug and id out of the row's cells."""
    name, slug, own_id = (row.cells.pop(field, "") for field in ("name", "slug", "id"))
    key = row.record.key and read_label(row.record.key)
    return RowIdentity(name, slug, own_id, key, None, row.is_ours)


def _is_generated(values: Values, subject: ImportedCard) -> bool:
    """Return whether a wording is our own `text`, from a file that has lost its `sources`."""
    card = subject.card
    if card is None or card.record.values["free_text"] or "free_text" not in values:
        return False
    return bool(values["free_text"] == card.text)
