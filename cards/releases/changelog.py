"""Sorts a comparison of releases for reading, and writes it as Markdown for a chat."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import groupby

from cards.plugins.registry import find_game
from cards.pools.differences import CardChange, ChangeKind, FieldChange
from cards.pools.resolved import PoolCard
from cards.releases.comparison import Comparison, RulingChange, StarterChange
from engine.core.schema import PROPOSAL_MARK


class Section(Enum):
    """The sections in reading order, each with its heading and its words in a summary."""

    CHANGED = "Changes to the game's own values", "changed"
    RENAMED = "Renamed", "renamed"
    RETIRED = "Retired", "retired"
    REMOVED = "Removed", "removed"
    ADDED = "New cards", "added"
    FILLED = "Real values in place of proposals and unknowns", "given real values"
    PROPOSED = "Changes to our proposals", "with changed proposals"

    @property
    def heading(self) -> str:
        return self.value[0]


_BY_NATURE = {
    ChangeKind.GAME: Section.CHANGED,
    ChangeKind.FILLED: Section.FILLED,
    ChangeKind.PROPOSAL: Section.PROPOSED,
}
_BASELINE_NOTE = (
    "This release is the baseline: it brings in the game's real card list. A value that replaces "
    "a proposal, or a card that we did not know of, is news to this site and no change to the game."
)
_STARTER_PHRASES = {
    "added": "new",
    "removed": "removed",
    "real_list": "the real list replaces our {}",
    "changed": "changed",
}


@dataclass(frozen=True)
class ChangelogEntry:
    """What one section says of one card. A card may be in several sections."""

    section: Section
    card: PoolCard
    fields: tuple[FieldChange, ...] = ()


@dataclass(frozen=True)
class Changelog:
    comparison: Comparison

    def __bool__(self) -> bool:
        changes = self.comparison
        return bool(changes.cards or changes.starters or changes.rulings or changes.sections)

    @cached_property
    def entries(self) -> list[ChangelogEntry]:
        cards, order = self.comparison.cards, list(Section)
        entries = [ChangelogEntry(Section.ADDED, card) for card in cards.added]
        entries += [ChangelogEntry(Section.REMOVED, card) for card in cards.removed]
        entries += [entry for change in cards.changed for entry in _entries(change)]
        return sorted(entries, key=lambda entry: order.index(entry.section))

    @property
    def starters(self) -> list[tuple[StarterChange, str]]:
        stand_in = find_game(self.comparison.after.game).stand_in_deck
        return [
            (change, _describe_starter(change, stand_in)) for change in self.comparison.starters
        ]

    @property
    def baseline_note(self) -> str:
        return _BASELINE_NOTE if self.comparison.arrives_at_baseline else ""

    @property
    def summary(self) -> str:
        counts = Counter(entry.section for entry in self.entries)
        parts = [f"{_count(n, 'card')} {section.value[1]}" for section, n in counts.items()]
        others: dict[str, Sized]
        others = {"format setting": self.comparison.cards.format, "starter": self.starters}
        others |= {"ruling": self.comparison.rulings, "rules section": self.comparison.sections}
        parts += [f"{_count(len(items), noun)} changed" for noun, items in others.items() if items]
        return f"{', '.join(parts)}." if parts else "Nothing changed."


def _entries(change: CardChange) -> Iterator[ChangelogEntry]:
    by_section: dict[Section, list[FieldChange]] = {}
    for field in change.fields:
        by_section.setdefault(_section(change, field), []).append(field)
    for section, fields in by_section.items():
        yield ChangelogEntry(
            section, change.after, () if section is Section.RETIRED else tuple(fields)
        )


def _section(change: CardChange, field: FieldChange) -> Section:
    if field.field == "name" and change.is_renamed:
        return Section.RENAMED
    if field.field == "retired" and change.is_newly_retired:
        return Section.RETIRED
    return _BY_NATURE[field.nature]


def _describe_starter(change: StarterChange, stand_in: str) -> str:
    news = _STARTER_PHRASES[change.kind].format(stand_in)
    if change.before and change.before.name != change.latest.name:
        news += f", formerly {change.before.name}"
    return f"{news}, a model-made {stand_in}" if change.latest.shipped else news


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


_LEGEND = f"{PROPOSAL_MARK} is a model-made proposal, not the game's own."
# Brackets alone make no link, so a cost such as 2[Kelp] stays as it is typed.
_MARKUP = re.compile(r"[\\`*_~|<>#&$]|(?<=\])[(:]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_BLOCK_START = re.compile(r"^(\d*)([-+=.)\[])")
# Chats notify people even of an escaped @name, but not across a word joiner.
_SILENT_AT = "@\N{WORD JOINER}"


def changelog_markdown(changelog: Changelog) -> str:
    """Return the changelog for a chat, with lists in place of tables, which chats do not draw."""
    text = "\n\n".join(block for block in _blocks(changelog) if block)
    return f"{text}\n\n{_LEGEND}\n" if PROPOSAL_MARK in text else f"{text}\n"


def _blocks(changelog: Changelog) -> Iterator[str]:
    before, after = changelog.comparison.before, changelog.comparison.after
    since = f", since {_escape(before.name)}" if before else ""
    yield f"## {find_game(after.game).name} {_escape(after.name)}{since}"
    yield _quote(after.notes)
    yield changelog.summary
    yield changelog.baseline_note
    yield _list("Format", map(_field, changelog.comparison.cards.format))
    for section, entries in groupby(changelog.entries, key=lambda entry: entry.section):
        yield _list(section.heading, map(_entry, entries))
    yield _list("Starters", (_starter(*news) for news in changelog.starters))
    yield _list("Rulings", map(_ruling, changelog.comparison.rulings))
    yield _list("Rules sections", map(_escape, changelog.comparison.sections))


def _list(heading: str, items: Iterable[str]) -> str:
    lines = [f"- {item}" for item in items]
    return "\n".join([f"### {heading}", *lines]) if lines else ""


def _entry(entry: ChangelogEntry) -> str:
    card = entry.card
    name = f"**{_escape(card.name)}{PROPOSAL_MARK * card.is_invented}**"
    if entry.section is Section.ADDED:
        return f"{name}: {_escape(card.type_line)}"
    return f"{name}: {'; '.join(map(_field, entry.fields))}" if entry.fields else name


def _field(change: FieldChange) -> str:
    return f"{change.label} {_escape(change.before.marked)} → {_escape(change.after.marked)}"


def _starter(change: StarterChange, news: str) -> str:
    cards = [f"{_escape(card.name)} {card.before} → {card.after}" for card in change.cards]
    return f"**{_escape(change.latest.name)}**: {'; '.join([_escape(news), *cards])}"


def _ruling(change: RulingChange) -> str:
    return f"**{_escape(change.name)}**, {change.news}: {_escape(change.ruling.text)}"


def _quote(notes: str) -> str:
    lines = (_BLOCK_START.sub(r"\1\\\2", _escape(line)) for line in notes.splitlines())
    return "\n".join(f"> {line}".rstrip() for line in lines)


def _escape(text: str) -> str:
    """Return a user's words on one line, where they can make no markup, link or mention."""
    line = " / ".join(" ".join(part.split()) for part in text.splitlines() if part.strip())
    return _MARKUP.sub(r"\\\g<0>", line).replace("@", _SILENT_AT)
