"""Whether a difference between paired games is more than chance, and how to say it."""

from statistics import NormalDist
from typing import Any

Shift = dict[str, Any]

# With fewer, a normal interval is too narrow to trust.
FEWEST_GAMES = 20
_RISK = 0.05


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


def size_words(shift: Shift, scale: int, digits: int, unit: str) -> str:
    """Describe the size of a difference whose interval lies to one side of 0."""
    difference = shift["difference"]
    low, high = sorted(abs(difference[end]) * scale for end in ("low", "high"))
    value = abs(difference["value"]) * scale
    return f"{value:.{digits}f} {unit} (95% interval: {low:.{digits}f} to {high:.{digits}f})"


def shift_words(shift: Shift) -> str:
    way = "rises" if shift["difference"]["value"] > 0 else "falls"
    before, after = shift["before"]["value"], shift["after"]["value"]
    return f"{way} from {before:.0%} to {after:.0%}, by {size_words(shift, 100, 1, 'points')}"
