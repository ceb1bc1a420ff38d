"""Finds sources for several demands at once, no source serving two. It knows nothing of cards.

Demands that take whole sources are a bipartite matching. Those that add up units are searched,
over groups of interchangeable sources, so that two hundred equal tokens are one case.
"""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

S = TypeVar("S", bound=Hashable)

# How much is wanted, and the units that each source offers, the most willingly spent first.
Demand = tuple[int, dict[S, int]]


def solve(demands: Sequence[Demand[S]]) -> list[list[S]] | None:
    """Return the sources for each demand, none of them needless, or None if there is no way."""
    if any(sum(offers.values()) < amount for amount, offers in demands):
        return None
    search = _Search(demands)
    if not (search.try_cheapest() or search.cover(search.pooled)):
        return None
    for index in search.pooled:
        _drop_needless(search.picks[index], demands[index])
    return search.picks


def _drop_needless(picks: list[S], demand: Demand[S]) -> None:
    amount, offers = demand
    spare = sum(offers[source] for source in picks) - amount
    for source in picks[::-1]:
        if offers[source] <= spare:
            spare -= offers[source]
            picks.remove(source)


class _Search(Generic[S]):
    def __init__(self, demands: Sequence[Demand[S]]) -> None:
        self.demands = demands
        self.picks: list[list[S]] = [[] for _ in demands]
        self.taken: set[S] = set()
        self.pooled: list[int] = []
        self.whole: list[int] = []
        for index, (amount, offers) in enumerate(demands):
            adds_up = amount > 1 and max(offers.values()) > 1
            (self.pooled if adds_up else self.whole).append(index)

    def try_cheapest(self) -> bool:
        if all(self._fill_greedily(index) for index in self.pooled) and self._match_whole():
            return True
        self.taken.clear()
        self.picks = [[] for _ in self.demands]
        return False

    def _fill_greedily(self, index: int) -> bool:
        missing, offers = self.demands[index]
        for source, units in offers.items():
            if source not in self.taken:
                self.picks[index].append(source)
                missing -= units
                if missing <= 0:
                    _drop_needless(self.picks[index], self.demands[index])
                    self.taken.update(self.picks[index])
                    return True
        return False

    def cover(self, pooled: list[int]) -> bool:
        if not pooled:
            return self._match_whole()
        return self._take(pooled, self._groups(pooled[0]), self.demands[pooled[0]][0])

    def _groups(self, index: int) -> list[list[S]]:
        groups: dict[tuple[int, ...], list[S]] = {}
        for source in self.demands[index][1]:
            if source not in self.taken:
                uses = tuple(offers.get(source, 0) for _, offers in self.demands)
                groups.setdefault(uses, []).append(source)
        return list(groups.values())

    def _take(self, pooled: list[int], groups: list[list[S]], missing: int) -> bool:
        if missing <= 0:
            return self.cover(pooled[1:])
        offers, picks = self.demands[pooled[0]][1], self.picks[pooled[0]]
        left = {source: offers[source] for group in groups for source in group}
        if not self._may_meet([(missing, left), *(self.demands[index] for index in pooled[1:])]):
            return False
        group, units = groups[0], offers[groups[0][0]]
        for count in range(min(len(group), -(-missing // units)), -1, -1):
            picks.extend(group[:count])
            self.taken.update(group[:count])
            if self._take(pooled, groups[1:], missing - count * units):
                return True
            del picks[len(picks) - count :]
            self.taken.difference_update(group[:count])
        return False

    def _may_meet(self, totals: list[Demand[S]]) -> bool:
        """Test whether the totals might still be met, to prune the search.

        A total takes at least as many sources as it would of its largest ones.
        """
        relaxed = [self.demands[index] for index in self.whole]
        for amount, offers in totals:
            free = sorted((n for s, n in offers.items() if s not in self.taken), reverse=True)
            if sum(free) < amount:
                return False
            relaxed.append((bisect_left(list(accumulate(free)), amount) + 1, offers))
        return _matching(relaxed, self.taken) is not None

    def _match_whole(self) -> bool:
        serving = _matching([self.demands[index] for index in self.whole], self.taken)
        for source, position in (serving or {}).items():
            self.picks[self.whole[position]].append(source)
        return serving is not None


def _matching(demands: list[Demand[S]], taken: set[S]) -> dict[S, int] | None:
    """Return which demand each source serves, counting every source as one, or None."""
    serving: dict[S, int] = {}

    def augment(index: int, visited: set[int]) -> bool:
        """Give a demand one more source, if need be one that another demand can replace."""
        for source in demands[index][1]:
            holder = serving.get(source)
            if source in taken or holder in visited:
                continue
            if holder is not None:
                visited.add(holder)
            if holder is None or augment(holder, visited):
                serving[source] = index
                return True
        return False

    for index, (missing, offers) in enumerate(demands):
        for source in offers:
            if not missing:
                break
            if source not in serving and source not in taken:
                serving[source] = index
                missing -= 1
        if missing and not all(augment(index, {index}) for _ in range(missing)):
            return None
    return serving
