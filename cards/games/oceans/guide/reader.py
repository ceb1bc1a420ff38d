"""Places each line of a guide: in a card's entry, in a rules section, or among the unplaced."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cards.games.oceans.guide.hidden_entries import HiddenScenarios, holds_deep_stats
from cards.games.oceans.guide.lines import Line, read_lines
from cards.games.oceans.guide.notes import notes_from, versions_meant
from cards.games.oceans.guide.stat_lines import StatLine, plain_scenario, read_stat_line
from cards.games.oceans.guide.titles import ends_sentence, is_title
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.guides import Guide, GuideCard, Section, Unplaced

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
    reader = _Reader()
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        reader.place(line, following)
    for line in page_numbers:
        reader.reject(line, "It looks like a page number.")
    return reader.finish()


def _chapter_kind(heading: str) -> str | None:
    return next((kind for kind, shape in _CHAPTERS.items() if shape.fullmatch(heading)), None)


def _with_hidden_scenarios(lines: list[Line]) -> Iterator[Line]:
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


def _is_heading(line: Line) -> bool:
    return not line.is_bullet and is_title(line.text) and not read_stat_line(line.text)


@dataclass
class _Version:
    line: int
    facts: Values
    text: str = ""


@dataclass
class _Entry:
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
    lines: list[Line] = field(default_factory=list)

    def section(self) -> Section:
        text = "\n".join("- " * line.is_bullet + line.text for line in self.lines)
        return Section(self.chapter, self.title, text)


class _Reader:
    def __init__(self) -> None:
        self._guide = Guide()
        self._kind, self._chapter = "front", ""
        self._entries: list[_Entry] = []
        self._topics: list[_Topic] = []
        # What the next line belongs to. None in a chapter's opening words, and when lost.
        self._open: _Entry | _Topic | None = None
        self._is_lost = False

    def place(self, line: Line, following: Line | None) -> None:
        stats = None if line.is_bullet else read_stat_line(line.text)
        if line.may_hide_entry or holds_deep_stats(stats.rest if stats else line.text):
            self._lose(line, "A card may start in it. Put the name on a line of its own.")
        elif stats and (stats.is_deep or self._kind in ("deep", "scenario")):
            self._stat_line(line, stats)
        elif not line.is_bullet and is_title(line.text):
            self._heading(line, following)
        elif isinstance(self._open, _Entry):
            self._in_entry(self._open, line, following)
        elif isinstance(self._open, _Topic):
            self._open.lines.append(line)
        elif self._is_lost or (line.is_bullet and self._kind != "front"):
            self.reject(line, "It is under no card's name.")
        else:
            self._front_matter(line)

    def reject(self, line: Line, cause: str) -> None:
        self._guide.unplaced.append(Unplaced(line.number, line.text, cause))

    def finish(self) -> Guide:
        guide = self._guide
        self._number_versions(card for entry in self._entries for card in entry.cards())
        guide.sections += [topic.section() for topic in self._topics if topic.lines]
        for topic in self._topics:
            if not topic.lines and topic.title != topic.chapter:
                self.reject(Line(topic.line, topic.title), "It is a heading with nothing below.")
        guide.unplaced.sort(key=lambda one: one.line)
        return guide

    def _number_versions(self, cards: Iterable[GuideCard]) -> None:
        """Cards of one name differ. An entry that is the same again only adds its new notes."""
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

    def _heading(self, line: Line, following: Line | None) -> None:
        stats = following and not following.is_bullet and read_stat_line(following.text)
        kind = _chapter_kind(line.text)
        if kind and line.text != self._chapter:
            self._begin_chapter(kind, line)
        elif kind:
            return  # The chapter's name again, at the top of a page.
        elif self._kind in ("deep", "scenario") or (stats and stats.is_deep):
            self._kind = "deep" if self._kind == "front" else self._kind
            facts = plain_scenario() if self._kind == "scenario" else {}
            self._entries.append(entry := _Entry(line.text, line.number, facts))
            self._open, self._is_lost = entry, False
        elif self._kind == "rules":
            self._begin_topic(line)
        else:
            self._guide.left_out.append(line.number)

    def _begin_chapter(self, kind: str, heading: Line) -> None:
        self._kind, self._chapter, self._open, self._is_lost = kind, heading.text, None, False
        if kind == "rules":
            self._begin_topic(heading)

    def _begin_topic(self, heading: Line) -> None:
        lead = self._open
        if isinstance(lead, _Topic) and lead.title == self._chapter and len(lead.lines) == 1:
            # One paragraph above a chapter's topics only introduces them.
            self._guide.left_out.append(lead.lines.pop().number)
        self._topics.append(topic := _Topic(self._chapter, heading.text, heading.number))
        self._open = topic

    def _stat_line(self, line: Line, stats: StatLine) -> None:
        entry = self._open
        if not isinstance(entry, _Entry) or entry.bullets:
            self._lose(line, "It is a stat line with no name above it.")
            return
        entry.versions.append(_Version(line.number, stats.facts, stats.rest))
        for stray in stats.strays:
            self.reject(Line(line.number, stray), f"It is no known part of {entry.name}'s stats.")

    def _in_entry(self, entry: _Entry, line: Line, following: Line | None) -> None:
        if line.is_bullet and _NO_RULINGS.fullmatch(line.text):
            self._guide.left_out.append(line.number)
        elif line.is_bullet:
            entry.bullets.append(line.text)
        elif following and not following.is_bullet and _is_odd_name(line, following):
            self._entries.append(odd := _Entry(line.text, line.number, {}))
            self._open = odd
        elif entry.bullets:
            # A sentence may be the text of a card whose name is gone. A scrap between bullets not.
            is_scrap = following and following.is_bullet and not ends_sentence(line.text)
            cause = f"It follows {entry.name}'s rulings, but is no ruling and no name."
            (self.reject if is_scrap else self._lose)(line, cause)
        elif not entry.versions:
            entry.versions.append(_Version(line.number, entry.usual_facts, line.text))
        elif entry.versions[-1].text:
            self.reject(line, f"{entry.name} has its text already. Join the lines if it is more.")
        else:
            entry.versions[-1].text = line.text

    def _lose(self, line: Line, cause: str) -> None:
        """It may start an entry that cannot be read, whose bullets are not the last card's."""
        self.reject(line, cause)
        self._open, self._is_lost = None, True

    def _front_matter(self, line: Line) -> None:
        errata = _GENERAL_ERRATA.search(line.text)
        if errata:
            self._guide.sections.append(Section("Errata", errata[1].capitalize(), errata[2]))
        if updated := _UPDATED.search(line.text):
            self._guide.updated = updated[1]
        elif not errata:
            self._guide.left_out.append(line.number)


def _is_odd_name(line: Line, following: Line) -> bool:
    """A few words with no full stop above a Deep stat line, even if not capitalised."""
    stats = read_stat_line(following.text)
    is_brief = len(line.text) <= 40 and not re.search(r"[.\[+]", line.text)
    return bool(is_brief and stats and stats.is_deep)
