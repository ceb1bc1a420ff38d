"""What printing needs to know of a game that has decks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from cards.faces.face import Face
from cards.plugins.game import Game
from cards.plugins.registry import GameFeature
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.reference.interface import REFERENCES
from decks.plugins import DECK_PLUGINS
from decks.printing.sheets.job import CounterLook
from decks.validation.interface import home_zone
from engine.core.schema import PROPOSAL_MARK

if TYPE_CHECKING:
    from decks.printing.sheets.extras import Aid

# The key of a small square counter is this and its label.
COUNTER = "counter:"


class Printing(Protocol):
    """A game's kits.

    A supply is what a kit has besides the list. One that is no card has a colon in its key.
    """

    # The categories of a kit's items in order, with their headings.
    # Options leave out "token" and "counter".
    categories: Mapping[str, str]
    # Of the options that leave something out, those that the game takes, and what each leaves.
    omittable: Mapping[str, str]
    counter_noun: str
    counts_heading: str
    owner_mark_help: str

    def category_of(self, card: PoolCard) -> str:
        return home_zone(card)

    def supplies(self, listed: Mapping[str, int], pool: ResolvedPool) -> dict[str, int]:
        """Return how many of each supply the deck usually needs, by key."""

    def countable(self, pool: ResolvedPool) -> list[str]:
        """Return the keys of supplies that any kit may ask for."""

    def describe_supply(self, key: str) -> tuple[str, str]:
        """Return the name and category of a card-sized supply that no release holds."""

    def supply_face(self, key: str, release: OpenRelease) -> Face: ...

    def counter_look(self, label: str) -> CounterLook:
        """Return how a counter looks. The label is what follows COUNTER in a supply's key."""
        raise LookupError(f"This game has no small counters, so no {label}.")

    def changed(
        self, then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool
    ) -> list[str]:
        """Return the fields that a player would read differently, besides the name and artwork."""

    def aid(self, release: OpenRelease) -> "Aid":
        """Return the player aid. It alone may load the PDF libraries: saving a deck makes a kit."""


PRINTINGS = GameFeature(DECK_PLUGINS, lambda plugin: plugin.printing)


def printing_of(game: Game) -> Printing:
    if printing := PRINTINGS.find(game):
        return printing
    instead = (
        " To have its cards on paper, search for them at "
        f"/cards/?game={game.slug} and choose “Reference sheet”."
    )
    raise game.refusal(f"has no decks to print.{instead if REFERENCES.find(game) else ''}")


def words_of(card: PoolCard) -> list[str]:
    return card.text.replace(PROPOSAL_MARK, "").split()
