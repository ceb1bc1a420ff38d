import pytest

from engine.simulation.statistics import distribution, mean, mean_difference, share, timing


def test_a_share_has_wilsons_interval():
    assert share(50, 100) == {"value": 0.5, "low": 0.4038, "high": 0.5962}
    assert share(0, 10) == {"value": 0, "low": 0, "high": 0.2775}


def test_a_mean_has_the_normal_interval():
    half = 1.959964 * (100 / 99 / 100) ** 0.5
    assert mean({4: 50, 6: 50}) == pytest.approx(
        {"value": 5, "low": 5 - half, "high": 5 + half}, abs=1e-4
    )


def test_a_few_games_that_differ_are_no_clear_difference():
    assert mean_difference({0: 196, 1: 4})["low"] < 0 < mean_difference({0: 190, 1: 10})["low"]


def test_timing_is_over_the_games_in_which_it_happened():
    summary = timing({2: 1, 3: 2, 5: 1}, games=8)
    assert (summary["median"], summary["mean"]["value"]) == (3, 3.25)
    assert summary["by_turn"][:6] == [0, 0.125, 0.375, 0.375, 0.5, 0.5]


def test_a_turns_interval_does_not_go_below_zero():
    assert timing({1: 1, 20: 1}, games=2)["mean"]["low"] == 0


def test_a_distribution_lists_its_values_in_order():
    assert distribution({3: 1, 0: 9})["histogram"] == [[0, 9], [3, 1]]
    assert distribution({}) is None
