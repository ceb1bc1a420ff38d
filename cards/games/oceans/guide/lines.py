"""Turns the text of a PDF into one line for each heading, bullet or paragraph."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import median

from cards.games.oceans.guide.stat_lines import (
    MOST_WORDS,
    SENTENCE_END,
    ends_sentence,
    is_stat_part,
    is_title,
    read_stat_line,
    stops_midway,
)
from cards.names import fold

_BULLET = re.compile(r"[-*–] |[•◦▪●○■\uf0b7] ?")
_PAGE_NUMBER = re.compile(r"(?i)(page )?[0-9]{1,3}( ?(of|/) ?[0-9]{1,3})?|- [0-9]{1,3} -")
_AFTER_SENTENCE = re.compile(rf"{SENTENCE_END} ")
_WORD_BREAK = re.compile(r"(?<=\w)-\n")
# Of the lines of wrapped prose, far more than this start in lower case.
_WRAPPED_SHARE = 0.02
# Letters differ in width, so a full line can be well short of the longest.
_FULL_SHARE = 0.8
_LONGEST_STAT_LINE = 400


@dataclass
class GuideLine:
    """A heading, a bullet or a paragraph of the guide."""

    # Where it starts in the file, from 1.
    number: int
    text: str
    is_bullet: bool = False
    may_hide_entry: bool = False


def read_lines(text: str) -> tuple[list[GuideLine], list[GuideLine]]:
    """Return the guide's lines, and apart from them its page numbers."""
    spaced = (" ".join(line.split()) for line in text.split("\n"))
    physical = [GuideLine(number, line) for number, line in enumerate(spaced, 1) if line]
    kept: list[GuideLine] = []
    pages: list[GuideLine] = []
    for line in physical:
        is_awaited = bool(kept) and stops_midway(kept[-1].text)
        (pages if _PAGE_NUMBER.fullmatch(line.text) and not is_awaited else kept).append(line)
    return [part for line in _unwrapped(kept) for part in _split_entries(line)], pages


def _wrap_width(lines: list[GuideLine]) -> float | None:
    """Return the usual length of a line that breaks within a sentence, if enough of them do."""
    pairs = pairwise(line.text for line in lines)
    broken = [len(line) for line, following in pairs if following[0].islower()]
    return median(broken) if len(broken) > _WRAPPED_SHARE * len(lines) else None


def _unwrapped(lines: list[GuideLine]) -> Iterator[GuideLine]:
    width = _wrap_width(lines)
    runs: list[list[GuideLine]] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        heads_entry = is_title(line.text) and bool(following and read_stat_line(following.text))
        if runs and not heads_entry and _continues(runs[-1][-1].text, line.text, width):
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        text = _WORD_BREAK.sub("-", "\n".join(line.text for line in run)).replace("\n", " ")
        bullet = _BULLET.match(text)
        yield GuideLine(run[0].number, text[bullet.end() :] if bullet else text, bool(bullet))


def _continues(before: str, text: str, width: float | None) -> bool:
    is_open = not ends_sentence(before)
    room = len(before) + 1 + len(text.partition(" ")[0])
    is_full = width is not None and room > _FULL_SHARE * width and not is_title(before)
    if bullet := _BULLET.match(text):
        # A minus sign or a separator can fall at the start of a wrapped line.
        rest = text[bullet.end() :]
        return is_full and is_open and (rest[:1].isdigit() or is_stat_part(rest))
    if stops_midway(before) or text.startswith("—"):
        return True
    if is_title(text):
        return is_full and is_open
    return is_full or (is_open and text[0].islower()) or before.endswith(":")


def _split_entries(line: GuideLine) -> Iterator[GuideLine]:
    """Split off each entry that follows a sentence, and a name that ends the line."""
    text, start, is_bullet = line.text, 0, line.is_bullet
    for gap in _AFTER_SENTENCE.finditer(text):
        if gap.start() >= start and (name := _entry_name(text, gap.end())) is not None:
            yield from _split_name(GuideLine(line.number, text[start : gap.end() - 1], is_bullet))
            if name:
                yield GuideLine(line.number, name)
            start, is_bullet = gap.end() + len(name) + bool(name), False
    if text[start:]:
        yield from _split_name(GuideLine(line.number, text[start:], is_bullet))


def _split_name(line: GuideLine) -> Iterator[GuideLine]:
    """Split a name from the stat line that shares its line."""
    name = None if line.is_bullet or is_title(line.text) else _entry_name(line.text, 0)
    if name:
        yield GuideLine(line.number, name)
    yield GuideLine(line.number, line.text[len(name) + 1 :], line.is_bullet) if name else line


def _entry_name(text: str, start: int) -> str | None:
    """Return the name of an entry that begins here, "" for another version, or None."""
    ahead = text[start : start + _LONGEST_STAT_LINE]
    words = ahead.split(" ")
    if (version := read_stat_line(ahead)) and version.facts["resolution"] is not None:
        return ""
    names = [" ".join(words[:count]) for count in range(1, min(len(words), MOST_WORDS + 1))]
    for name in filter(is_title, names):
        rest = ahead[len(name) + 1 :]
        # In "Deep Rift Launch Promo" nothing marks the name's end: the set gets one word.
        if read_stat_line(rest) and not re.match(r"(\w+ ){2,3}Promo\b", rest):
            return name
    return ahead if is_title(ahead) else None


# A short text, such as "Aging +3", has no full stop.
_GAP = re.compile(rf"(?:{SENTENCE_END}|[0-9]) (?=\w)")
_WORD = re.compile(r"[^\W\d_]+")
_MID_SENTENCE = re.compile(r"(?<=[a-z,] )[^\W\d_]+")
_OPENING = re.compile(rf"(?:^|{SENTENCE_END} )([^\W\d_]+),? (?=[a-z\[])")
_DEEP_STATS = re.compile(r"\bMigrate [0-9]+ ?[^\w\s][^.]{0,200}?Resolution [0-9]")
_LONGEST_NAME = 120


def holds_deep_stats(text: str) -> bool:
    return bool(_DEEP_STATS.search(text))


class HiddenScenarios:
    """Finds the scenarios that have no stat line, or that follow no full stop.

    Such a name runs straight into its text, as in "Calm Seas Every newt rests." So does a sentence
    that opens with a term of the game. The guide's own use of capitals tells them apart, and its
    alphabetical order confirms a name.
    """

    def __init__(self, lines: Sequence[GuideLine]) -> None:
        prose = [line.text for line in lines if not is_title(line.text)]
        self._prose = "\n".join(prose)
        self._titles = {line.text for line in lines if is_title(line.text)}
        self._words = Counter(_WORD.findall(self._prose))
        self._mid_sentence = Counter(_MID_SENTENCE.findall(self._prose))
        self._openers = {word for text in prose for word in _OPENING.findall(text)}

    def split(self, line: GuideLine, above: str, below: str) -> Iterator[GuideLine]:
        """Split a line before each scenario that is hidden in it.

        `above` and `below` are the names on either side, or "" at a chapter's ends.
        """
        text, start, is_bullet = line.text, 0, line.is_bullet
        for gap in _GAP.finditer(text):
            ahead = text[gap.end() : gap.end() + _LONGEST_NAME]
            names = self._possible_names(ahead) if gap.start() >= start else []
            clear = [name for name in names if self._opens_entry(ahead[len(name) + 1 :])]
            in_order = [name for name in clear or names if _is_between(above, name, below)]
            if not clear and (not in_order or ahead.split(" ")[0] in self._openers):
                continue
            yield GuideLine(line.number, text[start : gap.end() - 1], is_bullet)
            if not (clear and in_order):
                yield GuideLine(line.number, text[gap.end() :], may_hide_entry=True)
                return
            above = in_order[0]
            yield GuideLine(line.number, above)
            start, is_bullet = gap.end() + len(above) + 1, False
        yield GuideLine(line.number, text[start:], is_bullet)

    def _possible_names(self, ahead: str) -> list[str]:
        """Return the names that could start here, longest first, without any stat in them."""
        words = ahead.split(" ")[: MOST_WORDS + 1]
        ends = [n for n in range(1, len(words)) if words[n][:1].isupper() or words[n][:1] == "["]
        names = [name for n in ends if is_title(name := " ".join(words[:n]))]
        if with_stats := [name for name in names if read_stat_line(ahead[len(name) + 1 :])]:
            return with_stats[:1]
        if not names:
            return []
        following = "".join(takewhile(str.isalpha, ahead[len(names[-1]) + 1 :]))
        return [] if self._is_term(f"{names[-1]} {following}".strip()) else names[::-1]

    def _is_term(self, phrase: str) -> bool:
        """Return whether the guide uses a phrase elsewhere, with or without a word like "If"."""
        first, _, rest = phrase.partition(" ")
        if first in self._openers and " " in rest and self._uses(rest) > 1:
            return True
        return self._uses(phrase) > 0

    def _uses(self, phrase: str) -> int:
        as_heading = bool({phrase, phrase.removesuffix("s")} & self._titles)
        return as_heading + len(re.findall(rf"[a-z,] {re.escape(phrase)}\b", self._prose))

    def _opens_entry(self, text: str) -> bool:
        """Return whether text starts with a stat line, or a word capitalised as an opener."""
        word = "".join(takewhile(str.isalpha, text))
        in_lower_case = self._words[word.lower()] + (word in self._openers)
        # Following a name, this very use was counted as one in mid-sentence.
        in_mid_sentence = max(0, self._mid_sentence[word] - 1)
        return bool(read_stat_line(text)) or in_lower_case > in_mid_sentence


def _is_between(above: str, name: str, below: str) -> bool:
    return fold(above) < fold(name) and (not below or fold(name) < fold(below))
