"""Recognises the guide's stat lines, and tells its names and headings from sentences."""

import re
from dataclasses import dataclass, field

from cards.games.oceans.schema import (
    BASE_SET,
    DEEP_NUMBERS,
    ICONS,
    SCENARIO_RATINGS,
    STATS,
    parse_stat,
)
from cards.names import fold
from cards.plugins.game import Values

MOST_WORDS = 7
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to"})
_TITLE_WORD = re.compile(r"[^\W\d_]+(?:['’.-][^\W\d_]+)*['’]?")
_NUMBER = re.compile(r"#?[0-9]+|&")
SENTENCE_END = r"""[.!?…][)\]”’"']*"""
_CLOSED = re.compile(rf"{SENTENCE_END}$")


def is_title(text: str) -> bool:
    """Return whether text is a name or a heading, and not a sentence."""
    words = text.split(" ", MOST_WORDS)
    if len(words) > MOST_WORDS or not _is_capitalised(words[0]) or words[-1] in _SMALL_WORDS:
        return False
    return all(_is_capitalised(w) or w in _SMALL_WORDS or _NUMBER.fullmatch(w) for w in words)


def ends_sentence(text: str) -> bool:
    return bool(_CLOSED.search(text[-8:]))


def _is_capitalised(word: str) -> bool:
    return bool(_TITLE_WORD.fullmatch(word)) and word[0].isupper()


_SEPARATOR = re.compile(r" ?(?:[—–―|•·]|--) ?| [-−‒] |[,;] ")
_WHOLE = r"[0-9]{1,3}"
_ICON = "|".join(re.escape(icon).replace("'", "['’‘`´ʼ]?") for icon in ICONS)
_NUMBERED = "|".join((*DEEP_NUMBERS, *STATS)).title()
_PART = re.compile(
    rf"""(?:(?P<whole>(?i:{"|".join(DEEP_NUMBERS)}))\ (?P<number>{_WHOLE})
    | (?P<stat>(?i:{"|".join(STATS)}))\ (?P<value>\?|[xX×+−-]?{_WHOLE})
    | (?P<rating>{"|".join(SCENARIO_RATINGS).title()})(?:\ (?P<count>[1-9]))?
    | (?P<icon>(?i:{_ICON}))(?:\ \((?P<note>[^()]{{1,80}})\))?
    | (?P<set>Bundle\ \#?\ ?{_WHOLE}|(?:[A-Z]\w*\ ){{1,3}}Promo)
    )(?=$|[\ —–―|•·,;]|--)""",
    re.VERBOSE,
)
_ICONS_BY_FOLD = {fold(icon): icon for icon in ICONS}
_MIDWAY = re.compile(rf"(^|[—–|-] ?)({_NUMBERED})$|[—–]$| -$")
_TEXT_START = re.compile(r" [A-Z\[“\"]")
_LONGEST_PART = 40


@dataclass
class StatLine:
    """A line such as `Migrate 2 — Attack x2 — Resolution 7`, and the text glued behind it."""

    # Every fact of a card but its name and version, with None for a number that it lacks.
    facts: Values = field(default_factory=dict)
    # Parts that mean nothing here, or that repeat a number.
    strays: list[str] = field(default_factory=list)
    rest: str = ""

    @property
    def is_deep(self) -> bool:
        return bool(self.facts["type"] != "scenario")


def plain_scenario() -> Values:
    """Return the facts of a scenario that has no stat line."""
    numbers = dict.fromkeys((*DEEP_NUMBERS, *STATS, *SCENARIO_RATINGS))
    return {"type": "scenario", **numbers, "icons": [], "icon_notes": {}, "set": BASE_SET}


def read_stat_line(text: str) -> StatLine | None:
    """Return the stat line that `text` starts with, if it does."""
    first = _PART.match(text)
    if not first or first["stat"] or (first["icon"] and first["icon"] != "Event"):
        return None
    line = StatLine(plain_scenario())
    end = _read_parts(line, text, first)
    if end == first.end() and not _stands_alone(first, text):
        return None
    line.rest = text[end:].strip()
    facts = line.facts
    facts["icons"] = [icon for icon in ICONS if icon in facts["icons"]]
    if first["whole"] or facts["resolution"] is not None:
        facts["type"] = "event" if "Event" in facts["icons"] else "trait"
    return line


def is_stat_part(text: str) -> bool:
    """Return whether `text` starts with a set, or with a stat that no sentence goes on from."""
    if not (part := _PART.match(text)):
        return False
    return bool(part["set"] or part.end() == len(text) or _SEPARATOR.match(f"{text} ", part.end()))


def stops_midway(text: str) -> bool:
    """Return whether `text` ends in a separator, or in a stat that still lacks its number."""
    return bool(_MIDWAY.search(text, max(0, len(text) - _LONGEST_PART)))


def _stands_alone(part: re.Match[str], text: str) -> bool:
    """Return whether a single stat is a whole stat line.

    Names and sentences can start as one does: "Complex Currents", "Migrate 3 fish."
    """
    if part.end() == len(text):
        return True
    return bool(_TEXT_START.match(text, part.end())) and not is_title(text)


def _read_parts(line: StatLine, text: str, part: re.Match[str]) -> int:
    """Read stats into `line`, and return the position where they end."""
    while True:
        _add_stat(line, part)
        if not (separator := _SEPARATOR.match(text, part.end())):
            return part.end()
        start = separator.end()
        strays, following = _skip_unknown(text, start)
        if following is None:
            if not is_title(text[start:]):
                return start
            line.facts["set"] = text[start:]
            return len(text)
        line.strays += strays
        part = following


def _skip_unknown(text: str, start: int) -> tuple[list[str], re.Match[str] | None]:
    """Return the short unknown parts that come next, and the known one after them."""
    strays: list[str] = []
    while not (part := _PART.match(text, start)):
        separator = _SEPARATOR.search(text, start)
        unknown = text[start : separator.start()] if separator else ""
        if not separator or len(unknown) > _LONGEST_PART or separator[0][0] in ",;":
            return [], None
        strays.append(unknown)
        start = separator.end()
    return strays, part


def _add_stat(line: StatLine, part: re.Match[str]) -> None:
    facts = line.facts
    if part["set"]:
        facts["set"] = re.sub(r"Bundle #? ?", "Bundle #", part["set"])
    elif part["icon"]:
        icon = _ICONS_BY_FOLD[fold(part["icon"])]
        facts["icons"].append(icon)
        if part["note"]:
            facts["icon_notes"][icon] = part["note"]
    elif facts[name := (part["whole"] or part["stat"] or part["rating"]).lower()] is None:
        facts[name] = parse_stat(part["number"] or part["value"] or part["count"] or 1, name)
    else:
        line.strays.append(part[0])
