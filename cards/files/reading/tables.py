"""Chooses the sheets of a card file that hold cards, and reads each into a table."""

from collections.abc import Callable
from functools import partial

from cards.files.reading import asides, limits
from cards.files.reading.dialect import Headers
from cards.files.reading.extras import take_extra_tabs
from cards.files.reading.rows import CardFile, RawTable, quoted
from cards.files.reading.sheet_headers import Row, SheetHeader, header_score
from cards.files.reading.sheet_rows import SheetTable, names_a_card, names_in
from cards.tabular.sheets import HEADER_WITHIN, Sheet, likely_delimiters

_NO_HEADER = "has no header that names cards; it was left out."
_NOTES = "is named like a sheet of notes; it was left out. If it holds cards, rename it."
_DECKLIST = "only counts cards; it was left out."
_VAGUE = (
    "has no card's type or numbers, and few known cards; it was left out. "
    "If it holds cards, put “cards” in its name."
)


class TableFinder:
    def __init__(self, file: CardFile, headers: Headers, is_card: Callable[[str], bool]) -> None:
        self._file = file
        self._headers = headers
        self._is_card = is_card

    def in_workbook(self, data: bytes) -> list[RawTable]:
        return self._tables(take_extra_tabs(limits.SHEET_READER.read_workbook(data), self._file))

    def in_text(self, text: str) -> list[RawTable]:
        delimiter = likely_delimiters(text, partial(header_score, headers=self._headers))[0]
        return self._tables([limits.SHEET_READER.read_delimited(text, delimiter)])

    def _tables(self, sheets: list[Sheet]) -> list[RawTable]:
        shown = []
        for sheet in sheets:
            header = SheetHeader(sheet, self._headers, self._names_a_card) if sheet.rows else None
            if sheet.hidden:
                self._leave_out(sheet, "is hidden; it was left out.")
                if header:
                    self._file.hidden_names |= names_in([*sheet.rows, *sheet.hidden_rows], header)
            elif header:
                shown.append((sheet, header))
        return [
            SheetTable(self._file, sheet, header, self._headers, self._is_card).read()
            for sheet, header in self._with_cards(shown)
        ]

    def _with_cards(
        self, sheets: list[tuple[Sheet, SheetHeader]]
    ) -> list[tuple[Sheet, SheetHeader]]:
        """Leave out the sheets that hold no cards. No test leaves out all that are left."""
        headers, is_card = self._headers, self._is_card
        tests: dict[str, Callable[[Sheet, SheetHeader], bool]] = {
            _NO_HEADER: self._has_header,
            _NOTES: lambda sheet, _: not asides.is_titled_as_notes(sheet, headers),
            _DECKLIST: lambda _, header: not asides.is_decklist(header),
            _VAGUE: partial(asides.plainly_holds_cards, headers=headers, is_card=is_card),
        }
        for why, passes in tests.items():
            verdicts = [(one, len(sheets) == 1 or passes(*one)) for one in sheets]
            if kept := [one for one, is_kept in verdicts if is_kept]:
                sheets = kept
                for (sheet, _), is_kept in verdicts:
                    if not is_kept:
                        self._leave_out(sheet, why)
        return sheets

    def _has_header(self, sheet: Sheet, header: SheetHeader) -> bool:
        return header.is_likely or any(map(self._names_a_card, sheet.rows[:HEADER_WITHIN]))

    def _names_a_card(self, row: Row) -> bool:
        return names_a_card(row, self._is_card)

    def _leave_out(self, sheet: Sheet, why: str) -> None:
        self._file.notices.append(f"The sheet {quoted(sheet.title)} {why}")
