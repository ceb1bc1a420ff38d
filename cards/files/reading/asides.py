"""Tells the rows that designers keep among their cards: comments, rules, hints and sums."""

import re
from collections.abc import Callable, Mapping, Set
from itertools import starmap

from cards.files.reading.dialect import Headers
from cards.files.reading.sheet_headers import Row, SheetHeader
from cards.tabular.cells import ERROR_VALUE, MARKS, UnreadableCell, whole_number
from cards.tabular.sheets import SheetCell, header_key

_RULE = re.compile(r":?[-=]{3,}:?|```\w*")
_HINT = re.compile(r"\(.*\)")
_COMMENT = re.compile(r"//|/\*|<!--|#|(?:--|[;%]+) ?[^\W\d]|[-=*~—]{2,} .* [-=*~—]{2,}$")
_NOTE = re.compile(r"(?:notes?|n\.?b\.?|to-?do|comment):", re.IGNORECASE)
_NOTES_HEADER = re.compile(r".*(?:note|comment|remark)s?")
_NUMBERED_NAME = re.compile(r"#\d")
_WORD = re.compile(r"[^\W\d_]+")
_TOTAL = re.compile(
    r"(sub)?total[se]?|totaal|totalt|gesamt|(zwischen)?summe|summa|suma|somme|razem|итого|всего"
    r"|合計|合计|总计"
)
_STATISTIC = re.compile(
    r"sums?|averages?|avg|mean|median|min(imum)?|max(imum)?|count|number|summary"
    r"|std|st?dev|dev"
    r"|durchschnitt|mittelwert|moyenne|promedio|ø|σ"
)
_FILLER = re.compile(r"grand|sub|of|all|per|the|in|by|set|deck|cards?|copies|unique")
_CARD_COUNT = re.compile(r"(\d+ (\w+ )?)?cards?( in)?( total| all)?", re.IGNORECASE)


class Asides:
    """Judges the rows of one sheet. `own` is by column what was typed into a row."""

    def __init__(
        self, header: SheetHeader, headers: Headers, is_card: Callable[[str], bool]
    ) -> None:
        self._header, self._headers, self._is_card = header, headers, is_card
        self._naming = header.column_of("name", "slug", "id")
        self._names = header.column_of("name")
        # Our own export has its slug first, and does not escape a name that starts with //.
        self._is_ours = not header.fields.isdisjoint({"sources", "exported_from"})
        self._hashed: dict[int, bool] = {}

    def is_rule(self, own: Mapping[int, SheetCell]) -> bool:
        return all(_RULE.fullmatch(str(cell)) for cell in own.values())

    def is_hint(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        """Return whether the first row only says in brackets what each column takes."""
        is_first = row is self._header.body[0] and len(own) > 1
        return is_first and all(_HINT.fullmatch(str(cell)) for cell in own.values())

    def is_comment(self, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row starts with a comment's mark, or its name does."""
        columns = {min(own)}
        if self._naming is not None and self._naming in own and not self._is_ours:
            columns.add(self._naming)
        return any(self._is_marked(column, own[column]) for column in columns)

    def _is_marked(self, column: int, cell: SheetCell) -> bool:
        if not isinstance(cell, str):
            return False
        if not _COMMENT.match(cell[:200]) or ERROR_VALUE.match(cell):
            return column == self._names and bool(_NOTE.match(cell)) and not self._is_card(cell)
        if column == self._names:
            return not _NUMBERED_NAME.match(cell)
        heading = self._header.rows[-1].cell(column)
        is_prose = self._header.field_of(heading) == "free_text"
        if is_prose or _NOTES_HEADER.fullmatch(header_key(str(heading))):
            return not _WORD.search(cell)
        return cell[0] != "#" or cell[1:2] in ("", " ") or not self._is_hashed(column)

    def _is_hashed(self, column: int) -> bool:
        """Return whether # is how a column writes its values, such as numbers, colours or tags."""
        if column not in self._hashed:
            cells = [str(cell) for row in self._header.body if (cell := row.cell(column))]
            plain = sum(not cell.startswith("#") for cell in cells)
            self._hashed[column] = not any(map(str.isdigit, cells)) and 2 * plain < len(cells)
        return self._hashed[column]

    def is_summary(self, row: Row, own: Mapping[int, SheetCell], read: Set[int]) -> bool:
        """Return whether a row sums up others, by its formulas, its label or its numbers.

        Beside a name, words speak for a card only in the columns that are `read`.
        """
        name = row.cell(self._naming)
        if isinstance(name, str) and _TOTAL.fullmatch(name.casefold().rstrip(":")):
            return not self._is_card(name)
        if row.summaries and (not name or own.keys() - {self._naming} <= row.summaries):
            return not self._is_card(str(name))
        cells = (cell for n, cell in own.items() if n in read or not name)
        texts = (cell for cell in cells if isinstance(cell, str) and _WORD.search(cell))
        labels = (text for text in texts if not ERROR_VALUE.match(text))
        if (first := next(labels, None)) is None:
            is_unlabelled = not name and row is self._header.body[-1]
            return is_unlabelled and all(starmap(self._is_sum_of_column, own.items()))
        if not (self._is_sum_label(first) and all(map(self._is_sum_label, labels))):
            return False
        return isinstance(name, UnreadableCell) or not self._is_card(name)

    def _is_sum_of_column(self, column: int, total: SheetCell) -> bool:
        cells = (str(row.cell(column)) for row in self._header.body[:-1])
        numbers = [whole_number(cell) for cell in cells if cell and cell not in MARKS]
        is_countable = len(numbers) > 1 and None not in numbers
        return is_countable and whole_number(str(total)) == sum(filter(None, numbers))

    def _is_sum_label(self, cell: str) -> bool:
        """Return whether a cell is like "Total whales", "Average attack" or "12 cards"."""
        words = _WORD.findall(cell[:80].casefold())
        if len(words) < 4 and any(map(_TOTAL.fullmatch, words[:1] + words[-1:])):
            return True
        sums = [word for word in words if _TOTAL.fullmatch(word) or _STATISTIC.fullmatch(word)]
        if not sums:
            return bool(_CARD_COUNT.fullmatch(cell[:80]))
        rest = (word for word in words if word not in sums and not _FILLER.fullmatch(word))
        is_heading = self._headers.dialect.is_heading
        return cell.endswith(":") or all(self._headers.field(w) or is_heading(w) for w in rest)
