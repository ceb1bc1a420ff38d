"""What a query is answered from: a release, who is asking, and the indexes of its pool.

A set of cards is an integer, in which bit N stands for the pool's Nth card in order of name.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from itertools import accumulate, islice
from typing import Generic, TypeAlias, TypeVar, cast

from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool

Bits: TypeAlias = int
T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# A key of fewer cards keeps their positions: a bitset for each rare word would take gigabytes.
_FEWEST_AS_BITS = 16
_ONE = re.compile("1")
# Among more words than this, one or two letters occur too often to gather word by word.
MANY_WORDS = 5_000
# Only Latin letters and digits have word starts: some scripts put no spaces between words.
_LATIN = re.compile("[a-z0-9]")
_WORD_CHARACTER = re.compile(r"\w")


def bits_of(positions: Collection[int]) -> Bits:
    octets = bytearray(max(positions, default=0) // 8 + 1)
    for position in positions:
        octets[position >> 3] |= 1 << (position & 7)
    return int.from_bytes(octets, "little")


def positions_in(
    bits: Bits, start: int = 0, stop: int | None = None, *, backwards: bool = False
) -> list[int]:
    """Return a slice of a set's members, lowest first unless `backwards`."""
    digits = f"{bits:b}"
    ones = islice(_ONE.finditer(digits if backwards else digits[::-1]), start, stop)
    return [len(digits) - one.end() if backwards else one.start() for one in ones]


class Postings(Generic[K]):
    """An index from each key to the cards that have it."""

    def __init__(self, keys_by_card: Iterable[Iterable[K]]) -> None:
        found: defaultdict[K, list[int]] = defaultdict(list)
        for position, keys in enumerate(keys_by_card):
            for key in keys:
                found[key].append(position)
        self._cards: dict[K, Bits | list[int]] = {
            key: cards if len(cards) < _FEWEST_AS_BITS else bits_of(cards)
            for key, cards in found.items()
        }

    def __iter__(self) -> Iterator[K]:
        return iter(self._cards)

    def any_of(self, keys: Iterable[K]) -> Bits:
        common, rare = 0, []
        for key in keys:
            cards = self._cards.get(key, 0)
            if isinstance(cards, int):
                common |= cards
            else:
                rare += cards
        return common | bits_of(rare)


_indexes_of: Callable[[ResolvedPool], dict[Hashable, object]] = cached_per_pool(lambda pool: {})


class SearchScope:
    def __init__(self, release: OpenRelease, request: HttpRequest | None = None) -> None:
        self.release = release
        self.pool = release.pool
        self.request = request
        self._indexes = _indexes_of(self.pool)
        self._asked: dict[Hashable, object] = {}
        self.cards: list[PoolCard] = self.per_pool("cards", lambda: list(self.pool.cards.values()))
        self.everything: Bits = (1 << len(self.cards)) - 1

    def per_pool(self, key: Hashable, build: Callable[[], T]) -> T:
        """Return an index, built when a query first needs it. It must depend on the pool alone."""
        return _kept(self._indexes, key, build)

    def per_request(self, key: Hashable, ask: Callable[[], T]) -> T:
        """Return an answer that comes from the database or depends on who asks, cached for now."""
        return _kept(self._asked, key, ask)

    def with_slugs(self, slugs: Iterable[str]) -> Bits:
        positions = self.per_pool(
            "positions", lambda: {slug: place for place, slug in enumerate(self.pool.cards)}
        )
        return bits_of([positions[slug] for slug in slugs if slug in positions])

    def where(self, test: Callable[[PoolCard], object]) -> Bits:
        """Return the cards that pass a test, which is run once a pool."""
        return self.per_pool(
            test, lambda: bits_of([place for place, card in enumerate(self.cards) if test(card)])
        )


def _kept(store: dict[Hashable, object], key: Hashable, make: Callable[[], T]) -> T:
    if key not in store:
        store[key] = make()
    return cast(T, store[key])


class TextIndex:
    """Finds a piece of text in all cards at once, by looking through their distinct words.

    Each card has one folded text. It is in lines, so that no phrase runs from one into the next.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._postings = Postings(set(text.split()) for text in self._texts)
        self._words = list(self._postings)
        self._all_words = "\n".join(self._words)
        self._word_ends = list(accumulate(len(word) + 1 for word in self._words))
        self._short_pieces: dict[str, Bits] = {}

    def containing(self, wanted: str, *, at_word_start: bool = False) -> Bits:
        if not wanted:
            return 0
        at_word_start = at_word_start and bool(_LATIN.match(wanted))
        first, *rest = wanted.split()
        cards = self._with_word(first, at_word_start)
        for piece in rest:
            cards = cards and cards & self._with_word(piece, at_word_start=False)
        return self._with_phrase(cards, wanted, at_word_start) if rest else cards

    def _with_word(self, piece: str, at_word_start: bool) -> Bits:
        if len(piece) <= 2 and not at_word_start and len(self._words) > MANY_WORDS:
            return self._with_short_piece(piece)
        places = _places(piece, self._all_words, at_word_start)
        return self._postings.any_of(self._words[bisect_right(self._word_ends, p)] for p in places)

    def _with_short_piece(self, piece: str) -> Bits:
        # Only pieces that occur are kept, so that queries cannot fill the memory.
        if piece not in self._short_pieces and piece in self._all_words:
            digits = ["1" if piece in text else "0" for text in reversed(self._texts)]
            self._short_pieces[piece] = int("".join(digits), 2)
        return self._short_pieces.get(piece, 0)

    def _with_phrase(self, candidates: Bits, phrase: str, at_word_start: bool) -> Bits:
        texts = self._texts
        found = [card for card in positions_in(candidates) if phrase in texts[card]]
        if at_word_start:
            starts = re.compile(rf"{re.escape(phrase)}(?<!\w{re.escape(phrase)})").search
            found = [card for card in found if starts(texts[card])]
        return bits_of(found)


def _places(piece: str, text: str, at_word_start: bool) -> Iterator[int]:
    place = text.find(piece)
    while place >= 0:
        if not (at_word_start and place and _WORD_CHARACTER.match(text, place - 1)):
            yield place
        place = text.find(piece, place + 1)
