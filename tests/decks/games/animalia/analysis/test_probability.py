"""The arithmetic, against every order that a small Zoo can be shuffled into."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks.games.animalia.analysis.probability import (
    Chances,
    DrawGoal,
    chances_of_total,
    with_separate_cards,
)
from engine.core.errors import InputError

zoos = st.text("abcd", min_size=1, max_size=6).map(lambda cards: "".join(sorted(cards)))
goals = st.lists(
    st.builds(DrawGoal, st.integers(1, 2), st.frozensets(st.sampled_from("abcd"), max_size=3)),
    min_size=1,
    max_size=3,
)


def each_is_met(hand, wanted):
    return all(sum(card in goal.cards for card in hand) >= goal.at_least for goal in wanted)


def each_has_its_own(hand, wanted):
    places = [goal.cards for goal in wanted for _ in range(goal.at_least)]
    orders = permutations(hand, len(places))
    return any(all(map(frozenset.__contains__, places, order)) for order in orders)


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


@settings(max_examples=150)
@given(zoos, goals, st.integers(0, 4), st.integers(0, 3), st.booleans())
def test_the_odds_are_those_of_playing_out_every_shuffle(zoo, wanted, hand, draws, separate):
    rule = each_has_its_own if separate else each_is_met
    succeeds = cache(lambda cards: rule(cards, wanted))
    useful = set().union(*(goal.cards for goal in wanted))

    def after_mulligan(order):
        kept = [card for card in order[:hand] if card in useful]
        rejected = [card for card in order[:hand] if card not in useful]
        rest = [*order[hand:], *rejected]
        held, reshuffled = kept + rest[: len(rejected)], rest[len(rejected) :]
        drawn = combinations(reshuffled, min(draws, len(reshuffled)))
        return mean(succeeds(tuple(sorted([*held, *new]))) for new in drawn)

    orders = set(permutations(zoo))
    chances = Chances(Counter(zoo), with_separate_cards(wanted) if separate else wanted, 7)
    assert chances.keeping(hand, draws) == mean(
        succeeds(tuple(sorted(order[: hand + draws]))) for order in orders
    )
    assert chances.redrawing(hand, draws) == mean(map(after_mulligan, orders))


def test_three_groups_that_overlap_in_pairs_need_three_cards():
    ring = [DrawGoal(1, frozenset(pair)) for pair in ("ab", "bc", "ac")]
    zoo = Counter("abcx")
    assert Chances(zoo, ring, 4).keeping(2, 0) == Fraction(1, 2)
    assert Chances(zoo, with_separate_cards(ring), 4).keeping(2, 0) == 0
    assert Chances(zoo, with_separate_cards(ring), 4).keeping(3, 0) == Fraction(1, 4)


@given(st.lists(st.integers(0, 6), min_size=1, max_size=9), st.integers(1, 14))
def test_the_chance_of_a_total_is_that_of_every_choice_of_cards(values, target):
    draws = range(len(values) + 1)
    expected = [mean(sum(some) >= target for some in combinations(values, n)) for n in draws]
    assert chances_of_total(Counter(values), target, draws) == expected


def test_a_tangle_too_large_to_count_is_refused(monkeypatch):
    monkeypatch.setattr("decks.games.animalia.analysis.probability.MOST_STEPS", 50)
    tangle = [DrawGoal(3, frozenset(pair)) for pair in ("ab", "bc", "ac")]
    with pytest.raises(InputError, match="overlap in too many ways"):
        Chances(dict.fromkeys("abc", 9), tangle, 20)
