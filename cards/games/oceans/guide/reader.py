"""Places each line of a guide: in a card's entry, in a rules section, or among the unplaced."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cards.games.oceans.guide.lines import GuideLine, HiddenScenarios, holds_deep_stats, read_lines
from cards.games.oceans.guide.stat_lines import (
    StatLine,
    ends_sentence,
    is_title,
    plain_scenario,
    read_stat_line,
)
from cards.names import fold, name_key
from cards.plugins.game import Values
from cards.pools.rulings import Guide, GuideCard, GuideReader, GuideRuling, Section, Unplaced

_ERRATUM = re.compile(r"(?i)errat(?:a|um) ?[:—–-] ?")
_ONE_VERSION = re.compile(r"\b[Tt]he ((?:[^ ]+ ){1,4}?)version\b")


def notes_from(bullets: Sequence[str]) -> list[GuideRuling]:
    """Turn an entry's bullets into rulings and errata."""
    notes = []
    for text in _with_sublists(bullets):
        if label := _ERRATUM.match(text):
            notes.append(GuideRuling("erratum", text[label.end() :]))
        else:
            notes.append(GuideRuling("clarification", text))
    return [note for note in notes if note.text]


def versions_meant(note: GuideRuling, texts: Sequence[str]) -> set[int]:
    """Return the indexes of the versions that a note is about.

    That is all of them, unless it says "the X version" and only one version's text has X.
    """
    meant: set[int] = set()
    for phrase in _ONE_VERSION.findall(note.text):
        words = fold(phrase).strip('“”"')
        start = re.compile(rf"\b{re.escape(words)}")
        having = [index for index, text in enumerate(texts) if start.search(fold(text))]
        meant.update(having if len(having) == 1 else range(len(texts)))
    return meant or set(range(len(texts)))


def _with_sublists(bullets: Sequence[str]) -> list[str]:
    """Join a bullet that ends in a colon with its items.

    Indents are lost, so such a list lasts while its items open alike.
    """
    groups: list[list[str]] = []
    for text in bullets:
        if groups and _is_item_of(groups[-1], text):
            groups[-1].append(text)
        else:
            groups.append([text])
    return ["\n- ".join(group) for group in groups]


def _is_item_of(group: list[str], text: str) -> bool:
    if not group[0].endswith(":") or _ERRATUM.match(text):
        return False
    return len(group) == 1 or _opening(group[1]) == _opening(text)


def _opening(text: str) -> str:
    word = text.partition(" ")[0].lower()
    return next((ending for ending in (":", ")", "ing") if word.endswith(ending)), word)


_CHAPTERS = {
    "deep": re.compile(r"(?i)deep cards? reference"),
    "scenario": re.compile(r"(?i)scenario cards? reference"),
    "rules": re.compile(r"(?i)(\w+ ){0,2}rules reference"),
    "front": re.compile(r"(?i)introduction|credits|(table of )?contents"),
}
_SIGN_OF_A_GUIDE = re.compile(
    r"(?im)^[^\S\n]*"
    r"((deep|scenario)\s+cards?\s+reference[^\S\n]*$|migrate\s\d+\W.{0,200}resolution\s\d)"
)
_GENERAL_ERRATA = re.compile(r"(?i)(general errat(?:a|um)) ?: ?(.+)")
# Kept, it would make a card with no rulings look as if it had one.
_NO_RULINGS = re.compile(r"(?i)(there are )?(currently )?no (clarifications|rulings)\b[^.,;:]*\.")
_UPDATED = re.compile(r"(?i)(?:most recently|last) updated ?: ?(.{0,40}?[0-9]{4}[0-9./-]*\b)")


def is_guide(text: str) -> bool:
    return bool(_SIGN_OF_A_GUIDE.search(text))


def read_guide(text: str) -> Guide:
    lines, page_numbers = read_lines(text)
    lines = list(_with_hidden_scenarios(lines))
    reader = _LinePlacer()
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        reader.place(line, following)
    for line in page_numbers:
        reader.reject(line, "It looks like a page number.")
    return reader.finish()


GUIDE = GuideReader(is_guide, read_guide)


def _chapter_kind(heading: str) -> str | None:
    return next((kind for kind, shape in _CHAPTERS.items() if shape.fullmatch(heading)), None)


def _with_hidden_scenarios(lines: list[GuideLine]) -> Iterator[GuideLine]:
    hidden = HiddenScenarios(lines)
    headings = deque(line for line in lines if _is_heading(line))
    kind, above = "front", ""
    for line in lines:
        parts = [line]
        if _is_heading(line):
            headings.popleft()
        elif kind == "scenario":
            below = headings[0].text if headings and not _chapter_kind(headings[0].text) else ""
            parts = list(hidden.split(line, above, below))
        for heading in filter(_is_heading, parts):
            chapter = _chapter_kind(heading.text)
            kind, above = chapter or kind, "" if chapter else heading.text
        yield from parts


def _is_heading(line: GuideLine) -> bool:
    return not line.is_bullet and is_title(line.text) and not read_stat_line(line.text)


@dataclass
class _Version:
    line: int
    facts: Values
    text: str = ""


@dataclass
class _CardEntry:
    name: str
    line: int
    # What a card here is if it has no stat line.
    usual_facts: Values
    versions: list[_Version] = field(default_factory=list)
    bullets: list[str] = field(default_factory=list)

    def cards(self) -> Iterator[GuideCard]:
        versions = self.versions or [_Version(self.line, self.usual_facts)]
        notes, texts = notes_from(self.bullets), [version.text for version in versions]
        for index, version in enumerate(versions):
            values = {"name": self.name, **version.facts, "free_text": version.text}
            own = [note for note in notes if index in versions_meant(note, texts)]
            line = version.line if index else self.line
            yield GuideCard(line, values, own, not self.versions)


@dataclass
class _Topic:
    chapter: str
    title: str
    line: int
    lines: list[GuideLine] = field(default_factory=list)

    def section(self) -> Section:
        text = "\n".join("- " * line.is_bullet + line.text for line in self.lines)
        return Section(self.chapter, self.title, text)


class _LinePlacer:
    def __init__(self) -> None:
        self._guide = Guide()
        self._kind, self._chapter = "front", ""
        self._entries: list[_CardEntry] = []
        self._topics: list[_Topic] = []
        # What the next line belongs to. None in a chapter's opening words, and when lost.
        self._open: _CardEntry | _Topic | None = None
        self._is_lost = False

    def place(self, line: GuideLine, following: GuideLine | None) -> None:
        stats = None if line.is_bullet else read_stat_line(line.text)
        if line.may_hide_entry or holds_deep_stats(stats.rest if stats else line.text):
            self._reject_entry(line, "A card may start in it. Put the name on a line of its own.")
        elif stats and (stats.is_deep or self._kind in ("deep", "scenario")):
            self._stat_line(line, stats)
        elif not line.is_bullet and is_title(line.text):
            self._heading(line, following)
        elif isinstance(self._open, _CardEntry):
            self._in_entry(self._open, line, following)
        elif isinstance(self._open, _Topic):
            self._open.lines.append(line)
        elif self._is_lost or (line.is_bullet and self._kind != "front"):
            self.reject(line, "It is under no card's name.")
        else:
            self._front_matter(line)

    def reject(self, line: GuideLine, cause: str) -> None:
        self._guide.unplaced.append(Unplaced(line.number, line.text, cause))

    def finish(self) -> Guide:
        guide = self._guide
        self._number_versions(card for entry in self._entries for card in entry.cards())
        guide.sections += [topic.section() for topic in self._topics if topic.lines]
        for topic in self._topics:
            if not topic.lines and topic.title != topic.chapter:
                self.reject(
                    GuideLine(topic.line, topic.title), "It is a heading with nothing below."
                )
        guide.unplaced.sort(key=lambda one: one.line)
        return guide

    def _number_versions(self, cards: Iterable[GuideCard]) -> None:
        """Number the differing cards of one name. A repeated entry only adds its new notes."""
        by_name: dict[str, list[GuideCard]] = defaultdict(list)
        for card in cards:
            versions = by_name[name_key(card.values["name"])]
            same = (one for one in versions if card.is_bare or one.values == card.values)
            if first := next(same, None):
                first.notes.extend([note for note in card.notes if note not in first.notes])
            else:
                versions.append(card)
                self._guide.cards.append(card)
        for versions in by_name.values():
            for number, card in enumerate(versions, 1):
                card.values["version"] = number if len(versions) > 1 else None

    def _heading(self, line: GuideLine, following: GuideLine | None) -> None:
        stats = following and not following.is_bullet and read_stat_line(following.text)
        kind = _chapter_kind(line.text)
        if kind and line.text != self._chapter:
            self._begin_chapter(kind, line)
        elif kind:
            return  # The chapter's name again, at the top of a page.
        elif self._kind in ("deep", "scenario") or (stats and stats.is_deep):
            self._kind = "deep" if self._kind == "front" else self._kind
            facts = plain_scenario() if self._kind == "scenario" else {}
            self._entries.append(entry := _CardEntry(line.text, line.number, facts))
            self._open, self._is_lost = entry, False
        elif self._kind == "rules":
            self._begin_topic(line)
        else:
            self._guide.left_out.append(line.number)

    def _begin_chapter(self, kind: str, heading: GuideLine) -> None:
        self._kind, self._chapter, self._open, self._is_lost = kind, heading.text, None, False
        if kind == "rules":
            self._begin_topic(heading)

    def _begin_topic(self, heading: GuideLine) -> None:
        lead = self._open
        if isinstance(lead, _Topic) and lead.title == self._chapter and len(lead.lines) == 1:
            # One paragraph above a chapter's topics only introduces them.
            self._guide.left_out.append(lead.lines.pop().number)
        self._topics.append(topic := _Topic(self._chapter, heading.text, heading.number))
        self._open = topic

    def _stat_line(self, line: GuideLine, stats: StatLine) -> None:
        entry = self._open
        if not isinstance(entry, _CardEntry) or entry.bullets:
            self._reject_entry(line, "It is a stat line with no name above it.")
            return
        entry.versions.append(_Version(line.number, stats.facts, stats.rest))
        for stray in stats.strays:
            self.reject(
                GuideLine(line.number, stray), f"It is no known part of {entry.name}'s stats."
            )

    def _in_entry(self, entry: _CardEntry, line: GuideLine, following: GuideLine | None) -> None:
        if line.is_bullet and _NO_RULINGS.fullmatch(line.text):
            self._guide.left_out.append(line.number)
        elif line.is_bullet:
            entry.bullets.append(line.text)
        elif following and not following.is_bullet and _is_odd_name(line, following):
            self._entries.append(odd := _CardEntry(line.text, line.number, {}))
            self._open = odd
        elif entry.bullets:
            # A sentence may be the text of a card whose name is gone. A scrap between bullets not.
            is_scrap = following and following.is_bullet and not ends_sentence(line.text)
            cause = f"It follows {entry.name}'s rulings, but is no ruling and no name."
            (self.reject if is_scrap else self._reject_entry)(line, cause)
        elif not entry.versions:
            entry.versions.append(_Version(line.number, entry.usual_facts, line.text))
        elif entry.versions[-1].text:
            self.reject(line, f"{entry.name} has its text already. Join the lines if it is more.")
        else:
            entry.versions[-1].text = line.text

    def _reject_entry(self, line: GuideLine, cause: str) -> None:
        """Reject a line and close the open entry.

        The line may start an entry that cannot be read, whose bullets are not the last card's.
        """
        self.reject(line, cause)
        self._open, self._is_lost = None, True

    def _front_matter(self, line: GuideLine) -> None:
        errata = _GENERAL_ERRATA.search(line.text)
        if errata:
            self._guide.sections.append(Section("Errata", errata[1].capitalize(), errata[2]))
        if updated := _UPDATED.search(line.text):
            self._guide.updated = updated[1]
        elif not errata:
            self._guide.left_out.append(line.number)


def _is_odd_name(line: GuideLine, following: GuideLine) -> bool:
    """Return whether a line is a name in lower case: a few words above a Deep stat line."""
    stats = read_stat_line(following.text)
    is_brief = len(line.text) <= 40 and not re.search(r"[.\[+]", line.text)
    return bool(is_brief and stats and stats.is_deep)
