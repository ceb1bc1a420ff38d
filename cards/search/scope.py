"""What a query is answered from: a release, who is asking, and the indexes of its pool."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import TypeVar, cast

import msgspec
from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.search.indexes import Bits, Postings, bits_of, positions_by_key

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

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

    def postings(
        self, read: Callable[[PoolCard], Iterable[K]], depends_on: Sequence[str] = ()
    ) -> Postings[K]:
        """Index the cards by the keys that `read` gives each.

        If the keys depend only on some of a card's values, name those fields. Of the cards that
        agree in them, only one is then read.
        """
        if not depends_on:
            return Postings(positions_by_key(map(read, self.cards)))
        values = self.per_pool("values", lambda: [card.record.values for card in self.cards])
        alike: defaultdict[bytes, list[int]] = defaultdict(list)
        # As JSON, since lists and dicts cannot be keys.
        written = map(msgspec.json.Encoder().encode, map(itemgetter(*depends_on), values))
        for position, own in enumerate(written):
            alike[own].append(position)
        found: defaultdict[K, list[int]] = defaultdict(list)
        for positions in alike.values():
            for key in read(self.cards[positions[0]]):
                found[key] += positions
        return Postings(found)


def _kept(store: dict[Hashable, object], key: Hashable, make: Callable[[], T]) -> T:
    if key not in store:
        store[key] = make()
    return cast(T, store[key])
