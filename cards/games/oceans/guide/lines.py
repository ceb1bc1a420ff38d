"""From the lines that a PDF's extraction left to one line for each heading, bullet or paragraph."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from cards.games.oceans.guide.stat_lines import is_stat_part, read_stat_line, stops_midway
from cards.games.oceans.guide.titles import MOST_WORDS, SENTENCE_END, ends_sentence, is_title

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
class Line:
    # Where it starts in the file, from 1.
    number: int
    text: str
    is_bullet: bool = False
    may_hide_entry: bool = False


def read_lines(text: str) -> tuple[list[Line], list[Line]]:
    """The lines, and apart from them the page numbers."""
    spaced = (" ".join(line.split()) for line in text.split("\n"))
    physical = [Line(number, line) for number, line in enumerate(spaced, 1) if line]
    kept: list[Line] = []
    pages: list[Line] = []
    for line in physical:
        is_awaited = bool(kept) and stops_midway(kept[-1].text)
        (pages if _PAGE_NUMBER.fullmatch(line.text) and not is_awaited else kept).append(line)
    return [part for line in _unwrapped(kept) for part in _unglued(line)], pages


def _wrap_width(lines: list[Line]) -> float | None:
    """The usual length of a line that breaks off within a sentence, if enough of them do."""
    pairs = pairwise(line.text for line in lines)
    broken = [len(line) for line, following in pairs if following[0].islower()]
    return median(broken) if len(broken) > _WRAPPED_SHARE * len(lines) else None


def _unwrapped(lines: list[Line]) -> Iterator[Line]:
    width = _wrap_width(lines)
    runs: list[list[Line]] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        heads_entry = is_title(line.text) and bool(following and read_stat_line(following.text))
        if runs and not heads_entry and _continues(runs[-1][-1].text, line.text, width):
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        text = _WORD_BREAK.sub("-", "\n".join(line.text for line in run)).replace("\n", " ")
        bullet = _BULLET.match(text)
        yield Line(run[0].number, text[bullet.end() :] if bullet else text, bool(bullet))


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


def _unglued(line: Line) -> Iterator[Line]:
    """Splits off each entry that follows a sentence, and a name that ends the line."""
    text, start, is_bullet = line.text, 0, line.is_bullet
    for gap in _AFTER_SENTENCE.finditer(text):
        if gap.start() >= start and (name := _entry_name(text, gap.end())) is not None:
            yield from _split_name(Line(line.number, text[start : gap.end() - 1], is_bullet))
            if name:
                yield Line(line.number, name)
            start, is_bullet = gap.end() + len(name) + bool(name), False
    if text[start:]:
        yield from _split_name(Line(line.number, text[start:], is_bullet))


def _split_name(line: Line) -> Iterator[Line]:
    """A name and its stat line can also share a line with nothing before them."""
    name = None if line.is_bullet or is_title(line.text) else _entry_name(line.text, 0)
    if name:
        yield Line(line.number, name)
    yield Line(line.number, line.text[len(name) + 1 :], line.is_bullet) if name else line


def _entry_name(text: str, start: int) -> str | None:
    """The name of an entry that begins here, "" for another version, or None if none does."""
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
