"""How many games pairing saves on a one-card swap, and whether its intervals still hold.

python -m benchmarks.pairing [PAIRS [RUNS [GAME]]]

Each starter has cards swapped at random, one at a time, and plays the other starters. The same
comparisons are run by engine version 1, whose shuffles a swap scrambles. The saving is the ratio of
their squared intervals: how many times the games that version needs for as narrow an interval.

Then the swap that changed most results is compared in many runs, each with its own seed. The truth
that a run's interval should cover is the mean of all the other runs. The changed deck's games are
also checked against plain ones, which know nothing of the old list. It exits with 1 on a miss.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.starters import adapter_and_starters
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.core.chance import pick
from engine.simulation.adapter import AnyAdapter
from engine.simulation.comparison import Comparison, Side
from engine.simulation.runner import play_chunk, run
from engine.simulation.statistics import mean, share
from engine.simulation.tally import Histograms

# With few pairs, the allowance that every interval makes for a small sample hides the saving.
PAIRS, SWAPS = 1000, 18
RUNS, PAIRS_A_RUN = 200, 100
LEAST_SAVING, COVERAGE = 4, 0.95
MEASURES = ("win_rate", "win_turn")


class Swap(NamedTuple):
    deck: Any
    changed: Any
    field: list[Any]
    words: str


def swapped(deck: Any, others: list[Any], random: Random) -> tuple[Any, str]:
    """Return the deck with one copy replaced by a card that another starter has, and the change."""
    old = pick(random, list(Counter(deck.main).elements()))
    new = pick(random, sorted({slug for other in others for slug in other.main} - {old}))
    main = Counter(deck.main) - Counter([old]) + Counter([new])
    return replace(deck, main=dict(main)), f"{old} to {new}"


class FirstShuffles(AnimaliaAdapter):
    version = 1


def first_version(adapter: AnyAdapter) -> AnyAdapter:
    """Return an adapter with version 1's shuffles, and today's bot."""
    if isinstance(adapter, AnimaliaAdapter):
        return FirstShuffles(adapter.library.pool)
    return adapter.at_version(1)


def comparison(adapter: AnyAdapter, old: Any, new: Any, field: list[Any], seed: int) -> Comparison:
    return Comparison(Side(adapter, old, field), Side(adapter, new, field, old), seed)


def margin(interval: dict[str, float]) -> float:
    return (interval["high"] - interval["low"]) / 2


def measure_saving(adapter: AnyAdapter, starters: dict[str, Any], pairs: int) -> tuple[bool, Swap]:
    """Return whether the target is met, and the swap with the widest interval."""
    random, names, swaps = Random(1), list(starters), []
    squares = {name: [0.0, 0.0] for name in MEASURES}
    print(f"95% margins of {pairs} pairs, by version 1 and now: win rate, then goldfish turns")
    for seed in range(SWAPS):
        deck = starters[name := names[seed % len(names)]]
        field = [other for other in starters.values() if other is not deck]
        changed, words = swapped(deck, field, random)
        reports = [
            run(comparison(engine, deck, changed, field, seed), pairs)["measures"]
            for engine in (first_version(adapter), adapter)
        ]
        width = margin(reports[1]["win_rate"]["difference"])
        swaps.append((width, Swap(deck, changed, field, words)))
        row = ""
        for measure, sums in squares.items():
            for index, report in enumerate(reports):
                half = margin(report[measure]["difference"])
                sums[index] += half**2
                row += f"{half:7.3f}"
        print(f"{row}  {name}: {words}", flush=True)
    savings = {measure: was / now for measure, (was, now) in squares.items()}
    for measure, saving in savings.items():
        print(f"{measure}: version 1 needs {saving:.1f} times the games (target {LEAST_SAVING})")
    return min(savings.values()) >= LEAST_SAVING, max(swaps, key=lambda each: each[0])[1]


def measure_coverage(adapter: AnyAdapter, swap: Swap, runs: int) -> bool:
    deck, changed, field, words = swap
    print(f"{runs} runs of {PAIRS_A_RUN} pairs, {words}")
    total: Counter[Any] = Counter()
    reports = []
    for seed in range(runs):
        plan = comparison(adapter, deck, changed, field, seed)
        total.update(tally := play_chunk(plan, range(PAIRS_A_RUN)))
        reports.append(plan.measures(tally, PAIRS_A_RUN))
    # Compared with itself, the changed deck is dealt as in any other simulation.
    alone = Side(adapter, changed, field, deck)
    plain = play_chunk(Comparison(alone, alone, runs), range(runs * PAIRS_A_RUN))

    holds = True
    for name in MEASURES:
        found = [report[name]["difference"] for report in reports]
        truth = fmean(each["value"] for each in found)
        covering = sum(
            each["low"] <= (truth * runs - each["value"]) / (runs - 1) <= each["high"]
            for each in found
        )
        covered = share(covering, runs)
        paired, unpaired = (mean(Histograms(tally)["after", name]) for tally in (total, plain))
        gap = paired["value"] - unpaired["value"]
        noise = (margin(paired) ** 2 + margin(unpaired) ** 2) ** 0.5
        print(
            f"{name}: {covered['value']:.1%} of intervals cover {truth:+.4f} "
            f"({covered['low']:.1%} to {covered['high']:.1%}, target {COVERAGE:.0%}). "
            f"Paired games differ from plain ones by {gap:+.4f} ± {noise:.4f}."
        )
        # Half as much again is three standard errors, which chance alone seldom reaches.
        holds &= covered["high"] >= COVERAGE and abs(gap) <= 1.5 * noise
    return holds


def main(pairs: int, runs: int, games: list[str]) -> int:
    results = []
    for game in games:
        print(f"\n{game}")
        adapter, starters = adapter_and_starters(game)
        saves, swap = measure_saving(adapter, starters, pairs)
        results += [saves, measure_coverage(adapter, swap, runs)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    pairs = int(sys.argv[1]) if sys.argv[1:] else PAIRS
    runs = int(sys.argv[2]) if sys.argv[2:] else RUNS
    sys.exit(main(pairs, runs, sys.argv[3:] or ["animalia", "boss"]))
