"""Compares two releases: their cards, format, starters, rulings and rules sections."""

from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from cards.models import Release
from cards.names import name_key
from cards.plugins.registry import find_game
from cards.pools.differences import CardChange, ChangeKind, FieldChange, PoolChanges, compare_pools
from cards.pools.lookup import OpenRelease, ReleaseSummary, release_named
from cards.pools.resolved import PoolCard
from cards.pools.rulings import ShownRuling, rulings_in, sections_in
from cards.pools.store import Starter


class ChangelogSection(Enum):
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
    ChangeKind.GAME: ChangelogSection.CHANGED,
    ChangeKind.FILLED: ChangelogSection.FILLED,
    ChangeKind.PROPOSAL: ChangelogSection.PROPOSED,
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

    section: ChangelogSection
    card: PoolCard
    fields: tuple[FieldChange, ...] = ()


@dataclass(frozen=True)
class CopiesChange:
    slug: str
    name: str
    before: int
    after: int


@dataclass(frozen=True)
class StarterChange:
    game: str
    slug: str
    before: Starter | None
    after: Starter | None
    # The deck as it was last known.
    latest: Starter
    cards: Sequence[CopiesChange]

    @property
    def kind(self) -> str:
        if self.before is None:
            return "added"
        if self.after is None:
            return "removed"
        return "real_list" if self.before.shipped and not self.after.shipped else "changed"

    @property
    def news(self) -> str:
        stand_in = find_game(self.game).stand_in_deck
        news = _STARTER_PHRASES[self.kind].format(stand_in)
        if self.before and self.before.name != self.latest.name:
            news += f", formerly {self.before.name}"
        return f"{news}, a model-made {stand_in}" if self.latest.shipped else news


@dataclass(frozen=True)
class RulingChange:
    """A ruling that was added or removed. One that was rewritten is both."""

    slug: str
    name: str
    ruling: ShownRuling
    is_added: bool

    @property
    def news(self) -> str:
        return f"{'new' if self.is_added else 'withdrawn'} {self.ruling.kind}"


@dataclass(frozen=True)
class Comparison:
    """Two releases compared. `before` is None for the first, in which every card is new."""

    before: ReleaseSummary | None
    after: ReleaseSummary

    @property
    def baseline_note(self) -> str:
        before, after = self.before, self.after
        is_forward = before is not None and not before.is_draft and before.created < after.created
        return _BASELINE_NOTE if after.is_baseline and is_forward else ""

    @cached_property
    def opened_before(self) -> OpenRelease | None:
        return self.before.open() if self.before else None

    @cached_property
    def opened_after(self) -> OpenRelease:
        return self.after.open()

    @cached_property
    def cards(self) -> PoolChanges:
        pool = self.opened_after.pool
        if self.opened_before is None:
            return PoolChanges(added=tuple(pool.cards.values()))
        return compare_pools(self.opened_before.pool, pool)

    @cached_property
    def starters(self) -> list[StarterChange]:
        old, new = self.before.starters if self.before else {}, self.after.starters
        game = self.after.game
        return [
            StarterChange(game, slug, old.get(slug), new.get(slug), latest, [*self._copies(slug)])
            for slug, latest in {**old, **new}.items()
            if old.get(slug) != new.get(slug)
        ]

    @cached_property
    def rulings(self) -> list[RulingChange]:
        old = rulings_in(self.before.game, self.before.name) if self.before else {}
        new = rulings_in(self.after.game, self.after.name)
        return [
            RulingChange(slug, self._name(slug), ruling, is_added=one is new)
            for slug in sorted(old | new, key=lambda slug: (name_key(self._name(slug)), slug))
            for one, other in ((old, new), (new, old))
            for ruling in one.get(slug, ())
            if ruling not in other.get(slug, ())
        ]

    @cached_property
    def sections(self) -> list[str]:
        """The titles of the rules sections that are new, rewritten or withdrawn."""
        old = sections_in(self.before.game, self.before.name) if self.before else []
        new = sections_in(self.after.game, self.after.name)
        differing = set(old) ^ set(new)
        return list(dict.fromkeys(one.title for one in new + old if one in differing))

    @cached_property
    def entries(self) -> list[ChangelogEntry]:
        """What changed about cards, in the order of the changelog's sections."""
        cards, order = self.cards, list(ChangelogSection)
        entries = [ChangelogEntry(ChangelogSection.ADDED, card) for card in cards.added]
        entries += [ChangelogEntry(ChangelogSection.REMOVED, card) for card in cards.removed]
        entries += [entry for change in cards.changed for entry in _entries(change)]
        return sorted(entries, key=lambda entry: order.index(entry.section))

    @property
    def summary(self) -> str:
        counts = Counter(entry.section for entry in self.entries)
        news = [f"{_count(n, 'card')} {section.value[1]}" for section, n in counts.items()]
        others: dict[str, Sized] = {"format setting": self.cards.format, "starter": self.starters}
        others |= {"ruling": self.rulings, "rules section": self.sections}
        news += [f"{_count(len(items), noun)} changed" for noun, items in others.items() if items]
        return f"{', '.join(news)}." if news else "Nothing changed."

    def _copies(self, starter: str) -> Iterator[CopiesChange]:
        if not (self.before and starter in self.before.starters and starter in self.after.starters):
            return
        old, new = self.before.starters[starter].cards, self.after.starters[starter].cards
        for slug in sorted(old | new, key=lambda slug: name_key(self._name(slug))):
            if old.get(slug) != new.get(slug):
                yield CopiesChange(slug, self._name(slug), old.get(slug, 0), new.get(slug, 0))

    def _name(self, slug: str) -> str:
        pools = (release.pool for release in (self.opened_after, self.opened_before) if release)
        return next((pool.cards[slug].name for pool in pools if slug in pool.cards), slug)


def _entries(change: CardChange) -> Iterator[ChangelogEntry]:
    by_section: dict[ChangelogSection, list[FieldChange]] = {}
    for field in change.fields:
        by_section.setdefault(_section(change, field), []).append(field)
    for section, fields in by_section.items():
        shown = () if section is ChangelogSection.RETIRED else tuple(fields)
        yield ChangelogEntry(section, change.after, shown)


def _section(change: CardChange, field: FieldChange) -> ChangelogSection:
    if field.field == "name" and change.is_renamed:
        return ChangelogSection.RENAMED
    if field.field == "retired" and change.is_newly_retired:
        return ChangelogSection.RETIRED
    return _BY_NATURE[field.nature]


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def compare_releases(releases: Sequence[ReleaseSummary], name: str, since: str = "") -> Comparison:
    """Compare a release with `since`, or else with the one that players had before it.

    `releases` is what `list_releases` gave.
    """
    after = release_named(name, releases)
    since = since or _what_players_had(after, releases)
    before = release_named(since, releases) if since else previous_release(after, releases)
    return Comparison(before, after)


def _what_players_had(release: ReleaseSummary, releases: Sequence[ReleaseSummary]) -> str:
    """Return the default's name: today's for the draft, and that of its day for a release.

    It is "" if that was the draft, of which no copy is kept, or if it was never recorded.
    """
    if release.is_draft:
        return next((one.name for one in releases if one.is_default and not one.is_draft), "")
    rows = Release.objects.filter(catalog=release.game, name=release.name)
    return rows.values_list("follows", flat=True).get()


def previous_release(
    release: ReleaseSummary, releases: Sequence[ReleaseSummary]
) -> ReleaseSummary | None:
    """Find the release published before this one.

    The site's releases follow each other, as do the shipped ones: an upgrade comes between neither.
    """
    published = [other for other in releases if not other.is_draft]
    earlier = published if release.is_draft else published[published.index(release) + 1 :]
    same_line = [other for other in earlier if other.is_shipped == release.is_shipped]
    return next(iter(same_line or earlier), None)
