"""Lays out a deck for a page, from what its game's plugin says about showing its cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cards.faces.images import image_path
from cards.names import name_key
from cards.plugins.registry import GameFeature
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import DeckEntry
from decks.library.loading import LoadedDeck
from decks.lists.editing import MAYBE, is_misplaced
from decks.plugins import DECK_PLUGINS
from decks.validation.interface import (
    CONSTRUCTIONS,
    DeckProblem,
    copy_limit,
    home_zone,
    is_proposed,
)
from decks.validation.names import near_cards

# Ranks that follow every number on a card.
LATE, LATER, LAST = 10**6, 10**6 + 1, 10**6 + 2


class Heading(NamedTuple):
    rank: int
    title: str


class Grouping(NamedTuple):
    """A way to divide a Main Deck. Each card stands in exactly one group."""

    label: str
    # The card's field that decides, so that a group can say when it rests on a proposal.
    field: str
    heading: Callable[[PoolCard, ResolvedPool], Heading]


UNGROUPED = Grouping("Nothing", "", lambda card, pool: Heading(0, "Main Deck"))


def by_number(label: str, field: str) -> Grouping:
    """Group cards by a numeric field of their definition, lowest first and unknown last."""

    def heading(card: PoolCard, pool: ResolvedPool) -> Heading:
        if (number := getattr(card.definition, field)) is None:
            return Heading(LAST, f"{label} unknown")
        return Heading(number, f"{label} {number}")

    return Grouping(label, field, heading)


class TypeFilter(NamedTuple):
    """A filter of the builder's card search, by type."""

    label: str
    has_type: Callable[[str | None], bool]

    def fits(self, card: PoolCard) -> bool:
        values = card.record.values
        return self.has_type(values.get("type")) and not (card.is_token or values.get("retired"))


ANY_TYPE = TypeFilter("All", lambda kind: True)


class Placeholders(NamedTuple):
    """The placeholder text of empty fields."""

    line: str
    other_line: str
    queries: str
    cards: str


class StarterDisclaimer(NamedTuple):
    """How the pages say that a shipped starter is not the game's own."""

    badge: str
    on_its_page: str
    on_the_shelf: str


@dataclass(frozen=True, kw_only=True)
class DeckDisplay:
    """How one game's cards are grouped and shown, in the builder and on the deck pages."""

    # The first is the usual one.
    groupings: Mapping[str, Grouping]
    # With ANY_TYPE under "".
    type_filters: Mapping[str, TypeFilter]
    # Of the zone beside the Main Deck.
    side: Heading
    # The highest cards stand for a deck on a shelf.
    prominence: Callable[[PoolCard], int]
    # Labels and queries, for a closer look at a card.
    searches: Callable[[PoolCard], Mapping[str, str]]
    placeholders: Placeholders
    disclaimer: StarterDisclaimer
    # Takes `card`, and `is_result` in a search's results.
    facts_template: str
    # Takes `deck`, whose `figures` it can ask for with the filter of that name.
    summary_template: str
    figures: Callable[[LoadedDeck], object]
    # If the side zone is a slot for one card: those to offer while it is empty.
    slot_choices: Callable[[LoadedDeck], list[PoolCard]] | None = None
    has_numbers_tab: bool = False


DISPLAYS = GameFeature(DECK_PLUGINS, lambda plugin: plugin.display, lacking=CONSTRUCTIONS.lacking)


COVER_CARDS = 3
NEAR_MATCHES = 3
MISPLACED = Heading(LAST + 2, "In the wrong deck")
UNKNOWN = Heading(LAST + 3, "Unknown cards")
NOT_COUNTED = Heading(LAST + 4, "Not counted")
MAYBE_PILE = Heading(LAST + 5, "Maybe pile")


class Remedy(NamedTuple):
    """A button that fixes a problem, with the change that it posts to the builder."""

    label: str
    change: str


class CardRow(NamedTuple):
    """One card in a group. A row with `remedies` offers them in place of a counter."""

    key: str
    name: str
    copies: int
    card: PoolCard | None
    image: str
    faulty: bool
    remedies: list[Remedy]


class GroupOfCards(NamedTuple):
    heading: Heading
    rows: list[CardRow]
    # Some card is here because of a proposed value.
    is_proposed: bool

    @property
    def title(self) -> str:
        return self.heading.title

    @property
    def copies(self) -> int:
        return sum(row.copies for row in self.rows)

    @property
    def is_set_aside(self) -> bool:
        return self.heading == MAYBE_PILE

    @property
    def pile(self) -> str:
        """The prefix of a change to this group's cards."""
        return MAYBE if self.is_set_aside else ""


@dataclass(frozen=True)
class GroupedDeck:
    """A deck laid out for a page: its cards in groups, and each problem with its remedies."""

    deck: LoadedDeck
    # Without one, the game's usual grouping.
    grouping: str = ""

    @cached_property
    def display(self) -> DeckDisplay:
        return DISPLAYS.of(self.deck.release.pool.game)

    @cached_property
    def groups(self) -> list[GroupOfCards]:
        return [self._group(heading, copies) for heading, copies in self._copies.items()]

    @cached_property
    def _copies(self) -> dict[Heading, Counter[tuple[str, str]]]:
        copies: dict[Heading, Counter[tuple[str, str]]] = defaultdict(Counter)
        for entry in sorted(self.deck.decklist.entries, key=lambda entry: name_key(entry.name)):
            copies[self._heading_of(entry)][entry.key, entry.name] += entry.count
        return {heading: copies[heading] for heading in sorted(copies)}

    @property
    def pictured(self) -> list[CardRow]:
        counted = (group for group in self.groups if not group.is_set_aside)
        return [row for group in counted for row in group.rows if row.card]

    @property
    def cover(self) -> list[CardRow]:
        """The most prominent of the pictured rows. A list of decks cannot afford the others."""
        cards = self.deck.release.pool.cards
        counted = [
            (heading, key, name, count)
            for heading, copies in self._copies.items()
            for (key, name), count in copies.items()
            if heading != MAYBE_PILE and key in cards
        ]
        counted.sort(key=lambda row: self.display.prominence(cards[row[1]]), reverse=True)
        return [self._row(*row) for row in counted[:COVER_CARDS]]

    @property
    def problems(self) -> list[tuple[DeckProblem, list[Remedy]]]:
        return [(problem, self._remedies(problem)) for problem in self.deck.verdict.problems]

    @cached_property
    def slot_choices(self) -> list[PoolCard]:
        """The cards to offer while the game's slot for one card is empty."""
        choose = self.display.slot_choices
        is_filled = any(group.heading == self.display.side for group in self.groups)
        return choose(self.deck) if choose and not is_filled else []

    @cached_property
    def _grouping(self) -> Grouping:
        groupings = self.display.groupings
        return groupings[self.grouping or next(iter(groupings))]

    def _heading_of(self, entry: DeckEntry) -> Heading:
        pool = self.deck.release.pool
        card = pool.cards.get(entry.card or "")
        if entry.zone == "maybe":
            return MAYBE_PILE
        if card is None:
            return UNKNOWN
        if card.is_token:
            return NOT_COUNTED
        if is_misplaced(entry, pool):
            return MISPLACED
        if home_zone(card) != "main":
            return self.display.side
        return self._grouping.heading(card, pool)

    def _group(self, heading: Heading, copies: Counter[tuple[str, str]]) -> GroupOfCards:
        rows = [self._row(heading, key, name, count) for (key, name), count in copies.items()]
        proposed = any(is_proposed(row.card, self._grouping.field) for row in rows if row.card)
        return GroupOfCards(heading, rows, 0 <= heading.rank < LATE and proposed)

    def _row(self, heading: Heading, key: str, name: str, copies: int) -> CardRow:
        card = self.deck.release.pool.cards.get(key)
        image = image_path(self.deck.release, card) if card else ""
        faulty = card is None or (heading != MAYBE_PILE and key in self._faulty)
        remedies = []
        if heading == MISPLACED:
            remedies = [Remedy("Move it", f"move:{key}")]
        elif heading in (UNKNOWN, NOT_COUNTED):
            remedies = [Remedy("Take it out", f"drop:{key}")]
        elif card is None:
            remedies = [Remedy("Take it out", f"{MAYBE}set:0:{key}")]
        if card is None and key == name:
            remedies[:0] = near_matches(name, self._near_cards)
        return CardRow(key, name, copies, card, image, faulty, remedies)

    @cached_property
    def _near_cards(self) -> dict[str, list[PoolCard]]:
        return near_cards(self.deck.decklist, self.deck.release.pool)

    @cached_property
    def _faulty(self) -> set[str | None]:
        return {problem.card for problem in self.deck.verdict.problems}

    def _remedies(self, problem: DeckProblem) -> list[Remedy]:
        match problem.code:
            case "too_many_copies":
                return self._cut_to_limit(problem.card or "")
            case "wrong_zone":
                return [Remedy("Move it", f"move:{problem.card}")]
            case "unreadable_line":
                return [Remedy("Delete the line", f"discard:{problem.text}")]
            case "unknown_card":
                swaps = near_matches(problem.text or "", self._near_cards)
                return [*swaps, Remedy("Take it out", f"drop:{problem.text}")]
        if problem.card:
            return [Remedy("Take it out", f"drop:{problem.card}")]
        return self._slot_remedies(problem)

    def _cut_to_limit(self, slug: str) -> list[Remedy]:
        """Offer to cut the copies, unless some are misplaced and must be moved first."""
        pool = self.deck.release.pool
        if any(e.card == slug and is_misplaced(e, pool) for e in self.deck.decklist.entries):
            return []
        limit = copy_limit(pool.cards[slug], pool)
        return [Remedy(f"Cut to {limit}", f"set:{limit}:{slug}")]

    def _slot_remedies(self, problem: DeckProblem) -> list[Remedy]:
        rules = CONSTRUCTIONS.of(self.deck.release.pool.game)
        is_about_side = problem.code == rules.zones[rules.dialect.side].size_code
        if not (is_about_side and self.display.slot_choices):
            return []
        rows = (row for g in self.groups if g.heading == self.display.side for row in g.rows)
        return [Remedy(f"Take out {row.name}", f"remove:{row.key}") for row in rows]


def near_matches(name: str, near_by_name: dict[str, list[PoolCard]]) -> list[Remedy]:
    near = near_by_name.get(name, [])
    return [Remedy(f"Use {card.name}", f"swap:{card.slug}:{name}") for card in near[:NEAR_MATCHES]]
