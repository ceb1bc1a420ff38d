"""Looks up a release's card names for the list readers."""

from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.names import name_key
from cards.pools.resolved import ResolvedPool
from decks.validation.interface import CONSTRUCTIONS


class ReleaseNames:
    """What a reader needs to know about a game's cards."""

    def __init__(self, pool: ResolvedPool) -> None:
        self.pool = pool
        self.game = pool.game.slug
        self.dialect = CONSTRUCTIONS.of(pool.game).dialect

    def identify(self, name: str) -> str | None:
        """Return the slug of the card with this whole name."""
        card = self.pool.find(name)
        return card.slug if card else None

    def name_of(self, slug: str) -> str:
        """Return the card's present name, or "" if no card has this slug."""
        card = self.pool.cards.get(slug)
        return card.name if card else ""

    def is_misspelt(self, text: str) -> bool:
        """Return whether the text is a typing slip away from a card's name."""
        key = name_key(text)
        slips = 2 if len(key) > 7 else 1
        near = process.extractOne(key, self._keys, scorer=OSA.distance, score_cutoff=slips)
        return near is not None

    @cached_property
    def _keys(self) -> list[str]:
        cards = self.pool.cards.values()
        return [key for card in cards for key in (card.name_key, *map(name_key, card.other_names))]
