"""Paired games, and when a difference between them counts as clear."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.animalia.cards.pool import CardPool
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.simulation.comparison import Comparison, Side
from engine.simulation.impact import Impact
from engine.simulation.runner import run
from engine.simulation.statistics import judged, mean_difference
from tests.engine.shipped import playtest_pool, starter
from tests.engine.test_lab import changed


def comparison(deck, foe, pool):
    return Comparison(
        *(Side(AnimaliaAdapter(p), starter(deck), [starter(foe)]) for p in (playtest_pool(), pool))
    )


def with_format(**numbers):
    pool = playtest_pool()
    return CardPool(pool.definitions.values(), replace(pool.format, **numbers))


@pytest.mark.parametrize(
    "pool",
    [
        lambda: changed("blue-whale", cost="", damage=99),
        lambda: changed("kelp", copy_limit=1),
        lambda: with_format(main_size=60, alien_size=5, copy_limit=2),
    ],
)
def test_games_that_a_change_is_said_not_to_reach_are_the_same_when_played(pool):
    plan = comparison("fish-day", "bears", pool())
    assert plan.measures_reached == 0
    logs = [plan.log(number)["turns"] for number in range(8)]
    assert logs[0::2] == logs[1::2]


def test_an_opponents_card_reaches_the_win_rate_but_not_the_goldfish():
    report = run(comparison("bears", "whales", changed("minke", cost="", damage=30)), 20)
    speed, rate = report["measures"]["win_turn"], report["measures"]["win_rate"]
    assert (speed["verdict"], speed["difference"]["high"]) == ("same", 0)
    assert rate["difference"]["value"] < 0


def test_a_deck_plays_the_same_games_among_many_as_alone():
    pool = with_format(victory_target=20)
    plans = [comparison("bears", "whales", pool), comparison("whales", "bears", pool)]
    among = run(Impact(plans, 1, AnimaliaAdapter.version), 6)["decks"][1]
    alone = run(plans[1], 3)["measures"]
    assert among == {name: alone[name] for name in ("win_turn", "win_rate")}


def test_among_many_differences_chance_alone_is_seldom_clear():
    random = Random(1)

    def false_alarms(among):
        noise = (Counter(random.choices((-1, 0, 1), k=100)) for _ in range(12))
        return any(judged(mean_difference(counts), 100, among)["clear"] for counts in noise)

    assert sum(false_alarms(12) for _ in range(200)) < 20
    assert sum(false_alarms(1) for _ in range(200)) > 60


def test_a_few_games_prove_nothing():
    difference = {"value": 5.0, "low": 2.0, "high": 8.0}
    assert [judged(difference, games)["verdict"] for games in (2, 20)] == ["possible", "clear"]


def test_an_interval_holds_no_impossible_difference():
    deck, field = starter("whales"), [starter("bears")]
    sides = (
        Side(AnimaliaAdapter(playtest_pool()), deck, field),
        Side(AnimaliaAdapter(playtest_pool()), starter("fish-day"), field),
    )
    difference = run(Comparison(*sides), 1)["measures"]["win_rate"]["difference"]
    assert (difference["low"], difference["high"]) == (-1, 1)
