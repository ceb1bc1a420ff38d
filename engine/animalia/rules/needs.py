"""Splits a printed cost into needs: the separate things that must be found to pay it."""

from collections.abc import Iterable
from sys import intern
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import costs
from engine.animalia.cards.costs import CostColumn
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.format import Format

# A need's role is one of these, or one of the special cost symbols.
RESOURCE: Final = "resource"
DIET_TOTAL: Final = "diet total"
DIET_BODY: Final = "diet body"
EXHAUST_ANIMAL: Final = "exhaust animal"
BABY: Final = "baby"

DIET_ROLES: Final = (DIET_TOTAL, DIET_BODY)
POOLED_ROLES: Final = (DIET_TOTAL, costs.CORPSE)
DONOR_ROLES: Final = (costs.BLOOD, EXHAUST_ANIMAL)
_WAIVABLE_ROLES: Final = (*DIET_ROLES, costs.BLOOD, costs.CORPSE)


@mypyc_attr(acyclic=True)
class Need:
    """One part of a cost: `count` sources in one role, or in a pooled role `count` units in all."""

    def __init__(
        self, role: str, count: int, symbols: tuple[str, ...] = (), filter: Filter | None = None
    ) -> None:
        self.role: Final = role
        self.count: Final = count
        self.symbols: Final = symbols
        self.filter: Final = filter
        self.symbol: Final = symbols[0] if symbols else ""
        self.is_resource: Final = role == RESOURCE
        self.is_diet: Final = role in DIET_ROLES
        self.is_donation: Final = role in DONOR_ROLES

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Need, (self.role, self.count, self.symbols, self.filter)

    def is_met_by(self, yields: dict[str, int]) -> bool:
        """Return whether one body's Yields hold all the symbols, each as often as it stands."""
        symbols = self.symbols
        return all(yields.get(it, 0) >= sum(1 for same in symbols if same == it) for it in symbols)

    def words(self) -> str:
        if self.role == BABY:
            return f"a Baby {self.symbols[0]}"
        if self.filter is not None:
            return f"exhausting {self.filter.several(self.count)}"
        return costs.format_cost([CostColumn(self.symbols, self.count)])


Needs = tuple[Need, ...]


def needs_of(columns: Iterable[CostColumn], format: Format) -> Needs:
    return merged(
        Need(
            intern(_role(column.symbols, format)), column.count, tuple(map(intern, column.symbols))
        )
        for column in columns
        if column.symbols[0] not in costs.ACTIVATION_SYMBOLS
    )


def _role(symbols: tuple[str, ...], format: Format) -> str:
    if len(symbols) > 1:
        return DIET_BODY
    if symbols[0] in costs.SPECIAL_SYMBOLS:
        return symbols[0]
    return RESOURCE if symbols[0] in format.resource_types else DIET_TOTAL


def baby_of(species: str) -> Need:
    return Need(BABY, 1, (species,))


def merged(needs: Iterable[Need]) -> Needs:
    """Count equal needs together, and put Any last so that it takes what the others leave."""
    counts: dict[tuple[str, tuple[str, ...]], int] = {}
    for need in needs:
        counts[need.role, need.symbols] = counts.get((need.role, need.symbols), 0) + need.count
    joined = [Need(role, count, symbols) for (role, symbols), count in counts.items() if count]
    return tuple(sorted(joined, key=lambda need: need.role == costs.ANY))


def waivers(needs: Needs) -> list[tuple[str, Needs]]:
    """Return each way to leave out one Diet symbol: its description, and what is left to pay."""
    ways = []
    for need in needs:
        if need.role not in _WAIVABLE_ROLES:
            continue
        others = [other for other in needs if other is not need]
        others.append(Need(need.role, need.count - 1, need.symbols))
        for symbol in dict.fromkeys(need.symbols):
            if symbol == costs.PARAGON:
                continue
            rest = list(need.symbols)
            rest.remove(symbol)
            if rest:
                words = f"{symbol} in [{'+'.join(need.symbols)}]"
                ways.append((words, merged([*others, Need(DIET_BODY, 1, tuple(rest))])))
            else:
                ways.append((symbol, merged(others)))
    return ways
