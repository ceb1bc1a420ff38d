"""What a game tells the builder and the deck pages about showing its cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cards.plugins.registry import GameFeature
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.library.loading import LoadedDeck
from decks.plugins import DECK_PLUGINS
from decks.validation.rules import CONSTRUCTIONS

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


class Kind(NamedTuple):
    """A filter of the builder's card search, by type."""

    label: str
    has_type: Callable[[str | None], bool]

    def fits(self, card: PoolCard) -> bool:
        values = card.record.values
        return self.has_type(values.get("type")) and not (card.is_token or values.get("retired"))


EVERY_KIND = Kind("All", lambda kind: True)


class Examples(NamedTuple):
    """The placeholder text of empty fields."""

    line: str
    other_line: str
    queries: str
    cards: str


class StandIn(NamedTuple):
    """How the pages say that a shipped starter is not the game's own."""

    badge: str
    on_its_page: str
    on_the_shelf: str


@dataclass(frozen=True, kw_only=True)
class Builder:
    """How one game's cards are grouped and shown, in the builder and on the deck pages."""

    # The first is the usual one.
    groupings: Mapping[str, Grouping]
    # With EVERY_KIND under "".
    kinds: Mapping[str, Kind]
    # Of the zone beside the Main Deck.
    side: Heading
    # The highest cards stand for a deck on a shelf.
    prominence: Callable[[PoolCard], int]
    # Labels and queries, for a closer look at a card.
    searches: Callable[[PoolCard], Mapping[str, str]]
    examples: Examples
    stand_in: StandIn
    # Takes `card`, and `is_result` in a search's results.
    facts_template: str
    # Takes `deck`, whose `figures` it can ask for with the filter of that name.
    summary_template: str
    figures: Callable[[LoadedDeck], object] | None = None
    # If the side zone is a slot for one card: those to offer while it is empty.
    slot_choices: Callable[[LoadedDeck], list[PoolCard]] | None = None
    has_numbers_tab: bool = False


BUILDERS = GameFeature(DECK_PLUGINS, lambda plugin: plugin.builder, lacking=CONSTRUCTIONS.lacking)
