"""Chooses the sheets of a card file that hold cards, and reads each into a table."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from cards.files.reading import limits
from cards.files.reading.columns import lists_changes
from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.extras import take_extra_tabs
from cards.files.reading.rows import CardFile, RawTable, quoted
from cards.files.reading.sheet_headers import Row, SheetHeader, header_score
from cards.files.reading.sheet_rows import SheetTable, names_a_card, names_in
from cards.tabular.sheets import HEADER_WITHIN, Sheet, likely_delimiters

_HIDDEN = "is hidden; it was left out."
_NO_HEADER = "has no header that names cards; it was left out."
_RENAME = "it was left out. If it holds cards, end its name with “cards”."
_NOTES = f"is named like a sheet of notes; {_RENAME}"
_SHELVED = "is named like a sheet of cut or old cards; it was left out. Rename it to import it."
_GLOSSARY = f"explains keywords or types; {_RENAME}"
_ONLY_NAMES = f"only lists or counts cards; {_RENAME}"
_VAGUE = f"has no card's type or numbers, and few known cards; {_RENAME}"

_NOTES_TITLE = re.compile(
    r"\W*(?P<before>(?:\w+ ){0,2}?)(?:glossary|keywords?|mechanics|terms|definitions|types|notes?"
    r"|read ?me|instructions|help|legend|key|rules|rulings|faq|(?:change ?)?log|changes|history"
    r"|look-?ups?|drop-?downs?|validation|settings|config|to-?do|tasks|feedback|budget|credits"
    r"|artists|icons|symbols)(?P<after> \w+)?\W*",
    re.IGNORECASE,
)
_SHELVED_TITLE = re.compile(
    r"\W*(?:cuts?|removed|scrapped|rejected|deprecated|unused|old|archived?|graveyard|backup"
    r"|template)(?: cards)?[\W\d]*|copy of .*",
    re.IGNORECASE,
)
_CARDS_TITLE = re.compile(r"(?:card|token)s?(?: ?(?:list|pool|data|database))?[\W\dv]*$", re.I)
_COUNT_HEADERS = {"count", "qty", "quantity", "copies", "amount"}
# A glossary, a list of families or a list of tasks has these columns too.
_VAGUE_FIELDS = {*IDENTITY_FIELDS, "type", "free_text", "keywords"}
_SAMPLED_ROWS = 200


class TableFinder:
    def __init__(self, file: CardFile, headers: Headers, is_card: Callable[[str], bool]) -> None:
        self._file = file
        self._headers = headers
        self._is_card = is_card

    def in_workbook(self, data: bytes) -> list[RawTable]:
        sheets = limits.SHEET_READER.read_workbook(data)
        for sheet in sheets:
            if sheet.hidden:
                self._leave_out(sheet, _HIDDEN)
            if sheet.hidden and sheet.rows:
                header = self._header_of(sheet)
                rows = [*sheet.rows, *sheet.hidden_rows]
                self._file.hidden_tabs[sheet.title] = names_in(rows, header)
        shown = [sheet for sheet in sheets if not sheet.hidden]
        return self._tables(take_extra_tabs(shown, self._file))

    def in_text(self, text: str) -> list[RawTable]:
        delimiter = likely_delimiters(text, partial(header_score, headers=self._headers))[0]
        return self._tables([limits.SHEET_READER.read_delimited(text, delimiter)])

    def _tables(self, sheets: list[Sheet]) -> list[RawTable]:
        return [
            SheetTable(self._file, header, self._headers, self._is_card).read()
            for header in self._with_cards([self._header_of(one) for one in sheets if one.rows])
        ]

    def _header_of(self, sheet: Sheet) -> SheetHeader:
        return SheetHeader(sheet, self._headers, self._names_a_card)

    def _with_cards(self, sheets: list[SheetHeader]) -> list[SheetHeader]:
        """Leave out the sheets that hold no cards. No test leaves out all that are left."""
        if len(sheets) < 2:
            return sheets
        uncounted = [one for one in sheets if one.keys.isdisjoint(_COUNT_HEADERS)]
        defined = {name for one in uncounted for name in names_in(one.body, one)}
        tests: dict[str, Callable[[SheetHeader], bool]] = {
            _NO_HEADER: self._lacks_header,
            _SHELVED: lambda one: bool(_SHELVED_TITLE.fullmatch(one.sheet.title[:80])),
            _NOTES: self._is_titled_as_notes,
            _GLOSSARY: partial(self._is_glossary, used=set().union(*map(_terms_used, sheets))),
            _ONLY_NAMES: partial(self._only_lists_cards, defined=defined),
            _VAGUE: self._is_vague,
        }
        for why, fails in tests.items():
            is_for_all = why in (_NO_HEADER, _SHELVED)
            judged = (one for one in sheets if is_for_all or not _is_titled_as_cards(one))
            if len(failed := dict.fromkeys(filter(fails, judged))) < len(sheets):
                sheets = [one for one in sheets if one not in failed]
                for one in failed:
                    self._leave_out(one.sheet, why)
        return sheets

    def _lacks_header(self, header: SheetHeader) -> bool:
        """Return whether no column names cards, nor looks as if it would once it is mapped."""
        dialect = self._headers.dialect
        telling = {*IDENTITY_FIELDS, *dialect.numbers, *dialect.telling} - {"keywords"}
        if header.is_likely and not header.fields.isdisjoint(telling):
            return False
        return not any(map(self._names_a_card, header.sheet.rows[:HEADER_WITHIN]))

    def _is_titled_as_notes(self, header: SheetHeader) -> bool:
        """Return whether a sheet is named like Glossary. Natural history may still hold cards."""
        found = _NOTES_TITLE.fullmatch(header.sheet.title[:80])
        if not found or not (found["before"] or found["after"]):
            return bool(found)
        return header.fields <= _VAGUE_FIELDS and not self._gives_types(header)

    def _is_glossary(self, header: SheetHeader, used: set[str]) -> bool:
        """Return whether a sheet's rows are named for the game's terms, or the workbook's own."""
        dialect = self._headers.dialect
        return header.fields <= _VAGUE_FIELDS and _half(
            (dialect.is_keyword(name) or dialect.is_heading(name) or name.casefold() in used)
            and not self._is_card(name)
            for name in _sampled_names(header)
        )

    def _only_lists_cards(self, header: SheetHeader, defined: set[str]) -> bool:
        """Return whether a sheet gives no field, or counts the cards of other sheets."""
        if header.fields <= IDENTITY_FIELDS:
            return bool(header.fields) and not lists_changes(header.keys)
        is_counted = not header.keys.isdisjoint(_COUNT_HEADERS)
        return is_counted and _half(name in defined for name in _sampled_names(header))

    def _is_vague(self, header: SheetHeader) -> bool:
        """Return whether nothing in a sheet's name, columns or rows sets it apart from a list."""
        if self._headers.dialect.is_heading(header.sheet.title) or header.fields - _VAGUE_FIELDS:
            return False
        return not (self._gives_types(header) or _half(map(self._is_card, _sampled_names(header))))

    def _gives_types(self, header: SheetHeader) -> bool:
        typing = header.column_of("type")
        rows = (row for row in header.body[:_SAMPLED_ROWS] if row.filled)
        types = (row.cell(typing) if len(row.filled) > 1 else row.filled[0] for row in rows)
        return any(self._headers.dialect.is_heading(str(one).partition(" —")[0]) for one in types)

    def _names_a_card(self, row: Row) -> bool:
        return names_a_card(row, self._is_card)

    def _leave_out(self, sheet: Sheet, why: str) -> None:
        self._file.notices.append(f"The sheet {quoted(sheet.title)} {why}")


def _is_titled_as_cards(header: SheetHeader) -> bool:
    return bool(_CARDS_TITLE.search(header.sheet.title[-80:]))


def _sampled_names(header: SheetHeader) -> list[str]:
    """Return the names of the first rows, without the lone cells that are headings."""
    naming = header.column_of("name", "slug", "id")
    rows = (row for row in header.body[:_SAMPLED_ROWS] if len(row.filled) > 1)
    return [str(name) for row in rows if (name := row.cell(naming))]


def _terms_used(header: SheetHeader) -> set[str]:
    columns = [header.column_of(field) for field in ("keywords", "abilities", "traits")]
    cells = (str(row.cell(n)) for row in header.body[:_SAMPLED_ROWS] for n in columns)
    return {word.strip().casefold() for cell in cells for word in re.split("[,;]", cell[:200])}


def _half(answers: Iterable[bool]) -> bool:
    given = list(answers)
    return any(given) and 2 * sum(given) >= len(given)
