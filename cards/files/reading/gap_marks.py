"""Reads which cells of a spreadsheet are still our stand-ins, and which the designer confirms.

The gaps sheet marks each such cell itself, so that deleting other columns confirms nothing.
"""

import re
from collections.abc import Mapping
from typing import Any

from cards.files.reading.cells import read_flag, read_words
from cards.files.reading.dialect import EXPORTED_FROM, Headers
from cards.files.reading.rows import CardFile, CardRow, ExactText, RawCard, RawTable, quoted
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.shipped import shipped_data
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from cards.tabular.cells import CellError, UnreadableCell
from cards.tabular.sheets import header_key
from engine.core.schema import PROPOSAL_MARK

SUFFIXES = {PROPOSAL: PROPOSAL_MARK, PARTIAL: " +?"}
# Its dagger tells a gaps sheet even after every other has been deleted.
CONFIRM_HEADER = f"confirm {PROPOSAL_MARK}"
HELP_HEADER = "How to fill in the gaps sheet"

_TEXT, _ABILITIES = "text", "abilities"
_NEVER_MARKED = (None, "slug", "id", "free_text", "sources", EXPORTED_FROM)
# Any export has these, and a designer's own sheet hardly two of them.
_EXPORT_HEADERS = {"slug", "free_text", "retired"}
# The source of a cell that is no stand-in. Like a layer's name, it is not a reserved one.
_OWN = "sheet"
_SUFFIX = re.compile(rf"(.*?\S)\s{{0,3}}(?:({PROPOSAL_MARK})|\+\?)", re.DOTALL)
# What becomes of the confirming header when a file is saved in an encoding without daggers.
_DAMAGED_HEADER = re.compile(r"confirm[^A-Za-z0-9]*")
_LOST_MARKS = (
    "This gaps sheet has lost every †, so its proposals cannot be told from your values. Save it "
    "as XLSX or as UTF-8. If you deleted them all to confirm them, name this column "
    f"“{CONFIRM_HEADER}” again."
)
_LOST_SOURCES = (
    "This is an export without its `sources`, so the proposals that it repeats stay proposals. "
    "The gaps sheet can confirm them."
)
_CLEARED_SOURCES = (
    f"Every `sources` cell is empty, which confirms nothing. Type yes under “{CONFIRM_HEADER}”."
)


class GapMarks:
    """Takes the marks and the confirming column out of a table, to give its rows their sources."""

    def __init__(
        self, table: RawTable, headers: Headers, pool: ResolvedPool, file: CardFile
    ) -> None:
        self._headers, self._pool, self._file = headers, pool, file
        self._fields = {header: headers.field(header) for header in table.headers}
        spelt = {header.lower(): header for header in table.headers}
        self._text_header = spelt.get(_TEXT, "")
        self._is_gaps_sheet = not file.is_json and (
            CONFIRM_HEADER in spelt or any(map(self._marks_a_stand_in, table.records))
        )
        is_export = not file.is_json and len(_EXPORT_HEADERS.intersection(spelt)) > 1
        self._has_lost_sources = (
            is_export
            and not self._is_gaps_sheet
            and {"sources", EXPORTED_FROM}.isdisjoint(self._fields.values())
        )
        # By each record's id: the source that each header's mark gives, and the confirming cell.
        self._marks: dict[int, dict[str, str]] = {}
        self._confirming: dict[int, Any] = {}
        self._confirm_header = ""
        self._empty_sources_confirm = False
        if self._is_gaps_sheet:
            self._take_marks(table)
        elif is_export and (header := next(filter(_DAMAGED_HEADER.fullmatch, table.headers), "")):
            file.add_fault(table.place.in_column(header), "bad_value", _LOST_MARKS)
            table.records = []

    def set_sources(self, record: RawCard, row: CardRow) -> None:
        """Make a row's sources say which of its cells are stand-ins."""
        if self._is_gaps_sheet:
            marks = self._marks[id(record)]
            marked = {f: marks[header] for f, header in row.headers.items() if header in marks}
            confirmed = self._confirmed(record, row)
            self._set(row, {f: s for f, s in marked.items() if s != PROPOSAL or f not in confirmed})
        elif self._has_lost_sources and (repeated := self._repeated_stand_ins(row)):
            self._set(row, repeated)
            self._note(_LOST_SOURCES)

    def _set(self, row: CardRow, stand_ins: dict[str, str]) -> None:
        if row.is_new and not (row.sources or stand_ins):
            return
        for field, value in row.values.items():
            source = row.sources.get(field, UNKNOWN if value is None else _OWN)
            row.sources[field] = stand_ins.get(field, _OWN if source in SUFFIXES else source)

    def _take_marks(self, table: RawTable) -> None:
        confirming = (h for h in table.headers if header_key(h) == header_key(CONFIRM_HEADER))
        self._confirm_header = next(confirming, "")
        table.headers = [header for header in table.headers if header != self._confirm_header]
        for record in table.records:
            self._confirming[id(record)] = record.cells.pop(self._confirm_header, "")
            marked = self._marked_cells(record)
            self._marks[id(record)] = {header: source for header, (_, source) in marked.items()}
            record.cells |= {header: value for header, (value, _) in marked.items()}
            if self._text_lost_its_marks(record):
                del record.cells[self._text_header]
                self._marks[id(record)].pop(self._header_of(_ABILITIES), None)
        if sources := self._header_of("sources"):
            # Clearing a column is one way to delete it.
            is_cleared = not any(sources in record.cells for record in table.records)
            self._empty_sources_confirm = not is_cleared or len(table.records) == 1
            if table.records and not self._empty_sources_confirm:
                self._note(_CLEARED_SOURCES)

    def _marked_cells(self, record: RawCard) -> dict[str, tuple[str, str]]:
        """Return by header each marked cell's bare value, and the source that its mark means."""
        return {
            header: (found[1].replace("\xa0", " "), PROPOSAL if found[2] else PARTIAL)
            for header, cell in record.cells.items()
            if isinstance(cell, str) and cell.endswith((PROPOSAL_MARK, "+?"))
            if self._fields.get(header) not in _NEVER_MARKED and not isinstance(cell, ExactText)
            if (found := _SUFFIX.fullmatch(cell))
        }

    def _marks_a_stand_in(self, record: RawCard) -> bool:
        """Return whether a mark stands where we have a stand-in. Elsewhere, it may be just text."""
        if not (marked := self._marked_cells(record)):
            return False
        card = self._card_of(record.cells | {h: value for h, (value, _) in marked.items()})
        return any(
            source == PROPOSAL == version.sources.get(self._fields[header] or "")
            or (source == PARTIAL and _known_part(version, self._fields[header] or "") is not None)
            for version in self._versions(card.slug if card else None)
            for header, (_, source) in marked.items()
        )

    def _text_lost_its_marks(self, record: RawCard) -> bool:
        """Return whether a row confirms its abilities by deleting the daggers in their words."""
        text, card = record.cells.get(self._text_header), self._card_of(record.cells)
        if not (card and isinstance(text, str)) or self._headers.is_mapped(_TEXT):
            return False
        bare = card.text.replace(PROPOSAL_MARK, "")
        return bare != card.text and text.split() == bare.split()

    def _card_of(self, cells: Mapping[str, Any]) -> PoolCard | None:
        slug, name = (str(cells.get(self._header_of(field), "")) for field in ("slug", "name"))
        return self._pool.cards.get(slug) or self._pool.find(name)

    def _confirmed(self, record: RawCard, row: CardRow) -> set[str]:
        """Return the fields that a row confirms whether or not they still have their marks."""
        if self._empty_sources_confirm and self._header_of("sources") not in record.cells:
            return set(row.headers)
        try:
            return self._named_fields(self._confirming[id(record)], row)
        except CellError as error:
            self._file.add_fault(record.place_of(self._confirm_header), error.code, error.cause)
            return set()

    def _named_fields(self, cell: Any, row: CardRow) -> set[str]:
        if isinstance(cell, UnreadableCell):
            raise CellError(cell.cause, cell.code)
        try:
            return set(row.headers) if cell.lower() == "all" or read_flag(cell or "no") else set()
        except CellError:
            fields = {word: self._field_called(word) for word in read_words(cell)}
        if odd := next((word for word, field in fields.items() if field not in row.headers), None):
            raise CellError(
                f"{quoted(odd)} is no filled column of this row. Type yes to confirm the whole "
                "row, or name its columns with commas between."
            )
        return set(fields.values())

    def _field_called(self, word: str) -> str:
        field = self._headers.field(word) or ""
        # A wording is never a proposal, so "text" means the abilities that it puts into words.
        return _ABILITIES if field == "free_text" else field

    def _repeated_stand_ins(self, row: CardRow) -> dict[str, str]:
        repeated = {}
        for card in self._versions(row.slug):
            for field, value in row.values.items():
                if card.sources.get(field) == PROPOSAL and value == card.values[field]:
                    repeated[field] = PROPOSAL
                elif value is not None and value == _known_part(card, field):
                    repeated[field] = PARTIAL
        return repeated

    def _versions(self, slug: str | None) -> list[PoolCard]:
        """Return a card as it ships and as it is now."""
        pools = (shipped_data(self._pool.game.slug).pool, self._pool)
        return [pool.cards[slug] for pool in pools if slug and slug in pool.cards]

    def _header_of(self, field: str) -> str:
        return next((header for header, meant in self._fields.items() if meant == field), "")

    def _note(self, notice: str) -> None:
        if notice not in self._file.notices:
            self._file.notices.append(notice)


def _known_part(card: PoolCard, field: str) -> Any:
    is_partial = card.sources.get(field) == PARTIAL
    return card.values[field] if is_partial else card.record.known_parts.get(field)
