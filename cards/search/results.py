"""The cards that a query found. Only the page that is asked for is ever listed."""

from collections.abc import Iterator, Sequence
from typing import overload

from cards.pools.resolved import PoolCard
from cards.search.bitsets import Bits, positions_in
from cards.search.scope import Scope


class Results(Sequence[PoolCard]):
    """The cards that a query found.

    Only the page that is asked for is ever listed. `tiers` divide the pool. They come one after the
    other, each in order of name.
    """

    def __init__(
        self, scope: Scope, bits: Bits, tiers: Sequence[Bits], *, backwards: bool = False
    ) -> None:
        self.scope = scope
        self.bits = bits
        self._tiers = tiers
        self._backwards = backwards

    def within(self, cards: Bits) -> "Results":
        return Results(self.scope, self.bits & cards, self._tiers, backwards=self._backwards)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[PoolCard]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> PoolCard: ...

    @overload
    def __getitem__(self, index: slice) -> list[PoolCard]: ...

    def __getitem__(self, index: int | slice) -> PoolCard | list[PoolCard]:
        wanted = range(len(self))[index]
        if isinstance(wanted, int):
            return next(self._between(wanted, wanted + 1))
        if wanted.step == 1:
            return list(self._between(wanted.start, wanted.stop))
        everything = self[:]
        return [everything[place] for place in wanted]

    def _between(self, start: int, stop: int) -> Iterator[PoolCard]:
        for tier in self._tiers:
            if stop <= 0:
                return
            found = self.bits & tier
            count = found.bit_count()
            if count > start:
                for position in positions_in(found, start, stop, backwards=self._backwards):
                    yield self.scope.cards[position]
            start, stop = max(start - count, 0), stop - count
