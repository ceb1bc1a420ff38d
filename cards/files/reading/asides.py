"""Tells the rows and sheets that designers keep among their cards: comments, sums and notes."""

import re
from collections.abc import Callable, Iterable, Mapping

from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.sheet_headers import Row, SheetHeader
from cards.tabular.cells import ERROR_VALUE, UnreadableCell
from cards.tabular.sheets import Sheet, SheetCell, bare_header_key

_RULE = re.compile(r":?[-=]{3,}:?|```\w*")
_COMMENT = re.compile(r"//|/\*|<!--|#|-- ?[^\W\d]|[-=*~—]{2,} .* [-=*~—]{2,}$")
_NUMBERED_NAME = re.compile(r"#\d")
_WORD = re.compile(r"[^\W\d_]+")
_SUM = re.compile(
    r"(sub)?totals?|sums?|averages?|avg|mean|median|min(imum)?|max(imum)?|count|number|summary"
    r"|gesamt|summe|durchschnitt|moyenne|promedio|ø|σ"
)
_SUM_FILLER = re.compile(r"grand|sub|of|all|per|the|in|by|set|deck|cards?|copies|unique")
_CARD_COUNT = re.compile(r"\d+ (\w+ )?cards?( in)?( total| all)?", re.IGNORECASE)
_NOTES_TITLE = re.compile(
    r"\W*(\w+ )?(glossary|keywords?|terms|definitions|notes?|read ?me|instructions|help|legend|key"
    r"|rules|rulings|faq|change ?log|history|look-?ups?|drop-?downs?|validation|settings|config"
    r"|to-?do|tasks|credits|artists|icons|symbols)( \w+)?\W*",
    re.IGNORECASE,
)
_CARDS_TITLE = re.compile(r"card|token", re.IGNORECASE)
_COUNT_HEADERS = {"count", "qty", "quantity", "copies", "amount"}
# A glossary or a list of tasks has these columns too.
_VAGUE_FIELDS = {*IDENTITY_FIELDS, "type", "free_text", "keywords"}


class Asides:
    """Judges the rows of one sheet. `own` is by column what was typed into a row."""

    def __init__(
        self, sheet: Sheet, header: SheetHeader, headers: Headers, is_card: Callable[[str], bool]
    ) -> None:
        self._headers, self._is_card = headers, is_card
        self._body = [row for row in sheet.rows if row.number > header.rows[-1].number]
        self._naming = header.column_of("name", "slug", "id")
        self._names = header.column_of("name")
        # Our own export has its slug first, and does not escape a name that starts with //.
        self._is_ours = not header.fields.isdisjoint({"sources", "exported_from"})
        self._hashed: dict[int, bool] = {}

    def is_rule(self, own: Mapping[int, SheetCell]) -> bool:
        return all(_RULE.fullmatch(str(cell)) for cell in own.values())

    def is_comment(self, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row starts with a comment's mark, or its name does."""
        columns = [min(own)]
        if self._naming is not None and self._naming in own and not self._is_ours:
            columns.append(self._naming)
        return any(self._is_marked(column, own[column]) for column in columns)

    def _is_marked(self, column: int, cell: SheetCell) -> bool:
        if not isinstance(cell, str) or not _COMMENT.match(cell[:200]) or ERROR_VALUE.match(cell):
            return False
        if column == self._names:
            return not _NUMBERED_NAME.match(cell)
        return cell[0] != "#" or cell[1:2] in ("", " ") or not self._is_hashed(column)

    def _is_hashed(self, column: int) -> bool:
        """Return whether # is how a column writes its values, such as numbers, colours or tags."""
        if column not in self._hashed:
            cells = [str(cell) for row in self._body if (cell := row.cell(column))]
            plain = sum(not cell.startswith("#") for cell in cells)
            self._hashed[column] = not any(map(str.isdigit, cells)) and 2 * plain < len(cells)
        return self._hashed[column]

    def is_summary(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row sums up others, by its label or else by its formulas."""
        words = [cell for cell in own.values() if isinstance(cell, str) and _WORD.search(cell)]
        name = row.cell(self._naming)
        if row.summaries and (not name or own.keys() - {self._naming} <= row.summaries):
            return not self._is_card(str(name))
        words = [word for word in words if not ERROR_VALUE.match(word)]
        if not words or not all(map(self._is_sum_label, words)):
            return False
        return isinstance(name, UnreadableCell) or not self._is_card(name)

    def _is_sum_label(self, cell: str) -> bool:
        """Return whether a cell is like "Total", "Average attack" or "12 cards"."""
        words = _WORD.findall(cell[:80].casefold())
        if not any(map(_SUM.fullmatch, words)):
            return bool(_CARD_COUNT.fullmatch(cell[:80]))
        rest = (w for w in words if not _SUM.fullmatch(w) and not _SUM_FILLER.fullmatch(w))
        is_heading = self._headers.dialect.is_heading
        return cell.endswith(":") or all(self._headers.field(w) or is_heading(w) for w in rest)


def is_titled_as_notes(sheet: Sheet, headers: Headers) -> bool:
    """Return whether a sheet's name is like Glossary or Change log."""
    is_cards = _CARDS_TITLE.search(sheet.title) or headers.dialect.is_heading(sheet.title)
    return not is_cards and bool(_NOTES_TITLE.fullmatch(sheet.title[:80]))


def is_decklist(header: SheetHeader) -> bool:
    """Return whether a sheet only counts cards."""
    keys = {bare_header_key(str(cell)) for row in header.rows for cell in row.filled}
    return header.fields <= IDENTITY_FIELDS and not keys.isdisjoint(_COUNT_HEADERS)


def plainly_holds_cards(
    sheet: Sheet, header: SheetHeader, headers: Headers, is_card: Callable[[str], bool]
) -> bool:
    """Return whether a sheet's name, columns or rows set it apart from a list of terms."""
    if _CARDS_TITLE.search(sheet.title) or headers.dialect.is_heading(sheet.title):
        return True
    if header.fields - _VAGUE_FIELDS:
        return True
    body = [row for row in sheet.rows if row.number > header.rows[-1].number and row.filled][:200]
    naming, typing = header.column_of("name", "slug", "id"), header.column_of("type")
    types = (str(row.cell(typing) or row.filled[0]) for row in body)
    return _half(is_card(str(row.cell(naming))) for row in body) or any(
        headers.dialect.is_heading(cell.partition(" —")[0]) for cell in types
    )


def _half(answers: Iterable[bool]) -> bool:
    given = list(answers)
    return any(given) and 2 * sum(given) >= len(given)
