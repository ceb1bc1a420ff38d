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
        """A starter or a deck that the viewer may open, or else the error `unknown_deck`."""

    def public_decks_using(self, card: str, most: int) -> Sequence[DeckCards]:
        """Starters, then public decks by their last change."""

    def starter_faults(self) -> Sequence[str]:
        """Why starters are not legal or cannot be played, apart from retired or missing cards."""


Provider = Callable[[HttpRequest | None, OpenRelease], DeckAccess]
_providers: list[Provider] = []


def register(provider: Provider) -> None:
    _providers[:] = [provider]


def decks_for(request: HttpRequest | None, release: OpenRelease) -> DeckAccess:
    """It makes no query until it is asked. A command has no request, and may read every deck."""
    return _providers[0](request, release)
