"""Looks up a release's card names for the list readers."""

import re
from collections.abc import Collection
from functools import cached_property

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from cards.names import name_key
from cards.pools.resolved import ResolvedPool
from decks.validation.interface import CONSTRUCTIONS

# Out of 100. Three letters of four in their order reach it.
_ALIKE = 75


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
        return _is_near(name_key(text), self._keys)

    def resembles(self, text: str) -> bool:
        """Return whether the text may be a card's name, badly spelt or with its words reordered."""
        key = name_key(text)
        return _is_near(key, self._keys) or any(
            process.extractOne(key, self._keys, scorer=scorer, score_cutoff=_ALIKE)
            for scorer in (fuzz.ratio, fuzz.token_sort_ratio)
        )

    def is_garbled(self, text: str) -> bool:
        """Return whether the text is a card's name gone wrong, and not one with a word added."""
        key = name_key(text)
        least = 90 if " " in key else _ALIKE
        alike = process.extract(key, self._keys, scorer=fuzz.token_sort_ratio, score_cutoff=least)
        if self.is_misspelt(text) or any(abs(len(one[0]) - len(key)) < 2 for one in alike):
            return True
        if " " in key:
            return _consonants(key) in self._skeletons
        # One word of a longer name, as "Krll" is. Spelt right, it would as well be a title.
        is_right = not self._words.isdisjoint((key, key.removesuffix("s"), key.removesuffix("es")))
        return not is_right and self.has_word(key)

    def has_word(self, word: str) -> bool:
        """Return whether a word, in lower case, is in some card's name or a slip away from that."""
        return word in self._words or (len(word) > 3 and _is_near(word, self._words))

    @cached_property
    def _words(self) -> set[str]:
        return {word for key in self._keys for word in key.split() if len(word) > 2}

    @cached_property
    def _skeletons(self) -> set[str]:
        return set(map(_consonants, self._keys))

    @cached_property
    def _keys(self) -> list[str]:
        cards = self.pool.cards.values()
        return [key for card in cards for key in (card.name_key, *map(name_key, card.other_names))]


def _consonants(key: str) -> str:
    return re.sub("[aeiou]", "", key)


def _is_near(key: str, known: Collection[str]) -> bool:
    slips = 2 if len(key) > 7 else 1
    return process.extractOne(key, known, scorer=OSA.distance, score_cutoff=slips) is not None
