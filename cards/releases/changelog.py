"""Sorts a comparison for reading: changes to the game first, then what only fills our gaps."""

from collections import Counter
from collections.abc import Iterator, Sized
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from cards.plugins.registry import find_game
from cards.pools.differences import CardChange, FieldChange, Nature
from cards.pools.resolved import PoolCard
from cards.releases.comparison import Comparison, StarterChange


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
    Nature.GAME: Section.CHANGED,
    Nature.FILLED: Section.FILLED,
    Nature.PROPOSAL: Section.PROPOSED,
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
