"""What a query is answered from: a release, who is asking, and the indexes of its pool.

A set of cards is an integer, in which bit N stands for the pool's Nth card in order of name.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.search.bitsets import Bits, bits_of

T = TypeVar("T")


class _Indexes:
    """A pool's indexes. They go when it does, so nothing in them may refer to the pool itself."""

    def __init__(self, pool: ResolvedPool) -> None:
        self.cards = list(pool.cards.values())
        self.built: dict[Hashable, object] = {}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {card.slug: position for position, card in enumerate(self.cards)}


_indexes_by_pool: WeakKeyDictionary[ResolvedPool, _Indexes] = WeakKeyDictionary()


class Scope:
    def __init__(self, release: OpenRelease, request: HttpRequest | None = None) -> None:
        self.release = release
        self.pool = release.pool
        self.request = request
        if self.pool not in _indexes_by_pool:
            _indexes_by_pool[self.pool] = _Indexes(self.pool)
        self._indexes = _indexes_by_pool[self.pool]
        self._asked: dict[Hashable, object] = {}
        self.cards: list[PoolCard] = self._indexes.cards
        self.everything: Bits = (1 << len(self.cards)) - 1

    def per_pool(self, key: Hashable, build: Callable[[], T]) -> T:
        """Return an index, built when a query first needs it. It must depend on the pool alone."""
        return _kept(self._indexes.built, key, build)

    def per_request(self, key: Hashable, ask: Callable[[], T]) -> T:
        """Return an answer that comes from the database or depends on who asks, cached for now."""
        return _kept(self._asked, key, ask)

    def with_slugs(self, slugs: Iterable[str]) -> Bits:
        positions = self._indexes.positions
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
