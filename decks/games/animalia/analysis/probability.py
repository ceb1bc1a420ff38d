"""Computes exact probabilities of drawing cards from a shuffled Zoo."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from engine.core.errors import InputError

# About a second's work, which only several large and overlapping groups come near.
MOST_STEPS = 3_000_000


class DrawGoal(NamedTuple):
    """A goal of drawing at least so many of these cards."""

    at_least: int
    cards: frozenset[str]


def with_separate_cards(goals: Sequence[DrawGoal]) -> list[DrawGoal]:
    """Return goals that all hold exactly when each given one has cards of its own.

    By Hall's theorem, every set of goals must find as many cards as they need together.
    """
    sets = (some for n in range(len(goals)) for some in combinations(goals, n + 1))
    return [
        DrawGoal(sum(goal.at_least for goal in some), frozenset().union(*(w.cards for w in some)))
        for some in sets
        if _are_linked(some)
    ]


def _are_linked(goals: Sequence[DrawGoal]) -> bool:
    """Return whether the goals are connected by shared cards.

    A set that falls into unrelated parts asks no more than the parts do.
    """
    reached, rest = goals[0].cards, list(goals[1:])
    while near := [goal for goal in rest if goal.cards & reached]:
        reached = reached.union(*(goal.cards for goal in near))
        rest = [goal for goal in rest if goal not in near]
    return not rest


class Chances:
    """The chance that all the goals hold. A card is `wanted` if any goal names it.

    However many wanted cards a player has seen, any choice of that many is as likely as another.
    So a chance is the sum, over that number, of its own chance times the share of good choices.
    """

    def __init__(self, zoo: Mapping[str, int], goals: Sequence[DrawGoal], most_seen: int) -> None:
        self._size = sum(zoo.values())
        self._wanted = sum(n for card, n in zoo.items() if any(card in w.cards for w in goals))
        good = _good_choices(zoo, goals, most_seen)
        self._share = {seen: Fraction(n, comb(self._wanted, seen)) for seen, n in good.items()}
        self._after_mulligan: dict[int, dict[int, Fraction]] = {}

    def keeping(self, hand: int, draws: int) -> Fraction:
        """Return the chance after keeping the opening hand and drawing more cards."""
        return self._success(0, self._size, hand + draws)

    def redrawing(self, hand: int, draws: int) -> Fraction:
        """Return the chance after a mulligan that keeps only the wanted cards."""
        rest = max(self._size - hand, 0)
        held = self._wanted_after_mulligan(self._size - rest).items()
        return sum((p * self._success(n, rest, draws) for n, p in held), Fraction(0))

    def _wanted_after_mulligan(self, hand: int) -> dict[int, Fraction]:
        if hand not in self._after_mulligan:
            held: dict[int, Fraction] = defaultdict(Fraction)
            for kept, p in _hits(self._size, self._wanted, hand):
                # The rejected cards lie under the Zoo until their replacements are drawn.
                for new, q in _hits(self._size - hand, self._wanted - kept, hand - kept):
                    held[kept + new] += p * q
            self._after_mulligan[hand] = held
        return self._after_mulligan[hand]

    def _success(self, held: int, zoo: int, draws: int) -> Fraction:
        hits = _hits(zoo, self._wanted - held, draws)
        return sum((p * self._share.get(held + n, 0) for n, p in hits), Fraction(0))


def _hits(size: int, marked: int, draws: int) -> list[tuple[int, Fraction]]:
    """Return the hypergeometric distribution. A Zoo that runs out gives what it has."""
    draws = min(draws, size)
    possible = range(max(draws - (size - marked), 0), min(draws, marked) + 1)
    ways = comb(size, draws)
    return [(n, Fraction(comb(marked, n) * comb(size - marked, draws - n), ways)) for n in possible]


def _good_choices(zoo: Mapping[str, int], goals: Sequence[DrawGoal], most: int) -> dict[int, int]:
    """Count, for each number of wanted cards up to `most`, the choices that meet every goal."""
    kinds: Counter[tuple[bool, ...]] = Counter()
    for card, copies in zoo.items():
        if any(serves := tuple(card in goal.cards for goal in goals)):
            kinds[serves] += copies
    left = [sum(zoo.get(card, 0) for card in goal.cards) for goal in goals]
    # By what each goal still lacks, then by the number of cards taken.
    ways = {tuple(goal.at_least for goal in goals): Counter({0: 1})}
    steps = 0
    for serves, copies in sorted(kinds.items(), reverse=True):
        left = [n - copies * helps for n, helps in zip(left, serves, strict=True)]
        steps += (min(copies, most) + 1) * sum(len(goals) + len(w) for w in ways.values())
        if steps > MOST_STEPS:
            message = "These groups overlap in too many ways to count. Use fewer, or fewer cards."
            raise InputError("too_complex", message)
        before, ways = ways, defaultdict(Counter)
        for taken in range(min(copies, most) + 1):
            choices = comb(copies, taken)
            for lacking, by_number in before.items():
                still = tuple(max(n - taken * s, 0) for n, s in zip(lacking, serves, strict=True))
                if all(n <= available for n, available in zip(still, left, strict=True)):
                    _add_shifted(ways[still], by_number, taken, choices, most)
    return dict(ways.get((0,) * len(goals), {}))


def _add_shifted(into: Counter[int], ways: Counter[int], by: int, times: int, most: int) -> None:
    for number, count in ways.items():
        if number + by <= most:
            into[number + by] += count * times


def chances_of_total(
    copies_by_value: Mapping[int, int], target: int, draws: Iterable[int]
) -> list[Fraction]:
    """Return, for each number of draws, the chance that their values reach the target."""
    size, blanks = sum(copies_by_value.values()), copies_by_value.get(0, 0)
    # By (cards, total): the choices of valued cards that stay short of the target.
    ways = Counter({(0, 0): 1})
    for value, copies in copies_by_value.items():
        if value:
            before, ways = ways, Counter()
            for (cards, total), count in before.items():
                for taken in range(min(copies, (target - 1 - total) // value) + 1):
                    ways[cards + taken, total + taken * value] += count * comb(copies, taken)
    short: Counter[int] = Counter()
    for (cards, _), count in ways.items():
        short[cards] += count
    return [
        1
        - Fraction(sum(w * comb(blanks, n - k) for k, w in short.items() if k <= n), comb(size, n))
        for n in draws
    ]
