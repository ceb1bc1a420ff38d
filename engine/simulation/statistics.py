"""Computes shares, means and differences with 95% intervals, and judges the differences."""

from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import Any

from engine.simulation.tally import Histogram

Shift = dict[str, Any]

TURNS_REPORTED = 30
# What a goldfish that is never won counts as.
NEVER = TURNS_REPORTED + 1
# With fewer, a normal interval is too narrow to trust.
FEWEST_GAMES = 20

_RISK = 0.05
_Z_95 = 1.959964
_DIGITS = 4


def _interval(value: float, low: float, high: float) -> dict[str, float]:
    return {
        name: round(n, _DIGITS) + 0.0
        for name, n in (("value", value), ("low", low), ("high", high))
    }


def share(hits: float, games: int) -> dict[str, float]:
    """Return a share with Wilson's interval, which stays honest near 0 and 1."""
    if not games:
        return _interval(0, 0, 1)
    value, spread = hits / games, _Z_95**2 / games
    centre = (value + spread / 2) / (1 + spread)
    half = sqrt(spread * value * (1 - value) + spread**2 / 4) / (1 + spread)
    return _interval(value, max(0.0, centre - half), min(1.0, centre + half))


def mean(counts: Histogram, doubt: int = 0) -> dict[str, float]:
    """Return a mean with the normal interval. `doubt` is added to the sum of squared deviations."""
    games = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    variance = (squares - total * total / games + doubt) / max(1, games - 1)
    half = _Z_95 * sqrt(max(0.0, variance) / games)
    return _interval(total / games, total / games - half, total / games + half)


def mean_count(counts: Histogram) -> dict[str, float]:
    """Return the mean of something that cannot be less than 0."""
    average = mean(counts)
    return average | {"low": max(0.0, average["low"])}


def mean_difference(counts: Histogram) -> dict[str, float]:
    """Return the mean difference of paired games.

    It counts as if one more had gone each way, so that a mere few prove nothing.
    """
    return mean(counts, doubt=2)


def median(counts: Histogram) -> int | None:
    values, games = sorted(counts), sum(counts.values())
    running = accumulate(counts[value] for value in values)
    return next((v for v, total in zip(values, running, strict=True) if 2 * total >= games), None)


def distribution(counts: Histogram) -> dict[str, Any] | None:
    """Summarise a histogram. `histogram` lists each value with the number of games that had it."""
    if not counts:
        return None
    return {
        "mean": mean_count(counts),
        "median": median(counts),
        "histogram": [[value, counts[value]] for value in sorted(counts)],
    }


def by_turn(counts: Histogram, games: int) -> list[float]:
    """Return the share of games in which it had happened by turn 1, by turn 2, and so on."""
    running = accumulate(counts.get(turn, 0) for turn in range(1, TURNS_REPORTED + 1))
    return [round(total / games, _DIGITS) for total in running]


def timing(counts: Histogram, games: int) -> dict[str, Any]:
    """Summarise when something happened.

    The median and the mean are over the games in which it happened.
    """
    return {
        "share": share(sum(counts.values()), games),
        "median": median(counts),
        "mean": mean_count(counts) if counts else None,
        "by_turn": by_turn(counts, games),
    }


def judged(difference: dict[str, float] | None, games: int, among: int = 1) -> Shift:
    """Judge whether a difference is more than chance. None is one that is 0 for certain.

    Among many differences, some 95% intervals miss 0 by chance. One is `clear` only if it still
    does when the 5% risk is shared among them all (Bonferroni), and otherwise just `possible`.
    """
    if difference is None:
        verdict, difference = "same", {"value": 0.0, "low": 0.0, "high": 0.0}
    elif difference["low"] <= 0 <= difference["high"]:
        verdict = "unclear"
    else:
        needed = (difference["high"] - difference["low"]) / 2 * _z(among) / _z(1)
        holds = among <= 1 or abs(difference["value"]) > needed
        verdict = "clear" if holds and games >= FEWEST_GAMES else "possible"
    return {"difference": difference, "verdict": verdict, "clear": verdict == "clear"}


def _z(among: int) -> float:
    return NormalDist().inv_cdf(1 - _RISK / 2 / max(1, among))
