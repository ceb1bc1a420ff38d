"""What the online tables need to know of a game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from cards.plugins.registry import GameFeature
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.library.loading import LoadedDeck
from decks.plugins import DECK_PLUGINS


@dataclass(frozen=True)
class Pile:
    name: str
    copies: Counter[str]
    is_face_up: bool = True

    @property
    def size(self) -> int:
        return self.copies.total()


class Online(Protocol):
    # Cockatrice's name for the set. It is the same in every release, so it is enabled only once.
    set_code: str
    # For the pages' steps: what the database holds, what a sideboard is, and how to begin.
    contents: str
    sideboard_step: str
    cockatrice_step: str
    tabletop_step: str

    def piles(self, deck: LoadedDeck, listed: Mapping[str, Counter[str]]) -> list[Pile]:
        """`listed` holds the list's cards by zone, and its tokens under "token"."""

    def values(self, card: PoolCard, pool: ResolvedPool) -> Sequence[str]:
        """The lines that a tooltip has before the card's rules."""

    def applies(self, field: str, card: PoolCard) -> bool:
        """Whether a tooltip should say so if the field is unknown or proposed."""

    def properties(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        """Cockatrice's, besides the type."""

    def related(self, card: PoolCard, pool: ResolvedPool) -> Iterable[tuple[str, dict[str, str]]]:
        """The slugs of what Cockatrice offers to make from the card, each with its attributes."""

    def table_row(self, card: PoolCard) -> int:
        """Cockatrice's rows are for lands, other permanents, creatures and one-shot spells."""


ONLINE_TABLES = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.online,
    lacking="has no decks to play in Cockatrice or Tabletop Simulator.",
)
