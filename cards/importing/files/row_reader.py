"""From a table's records to typed rows, with a fault for each cell that cannot be used."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cards.games.animalia.catalog import ANIMALIA
from cards.games.base import Values
from cards.importing.files.card_types import TypeLine, read_type
from cards.importing.files.cells import exact, read_label, split_stats
from cards.importing.files.columns import clashes
from cards.importing.files.fields import EMPTY, FieldReader
from cards.importing.files.headers import COST_FIELDS, IDENTITY_FIELDS, header_key
from cards.importing.files.identity import Identities, Naming, Subject
from cards.importing.files.records import CellError, Exact, Record, Table, quoted
from cards.importing.files.rows import CardFile, CardRow, Column, Fault, Place
from cards.importing.files.values import FieldError, ValueBuilder, stated_flags
from cards.releases.resolved import ResolvedPool
from cards.spreadsheets import NONE_MARKS, UNKNOWN_MARK

_TEXT_FIELDS = ("name", "family", "species", "free_text")
_LIST_FIELDS = ("traits", "keywords", "resource_types")
_MARKS = (UNKNOWN_MARK, *NONE_MARKS)
_EDITED_TEXT = "The text of {} is not what prints now. `text` is read-only: edit `free_text`."
_DIET_ALONE = (
    "The Diet was read as the whole cost, so {} no longer costs Resources. "
    "If it should, give those too."
)
_BUBBLE = re.compile(r"\[(.*?)\]")


class Reading:
    """What the files of one import share, so that later ones can refer to earlier ones."""

    def __init__(self, pool: ResolvedPool, known_ids: Mapping[str, str]) -> None:
        self.pool = pool
        self.fields = FieldReader(ANIMALIA.format_of(pool))
        self.identities = Identities(pool, known_ids)
        self.builder = ValueBuilder(pool, self.fields)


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
        self._cost_fields = [field for field in COST_FIELDS if field in self._fields.values()]
        self._only_names = IDENTITY_FIELDS.issuperset(self._fields.values())
        self._sources_header = next((h for h, f in self._fields.items() if f == "sources"), None)
        self._has_text = {h for h, field in self._fields.items() if header_key(h) == "text"}
        self._read_only_text = next(
            (h for h, c in columns.items() if c.read_only and header_key(h) == "text"), ""
        )
        self._noted: set[str] = set()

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
                self._note_unknown_words(row)
                self._file.rows.append(row)

    def _cells(self, record: Record) -> tuple[Values, dict[str, str], bool]:
        """By field: the values, and their headers. Last, whether every cell could be read."""
        given = {h: self._fields[h] for h in record.cells if h in self._fields}
        faults = len(self._file.faults)
        if self._table.is_json:
            self._file.faults += clashes(given, record.place)
        cells, headers = {}, {}
        for header, field in given.items():
            try:
                for part, raw in self._parts(field, record.cells[header], record):
                    if (value := self._reading.fields.read(part, raw)) is not EMPTY:
                        cells[part], headers[part] = value, header
            except CellError as error:
                self._fault(record.place_of(header), error)
        return cells, headers, faults == len(self._file.faults)

    def _parts(self, field: str, raw: Any, record: Record) -> Iterator[tuple[str, Any]]:
        if field == "stats":
            is_pair = isinstance(raw, str | list | int | float) and raw not in ("", *_MARKS)
            yield from zip(
                ("damage", "defense"), split_stats(raw) if is_pair else [raw] * 2, strict=True
            )
        elif self._sources_header not in record.cells:
            yield field, raw
        elif self._table.is_json:
            yield field, exact(raw) if field in _TEXT_FIELDS + _LIST_FIELDS else raw
        else:
            is_text = field in _TEXT_FIELDS and isinstance(raw, str) and raw not in _MARKS
            yield field, Exact(raw) if is_text else raw

    def _row(self, record: Record, cells: Values, headers: dict[str, str], whole: bool) -> CardRow:
        heading = read_type(record.heading) if record.heading else None
        sources = cells.pop("sources", None)
        naming = _naming(record, cells, heading, is_ours=sources is not None)
        subject, name = self._reading.identities.identify(naming)
        self._check_first_mention(subject, record.place)
        if whole and not cells and not self._only_names:
            self._check_says_something(subject, record)
        values = self._values(cells, heading, subject, naming.is_ours)
        if headers.get("free_text") in self._has_text and _is_generated(values, subject):
            del values["free_text"]
        self._note_surprises(record, values, subject)
        if name:
            values["name"] = name
        subject.values |= values
        if subject.card is None and subject.values["token"]:
            values["token"] = True
        if cost_field := next((field for field in COST_FIELDS if field in headers), None):
            headers.setdefault("cost", headers[cost_field])
        is_new = subject.card is None
        own_id = naming.id or naming.key or ("" if naming.slug == subject.slug else naming.slug)
        return CardRow(
            record.place, subject.slug, subject.name, is_new, values, sources or {}, headers, own_id
        )

    def _values(
        self, cells: Values, heading: TypeLine | None, subject: Subject, is_ours: bool
    ) -> Values:
        values = self._reading.builder.values(cells, heading, subject, self._cost_fields)
        if not is_ours:
            self._reading.builder.respell(values, subject)
        return values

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

    def _note_surprises(self, record: Record, values: Values, subject: Subject) -> None:
        """Said once a file, of the first card that shows it."""
        if subject.card is None:
            return
        text = record.cells.get(self._read_only_text)
        if isinstance(text, str) and text.split() != subject.card.text.split():
            self._note_once(_EDITED_TEXT, subject)
        if self._cost_fields == ["diet"] and values.get("cost") is not None:
            builder = self._reading.builder
            had, has = (builder.kinds_in(v["cost"]) for v in (subject.values, values))
            if "resource" in had - has:
                self._note_once(_DIET_ALONE, subject)

    def _note_once(self, notice: str, subject: Subject) -> None:
        if notice not in self._noted:
            self._noted.add(notice)
            self._file.notices.append(notice.format(subject.name))

    def _note_unknown_words(self, row: CardRow) -> None:
        fields, known = self._reading.fields, ANIMALIA.format_of(self._reading.pool).yields
        in_cost = "+".join(_BUBBLE.findall(row.values.get("cost") or "")).split("+")
        for field, symbols in (("cost", in_cost), ("yield", row.values.get("yield") or ())):
            for symbol in symbols:
                if symbol and symbol not in known and fields.symbols.is_yield(symbol):
                    self._file.unknown_yields.setdefault(symbol, row.place_of(field))
        for keyword in row.values.get("keywords") or ():
            if not fields.keywords.is_known(keyword):
                self._file.unknown_keywords.setdefault(keyword, row.place_of("keywords"))

    def _fault(self, place: Place, error: CellError) -> None:
        self._file.faults.append(Fault(place, error.code, error.cause))


def _naming(record: Record, cells: Values, heading: TypeLine | None, *, is_ours: bool) -> Naming:
    """Takes the name, slug and id out of `cells`."""
    name, slug, own_id = (cells.pop(field, "") for field in ("name", "slug", "id"))
    token = stated_flags(cells, heading).get("token")
    return Naming(name, slug, own_id, record.key and read_label(record.key), token, is_ours)


def _is_generated(values: Values, subject: Subject) -> bool:
    """Our own `text` is no designer's wording, even in a file that has lost its `sources`."""
    card = subject.card
    if card is None or card.record.values["free_text"] or "free_text" not in values:
        return False
    return bool(values["free_text"] == card.text)
