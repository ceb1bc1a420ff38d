"""Finds the entries that `lines` cannot see: with no stat line, or after no full stop."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cards.games.oceans.guide.lines import Line
from cards.games.oceans.guide.stat_lines import read_stat_line
from cards.games.oceans.guide.titles import MOST_WORDS, SENTENCE_END, is_title
from cards.names import fold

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
    """A name runs straight into its text, as in "Calm Seas Every newt rests."

    So does a sentence that opens with a term of the game. The guide's own use of capitals tells
    them apart, and its alphabetical order confirms a name.
    """

    def __init__(self, lines: Sequence[Line]) -> None:
        prose = [line.text for line in lines if not is_title(line.text)]
        self._prose = "\n".join(prose)
        self._titles = {line.text for line in lines if is_title(line.text)}
        self._words = Counter(_WORD.findall(self._prose))
        self._mid_sentence = Counter(_MID_SENTENCE.findall(self._prose))
        self._openers = {word for text in prose for word in _OPENING.findall(text)}

    def split(self, line: Line, above: str, below: str) -> Iterator[Line]:
        """`above` and `below` are the names on either side, or "" at a chapter's ends."""
        text, start, is_bullet = line.text, 0, line.is_bullet
        for gap in _GAP.finditer(text):
            ahead = text[gap.end() : gap.end() + _LONGEST_NAME]
            names = self._possible_names(ahead) if gap.start() >= start else []
            clear = [name for name in names if self._opens_entry(ahead[len(name) + 1 :])]
            in_order = [name for name in clear or names if _is_between(above, name, below)]
            if not clear and (not in_order or ahead.split(" ")[0] in self._openers):
                continue
            yield Line(line.number, text[start : gap.end() - 1], is_bullet)
            if not (clear and in_order):
                yield Line(line.number, text[gap.end() :], may_hide_entry=True)
                return
            above = in_order[0]
            yield Line(line.number, above)
            start, is_bullet = gap.end() + len(above) + 1, False
        yield Line(line.number, text[start:], is_bullet)

    def _possible_names(self, ahead: str) -> list[str]:
        """The longest first, but none that takes in a part of a stat line."""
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
        """Whether the guide uses it elsewhere, with or without a first word such as "If"."""
        first, _, rest = phrase.partition(" ")
        if first in self._openers and " " in rest and self._uses(rest) > 1:
            return True
        return self._uses(phrase) > 0

    def _uses(self, phrase: str) -> int:
        as_heading = bool({phrase, phrase.removesuffix("s")} & self._titles)
        return as_heading + len(re.findall(rf"[a-z,] {re.escape(phrase)}\b", self._prose))

    def _opens_entry(self, text: str) -> bool:
        """With a stat line, or a word that has its capital only because a sentence starts."""
        word = "".join(takewhile(str.isalpha, text))
        in_lower_case = self._words[word.lower()] + (word in self._openers)
        # Following a name, this very use was counted as one in mid-sentence.
        in_mid_sentence = max(0, self._mid_sentence[word] - 1)
        return bool(read_stat_line(text)) or in_lower_case > in_mid_sentence


def _is_between(above: str, name: str, below: str) -> bool:
    return fold(above) < fold(name) and (not below or fold(name) < fold(below))
