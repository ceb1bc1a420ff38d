"""What the catalog may know of decks. The decks app supplies it, since cards cannot import it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from django.http import HttpRequest

from cards.pools.lookup import OpenRelease


@dataclass(frozen=True)
class DeckCards:
    slug: str
    name: str
    # By card: its copies in the Main and Alien Decks. All of them are in the release.
    copies: Mapping[str, int]
    is_starter: bool
    # Its page, in the release and at the revision that these cards are of.
    address: str


class DeckAccess(Protocol):
    def deck(self, slug: str) -> DeckCards:
        """Return a starter or a deck that the viewer may open, or raise `unknown_deck`."""

    def public_decks_using(self, card: str, most: int) -> Sequence[DeckCards]:
        """Return the starters that use a card, then public decks by their last change."""

    def cards_in_any_deck(self) -> set[str]:
        """Return the cards that a starter or a saved deck has, private ones included."""

    def starter_faults(self) -> Sequence[str]:
        """Return why starters are illegal or unplayable, apart from retired or missing cards."""


Provider = Callable[[HttpRequest | None, OpenRelease], DeckAccess]
_providers: list[Provider] = []


def register(provider: Provider) -> None:
    _providers[:] = [provider]


def decks_for(request: HttpRequest | None, release: OpenRelease) -> DeckAccess:
    """Return lazy access to the viewer's decks. A command has no request, and may read all."""
    return _providers[0](request, release)
