"""Shares with intervals, and summaries of when something happened."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import Any

_Z_95 = 1.959964
_DIGITS = 4


def share(hits: int, games: int) -> dict[str, float]:
    """With Wilson's 95% interval, which stays honest near 0 and 1."""
    value, spread = hits / games, _Z_95**2 / games
    centre = (value + spread / 2) / (1 + spread)
    half = sqrt(spread * value * (1 - value) + spread**2 / 4) / (1 + spread)
    return {
        "value": round(value, _DIGITS),
        "low": round(max(0.0, centre - half), _DIGITS),
        "high": round(min(1.0, centre + half), _DIGITS),
    }


def by_turn(counts: Sequence[int], games: int) -> list[float]:
    """`counts[0]` is how many games saw the event on turn 1."""
    return [round(total / games, _DIGITS) for total in accumulate(counts)]


def timing(counts: Sequence[int], games: int) -> dict[str, Any]:
    """The median and the mean are over the games in which the event happened."""
    hits = sum(counts)
    halfway = (turn for turn, total in enumerate(accumulate(counts), 1) if 2 * total >= hits)
    turns = sum(turn * count for turn, count in enumerate(counts, 1))
    return {
        "share": share(hits, games),
        "median": next(halfway) if hits else None,
        "mean": round(turns / hits, 2) if hits else None,
        "by_turn": by_turn(counts, games),
    }
