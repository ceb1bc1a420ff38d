"""Finds the sets of up to three cards whose abilities might keep each other going."""

from typing import Final

from engine.animalia.bots.loops.gears import Gear, gears_of
from engine.animalia.rules.library import Card, Library
from engine.core import lists

MOST_CARDS: Final = 3
_ROUNDS: Final = 12
_STEADY: Final = 0.9


class Suspects:
    """The gears of some cards, less those that want what none of the rest gives.

    Basic Resources are in every set, and are not counted.
    """

    def __init__(self, cards: list[Card], library: Library) -> None:
        gears = [gear for card in cards for gear in known_gears(card, library)]
        self.by_owner: Final[dict[Card, list[Gear]]] = {}
        by_verb: dict[str, list[Gear]] = {}
        for gear in gears:
            for verb in {event[0]: None for event in gear.gives}:
                by_verb.setdefault(verb, []).append(gear)
        # For each of a gear's wants, the gears that meet it.
        self.givers: Final[dict[Gear, list[list[Gear]]]] = {}
        for gear in gears:
            near = [
                {it: None for e in want[0] for it in by_verb.get(e[0], [])} for want in gear.wants
            ]
            if all(near):
                pairs = zip(gear.wants, near, strict=True)
                self.givers[gear] = [[it for it in some if it.supply(want)] for want, some in pairs]
        while True:
            for givers in self.givers.values():
                givers[:] = [[it for it in some if it in self.givers] for some in givers]
            idle = [gear for gear, givers in self.givers.items() if not all(givers)]
            if not idle:
                break
            for gear in idle:
                del self.givers[gear]
        for gear in self.givers:
            self.by_owner.setdefault(gear.owner, []).append(gear)
        self._basic: Final = [gear for gear in self.givers if gear.owner.basic]

    def sets(self, most: int) -> list[frozenset[Card]]:
        """Return the sets in which each gear of a cycle has all that it wants, smallest first."""
        found: dict[frozenset[Card], None] = {}
        for size in range(1, MOST_CARDS + 1):
            for gear in self.givers:
                if (size == 1 or not gear.owner.basic) and len(found) < most:
                    self._complete([gear], frozenset([gear.owner]), size, found, set())
        return list(found)

    def _complete(
        self,
        gears: list[Gear],
        cards: frozenset[Card],
        size: int,
        found: dict[frozenset[Card], None],
        tried: set[frozenset[Gear]],
    ) -> None:
        if (key := frozenset(gears)) in tried or (len(cards) == size and cards in found):
            return
        tried.add(key)
        unmet = [some for gear in gears for some in self.givers[gear] if not _any_in(gears, some)]
        if not unmet:
            found[cards] = None
            return
        for giver in min(unmet, key=len):
            if giver.owner.basic or giver.owner in cards:
                self._complete([*gears, giver], cards, size, found, tried)
            elif len(cards) < size:
                self._complete([*gears, giver], cards | {giver.owner}, size, found, tried)

    def _gears_in(self, cards: frozenset[Card]) -> list[Gear]:
        return [
            gear for card in sorted(cards, key=lambda it: it.slug) for gear in self.by_owner[card]
        ]

    def steady_gears(self, cards: frozenset[Card]) -> list[Gear]:
        return steady(self._gears_in(cards) + [it for it in self._basic if it.owner not in cards])

    def partners(self, cards: frozenset[Card], must_help: bool) -> list[Card]:
        """Return the other cards with a gear that the set could drive, and that feeds it back."""
        own = self._gears_in(cards)
        wanted = {it for gear in own for some in self.givers[gear] for it in some}
        partners = {
            gear.owner: None
            for gear, givers in self.givers.items()
            if givers and not gear.owner.basic and (gear in wanted or not must_help)
            if all(_any_in(own, some) for some in givers)
        }
        return [card for card in partners if card not in cards]


def steady(gears: list[Gear]) -> list[Gear]:
    """Return the gears that do not run down, if each may use all that the others give."""
    supplies = [[[it.supply(want) for it in gears] for want in gear.wants] for gear in gears]
    rates = halfway = [1.0] * len(gears)
    for done in range(2 * _ROUNDS):
        halfway = rates if done == _ROUNDS else halfway
        rates = [_least_supply(wants, rates) for wants in supplies]
    return [gear for n, gear in enumerate(gears) if rates[n] > _STEADY * halfway[n]]


def passengers(cards: frozenset[Card], gears: list[Gear]) -> list[Card]:
    """Return the cards that keep no other card going, and are not free to use."""
    return [
        card
        for card in cards
        if not any(
            giver.supply(want)
            for giver in gears
            if giver.owner is card
            for gear in gears
            if len(cards) == 1 or not (gear.owner.basic or gear.owner is card)
            for want in gear.wants
        )
        and not any(not gear.wants for gear in gears if gear.owner is card)
    ]


def _least_supply(wants: list[list[float]], rates: list[float]) -> float:
    least = 1.0
    for supplies in wants:
        total = 0.0
        for index, supply in enumerate(supplies):
            total += supply * rates[index]
        least = min(least, total)
    return least


def _any_in(few: list[Gear], many: list[Gear]) -> bool:
    return any(lists.has(many, gear) for gear in few)


def known_gears(card: Card, library: Library) -> list[Gear]:
    key = "gears", card
    if key not in library.memory:
        library.memory[key] = gears_of(card, library)
    gears: list[Gear] = library.memory[key]
    return gears
