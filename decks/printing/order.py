"""What can be printed: a deck, or cards that a search or a whole release gives."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ResolvedPool
from cards.search.matching import search
from decks.decklist import quoted
from decks.library.loading import LoadedDeck
from decks.printing.kit import Kit
from decks.viewers import Viewer
from engine.core.errors import InputError

MOST_DECKS = 50


@dataclass(frozen=True)
class OrderedDeck:
    deck: LoadedDeck
    # The full path of the decklist file, if it is one.
    file: str = ""

    @property
    def identity(self) -> str:
        """What a record of printing is kept under. A list that was only sent has none."""
        return self.deck.slug or self.file


@dataclass(frozen=True)
class OrderedCards:
    name: str
    # None for all of a release, which in another release means other cards.
    found: Sequence[str] | None = None

    def kit_in(self, pool: ResolvedPool, copies: int) -> Kit:
        slugs = self.found
        if slugs is None:
            slugs = [s for s, card in pool.cards.items() if not card.record.values.get("retired")]
        return Kit(pool, {slug: copies for slug in slugs if slug in pool.cards})


@dataclass(frozen=True)
class Order:
    """What to print: decks, or else cards.

    With neither, there is only the player aid or calibration to print.
    """

    release: OpenRelease
    viewer: Viewer
    decks: Sequence[OrderedDeck] = ()
    cards: OrderedCards | None = None
    # A command may read every revision, and has records of its own unless it names a user.
    is_command: bool = False


def ordered_cards(
    release: OpenRelease, query: str | None, everything: bool, request: HttpRequest | None = None
) -> OrderedCards | None:
    """Return the cards to print, if any.

    An empty search finds the whole release, as it does everywhere.
    """
    if query and query.strip():
        if everything:
            raise InputError("mixed_subjects", "Print a search or the whole release, not both.")
        found = [card.slug for card in search(release, query, request)]
        return OrderedCards(f"Search {quoted(query.strip())}", found)
    return OrderedCards(f"Release {release.name}") if everything or query is not None else None


def check_deck_count(number: int) -> None:
    if number > MOST_DECKS:
        message = f"That is {number:,} decks, and a print job can have at most {MOST_DECKS}."
        raise InputError("print_job_too_large", message, limit=MOST_DECKS)
