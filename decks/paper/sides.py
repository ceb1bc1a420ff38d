"""Decides what a viewer may learn of the decks in a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from cards.pools.resolved import content_hash
from decks.library.sharing import shared_twin
from decks.models import Visibility
from decks.paper.models import Side
from decks.viewers import Viewer

WITHHELD = "Private or deleted deck"
UNNAMED = "Unnamed deck"


@dataclass(frozen=True)
class KnownDeck:
    """One list of a starter or a saved deck. Revisions with the same cards are equal."""

    slug: str
    cards: str
    name: str = field(compare=False)
    # None for a starter.
    revision: int | None = field(compare=False)

    @property
    def reference(self) -> str:
        return f"{self.slug}@{self.revision}" if self.revision else self.slug

    @property
    def label(self) -> str:
        return f"{self.name} (revision {self.revision})" if self.revision else self.name


def list_digest(copies: Mapping[str, int]) -> str:
    return content_hash(sorted(copies.items()))


def known_deck(side: Side, viewer: Viewer, linked: Collection[str] = ()) -> KnownDeck | None:
    """Return a side's deck if the viewer may know it.

    An unlisted deck's slug is its secret, so it shows only where it is among `linked`.
    """
    if side.starter:
        return KnownDeck(side.starter, side.cards, side.name, None)
    deck = side.deck
    if deck is None or not deck.is_visible_to(viewer):
        return None
    is_listed = deck.visibility == Visibility.PUBLIC or deck.is_owned_by(viewer)
    is_shared = (side.revision or 0) >= deck.first_revision_for(viewer)
    if not (is_listed or deck.slug in linked):
        return None
    number = side.revision if is_shared else shared_twin(deck, side.revision or 0, viewer)
    return KnownDeck(deck.slug, side.cards, deck.name, number) if number else None


@dataclass(frozen=True)
class ShownSide:
    """A side in a game's own record."""

    name: str
    deck: KnownDeck | None = None
    typed: str = ""
    is_withheld: bool = False

    @property
    def label(self) -> str:
        return self.deck.label if self.deck else self.name


def shown_side(side: Side, viewer: Viewer) -> ShownSide:
    had_link = [side.deck.slug] if side.deck and side.game.is_owned_by(viewer) else []
    if deck := known_deck(side, viewer, had_link):
        return ShownSide(deck.name, deck)
    if side.revision is not None:
        return ShownSide(WITHHELD, is_withheld=True)
    return ShownSide(side.name or UNNAMED, typed=side.name)
