"""From a table's records to typed rows, with a fault for each cell that cannot be used."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cards.files.reading.cells import exact, read_label
from cards.files.reading.columns import clashes
from cards.files.reading.dialect import CARD_FILES, EXPORTED_FROM
from cards.files.reading.fields import EMPTY
from cards.files.reading.headers import IDENTITY_FIELDS, header_key
from cards.files.reading.identity import Identities, Naming, Subject
from cards.files.reading.records import Exact, Record, Table, quoted
from cards.files.reading.rows import CardFile, CardRow, Column, Fault, Place
from cards.files.reading.values import FieldError, Row
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK, CellError

_MARKS = (UNKNOWN_MARK, *NONE_MARKS)
_EDITED_TEXT = "The text of {} is not what prints now. `text` is read-only: edit `free_text`."


class Reading:
    """What the files of one import share, so that later ones can refer to earlier ones."""

    def __init__(self, pool: ResolvedPool, known_ids: Mapping[str, str]) -> None:
        self.pool = pool
        self.dialect = CARD_FILES.of(pool.game)
        self.values = self.dialect.reader(pool)
        self.identities = Identities(pool, known_ids)


class TableReader:
    def __init__(
        self,
        reading: Reading,
        file: CardFile,
        table: Table,
        columns: dict[str, Column],
        seen: dict[Subject, Place],
    ) -> None:
        self._reading = reading
        self._file = file
        self._table = table
        self._seen = seen
        self._fields = {header: column.field for header, column in columns.items() if column.field}
        self._columns = set(self._fields.values())
        self._only_names = IDENTITY_FIELDS.issuperset(self._fields.values())
        self._our_headers = {h for h, f in self._fields.items() if f in ("sources", EXPORTED_FROM)}
        self._has_text = {h for h, field in self._fields.items() if header_key(h) == "text"}
        self._read_only_text = next(
            (h for h, c in columns.items() if c.read_only and header_key(h) == "text"), ""
        )

    def read(self) -> None:
        for record in self._table.records:
            cells, headers, is_whole = self._cells(record)
            try:
                row = self._row(record, cells, headers, is_whole)
            except CellError as error:
                fields = [error.field] if isinstance(error, FieldError) else ["id", "slug", "name"]
                header = next((headers[field] for field in fields if field in headers), "")
                self._fault(record.place_of(header), error)
            else:
                self._reading.values.note_unknown_words(row, self._file)
                self._file.rows.append(row)

    def _cells(self, record: Record) -> tuple[Values, dict[str, str], bool]:
        """By field: the values, and their headers. Last, whether every cell could be read."""
        given = {h: self._fields[h] for h in record.cells if h in self._fields}
        faults = len(self._file.faults)
        if self._table.is_json:
            self._file.faults += clashes(given, record.place, self._reading.dialect)
        cells, headers = {}, {}
        for header, field in given.items():
            try:
                for part, raw in self._parts(field, record.cells[header], record):
                    if (value := self._reading.values.cells.read(part, raw)) is not EMPTY:
                        cells[part], headers[part] = value, header
            except CellError as error:
                self._fault(record.place_of(header), error)
        return cells, headers, faults == len(self._file.faults)

    def _parts(self, field: str, raw: Any, record: Record) -> Iterator[tuple[str, Any]]:
        dialect = self._reading.dialect
        if field in dialect.pairs:
            yield from zip(
                dialect.pairs[field], self._reading.values.split(field, raw), strict=True
            )
        elif not any(header in record.cells for header in self._our_headers):
            yield field, raw
        elif self._table.is_json:
            yield field, exact(raw) if field in dialect.texts or field in dialect.lists else raw
        else:
            is_text = field in dialect.texts and isinstance(raw, str) and raw not in _MARKS
            yield field, Exact(raw) if is_text else raw

    def _row(self, record: Record, cells: Values, headers: dict[str, str], whole: bool) -> CardRow:
        reader, sources = self._reading.values, cells.pop("sources", None)
        digest = cells.pop(EXPORTED_FROM, "")
        is_ours = sources is not None or bool(digest)
        row = Row(record, cells, headers, self._columns, is_ours)
        naming = reader.naming(row, _naming(row))
        subject, name = self._reading.identities.identify(naming)
        self._check_first_mention(subject, record.place)
        if whole and not cells and not self._only_names:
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
        is_new = subject.card is None
        own_id = naming.id or naming.key or ("" if naming.slug == subject.slug else naming.slug)
        return CardRow(
            record.place,
            subject.slug,
            subject.name,
            is_new,
            values,
            sources or {},
            headers,
            own_id,
            digest,
        )

    def _check_first_mention(self, subject: Subject, place: Place) -> None:
        first = self._seen.setdefault(subject, place)
        if first is not place:
            sheet = f" of sheet {quoted(first.sheet)}" if first.sheet != place.sheet else ""
            cause = f"{subject.name} is already on row {first.row}{sheet}. Keep one row a card."
            raise CellError(cause, "duplicate_card")

    def _check_says_something(self, subject: Subject, record: Record) -> None:
        """A footnote or a heading in the column of names must not become a card."""
        if subject.card is None and len(record.cells) == 1 and not self._table.is_json:
            raise CellError(
                f"{quoted(subject.name)} is no known card, and its row says nothing else. "
                "Give a new card its type, or delete the row.",
                "unknown_card",
            )

    def _note_edited_text(self, record: Record, subject: Subject) -> None:
        text = record.cells.get(self._read_only_text)
        if subject.card and isinstance(text, str) and text.split() != subject.card.text.split():
            self._note_once([(_EDITED_TEXT, _EDITED_TEXT.format(subject.name))])

    def _note_once(self, notices: Iterable[tuple[str, str]]) -> None:
        """Each is said of the first card that shows it."""
        for key, notice in notices:
            if key not in self._file.noted:
                self._file.noted.add(key)
                self._file.notices.append(notice)

    def _fault(self, place: Place, error: CellError) -> None:
        self._file.faults.append(Fault(place, error.code, error.cause))


def _naming(row: Row) -> Naming:
    """Takes the name, slug and id out of the row's cells."""
    name, slug, own_id = (row.cells.pop(field, "") for field in ("name", "slug", "id"))
    key = row.record.key and read_label(row.record.key)
    return Naming(name, slug, own_id, key, None, row.is_ours)


def _is_generated(values: Values, subject: Subject) -> bool:
    """Our own `text` is no designer's wording, even in a file that has lost its `sources`."""
    card = subject.card
    if card is None or card.record.values["free_text"] or "free_text" not in values:
        return False
    return bool(values["free_text"] == card.text)
