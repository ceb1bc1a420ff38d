"""Tells the rows that designers keep among their cards: comments, rules, hints and sums."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import pairwise, starmap

from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.sheet_headers import Row, SheetHeader
from cards.tabular.cells import ERROR_VALUE, MARKS, TICKED, UnreadableCell, whole_number
from cards.tabular.sheets import SheetCell, header_key
from cards.tabular.strike_rules import CUT

TICKS = {*TICKED, "x", "y", "yes"}
_RULE = re.compile(r":?[-=]{3,}:?|```\w*")
_HINT = re.compile(r"\(.*\)")
_COMMENT = re.compile(r"//|/\*|<!--|#|(?:--|[;%]+) ?[^\W\d]|[-=*~—]{2,} .* [-=*~—]{2,}$")
_NOTE = re.compile(
    r"(?:notes?|n\.?b\.?|to-?do|comment|example):|e\.g\. |\(?(?:example|sample)(?: row)?\)?$",
    re.IGNORECASE,
)
_NOTES_HEADER = re.compile(r".*(?:note|comment|remark)s?")
_CAPTION = re.compile(r"[*†].*|.*:|(?:last )?(?:updated|edited)\b.*|(?:\S+ ){5}.*", re.IGNORECASE)
_LEGEND = re.compile(r"(?:legend|key|glossary|keywords?|terms?|mechanics?|notes):?", re.IGNORECASE)
_STATUS_HEADERS = ("status", "state", "stage")
_NUMBERED_NAME = re.compile(r"#\d")
_WORD = re.compile(r"[^\W\d_]+")
_TOTAL = re.compile(
    r"(sub)?total[se]?|totaal|totalt|gesamt|(zwischen)?summe|summa|suma|somme|razem|итого|всего"
    r"|合計|合计|总计"
)
_STATISTIC = re.compile(
    r"sums?|averages?|avg|mean|median|min(imum)?|max(imum)?|count|number|summary|overall|all"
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
        self._hashed: dict[int, bool] = {}
        self._legend = set(self._legend_rows())
        unread = {
            n: str(cell)
            for n, cell in header.rows[-1].own.items()
            if not header.is_known(str(cell))
        }
        self._statuses = [n for n, cell in unread.items() if header_key(cell) in _STATUS_HEADERS]
        self._cut_boxes = [n for n, cell in unread.items() if CUT.fullmatch(cell[:40])]

    def _legend_rows(self) -> Iterator[int]:
        """Yield the rows of each legend: a narrow block below a gap, with a title like Key."""
        is_open = False
        for above, row in pairwise(self._header.body):
            if row.number > above.number + 1:
                name = str(row.cell(self._naming))
                is_open = bool(_LEGEND.fullmatch(name)) and not self._is_card(name)
            if is_open := is_open and len(row.own) <= 2:
                yield row.number

    def is_caption(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row is part of a legend, or only a section's title or a footnote."""
        if row.number in self._legend:
            return True
        if own.keys() != {self._names} or self._header.fields <= IDENTITY_FIELDS:
            return False
        name = str(row.cell(self._names))[:200]
        return bool(name.isupper() or _CAPTION.fullmatch(name)) and not self._is_card(name)

    def is_cut(self, row: Row) -> bool:
        """Return whether a row's status is Cut, or it has a tick under Cut."""
        has_status = any(CUT.fullmatch(str(row.cell(n))[:40]) for n in self._statuses)
        return has_status or any(str(row.cell(n)).lower() in TICKS for n in self._cut_boxes)

    def is_rule(self, own: Mapping[int, SheetCell]) -> bool:
        return all(_RULE.fullmatch(str(cell)) for cell in own.values())

    def is_hint(self, row: Row, own: Mapping[int, SheetCell]) -> bool:
        """Return whether the first row only says in brackets what each column takes."""
        is_first = row is self._header.body[0] and len(own) > 1
        return is_first and all(_HINT.fullmatch(str(cell)) for cell in own.values())

    def is_comment(self, own: Mapping[int, SheetCell]) -> bool:
        """Return whether a row starts with a comment's mark, or its name does."""
        columns = {min(own)}
        # Our own export has its slug first, and does not escape a name that starts with //.
        if self._naming is not None and self._naming in own and not self._header.is_ours:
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
        if isinstance(name, UnreadableCell):
            return True
        return not (self._is_card(name) or self._only_sounds_like_a_sum(row, name, read))

    def _only_sounds_like_a_sum(self, row: Row, name: str, read: Set[int]) -> bool:
        """Return whether a row is like Total Eclipse: set as a name, and too small for a total."""
        if not name.istitle() or self._is_plain_sum_label(name) or row.summaries:
            return False
        body = self._header.body
        at = bisect_left(body, row.number, key=lambda one: one.number)
        beside = body[at - 1] if at else body[:2][-1]
        pairs = [[whole_number(str(one.cell(n))) for one in (row, beside)] for n in read]
        are_less = [own < other for own, other in pairs if own is not None and other is not None]
        # A lone number may be a count of the cards.
        return len(are_less) > 1 and any(are_less)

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
        return self._is_plain_sum_label(cell)

    def _is_plain_sum_label(self, cell: str) -> bool:
        """Return whether a cell is a sum's label with no word that a card's name could have."""
        words = _WORD.findall(cell[:80].casefold())
        sums = [word for word in words if _TOTAL.fullmatch(word) or _STATISTIC.fullmatch(word)]
        if not sums:
            return bool(_CARD_COUNT.fullmatch(cell[:80]))
        rest = (word for word in words if word not in sums and not _FILLER.fullmatch(word))
        is_heading = self._headers.dialect.is_heading
        return cell.endswith(":") or all(self._headers.field(w) or is_heading(w) for w in rest)
