"""Finds the best of a few moves by playing each out on the same guesses at the hidden cards."""

from collections.abc import Callable
from math import fsum, sqrt
from typing import NamedTuple

FEWEST_DEALS = 6
MOST_DEALS = 200
# A move stays in the race while it may be this much better than the leader, as a chance to win.
LEAST_GAIN = 0.003
STAYING_ERRORS = 1.8
OVERRULING_ERRORS = 0.6

# Given a move's place and a deal's number, returns the chance to win and the work that it took.
Playout = Callable[[int, int], tuple[float, int]]


class Verdict(NamedTuple):
    """The best move, the `rival` that came nearest, and how much more often the best wins.

    Both have played so many `deals`.
    """

    best: int
    rival: int
    gain: float
    deals: int = 0


def race(moves: int, play: Playout, budget: int) -> Verdict:
    """Play the moves on deal after deal, and drop those that fall behind.

    Move 0 is the default bot's, and stands unless another is likely to be better. The budget is
    counted in work and not in seconds, so that a seed gives the same answer on any machine.
    """
    chances: list[list[float]] = [[] for _ in range(moves)]
    running, spent = list(range(moves)), 0
    for deal in range(MOST_DEALS):
        for move in running:
            if spent < budget:
                chance, work = play(move, deal)
                chances[move].append(chance)
                spent += work
        if spent >= budget:
            break
        if deal + 1 >= FEWEST_DEALS:
            running = _still_running(running, chances, 1 - spent / budget)
        if len(running) == 1:
            break
    return _verdict(running, chances)


def _still_running(running: list[int], chances: list[list[float]], left: float) -> list[int]:
    """Return the moves that may yet be the best. The less budget is `left`, the fewer."""
    leader, *others = sorted(running, key=lambda move: -fsum(chances[move]))
    hopes = {}
    for move in others:
        gain, error = _difference(chances[move], chances[leader])
        hopes[move] = gain + STAYING_ERRORS * error
    hopeful = sorted((move for move in others if hopes[move] > LEAST_GAIN), key=lambda m: -hopes[m])
    return sorted([leader, *hopeful[: 1 + int(len(chances) * left * left)]])


def _verdict(running: list[int], chances: list[list[float]]) -> Verdict:
    deals = min(len(chances[move]) for move in running)
    best = max(running, key=lambda move: fsum(chances[move][:deals]))
    gain, error = _difference(chances[best], chances[0])
    if deals < FEWEST_DEALS // 2 or gain <= OVERRULING_ERRORS * error + LEAST_GAIN / 3:
        best = 0
    others = [move for move in range(len(chances)) if move != best]
    gains = {move: _difference(chances[best], chances[move])[0] for move in others}
    rival = 0 if best else min(others, key=gains.__getitem__)
    return Verdict(best, rival, gains[rival], min(len(chances[best]), len(chances[rival])))


def _difference(ones: list[float], others: list[float]) -> tuple[float, float]:
    """Return the mean difference over the deals that both played, and its standard error."""
    gaps = [one - other for one, other in zip(ones, others, strict=False)]
    deals = len(gaps)
    if deals < 2:
        return 0.0, 1.0
    mean = fsum(gaps) / deals
    variance = fsum([(gap - mean) * (gap - mean) for gap in gaps]) / (deals - 1)
    # A few deals often understate the spread.
    return mean, sqrt(variance / deals) * (1 + 2 / deals)


def deal_seed(seed: int, turn: int, deal: int) -> int:
    """Return the seed of one guess. It is negative, so never that of the game itself."""
    return -1 - ((seed * 2**16 + turn) * MOST_DEALS + deal)


def budget_from(left: int) -> int:
    """Return one decision's part of the work that is left for a turn."""
    return max(0, left) // 5
