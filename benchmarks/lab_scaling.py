"""Two cores against one, and the memory of a long run against a short one.

python -m benchmarks.lab_scaling [cores | memory]

Cores are timed by the clock, starting the processes included, so the machine must be idle.
"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.runner import Plan, run

TIMED_GAMES, LEAST_SPEEDUP = 10_000, 1.8
RUN_LENGTHS, MOST_GROWTH = (10_000, 100_000), 1.1


def plan_of(slug: str, opponent: str = "") -> Plan:
    # Imported here, since the processes that play import this module and need no Django.
    from benchmarks.starters import adapter_and_starters

    adapter, decks = adapter_and_starters()
    if opponent:
        return Matchup(adapter, (decks[slug], decks[opponent]))
    return Goldfish(adapter, decks[slug])


def cores() -> bool:
    plan = plan_of("whales", "bears")
    seconds, reports = [], []
    for jobs in (1, 2):
        start = time.perf_counter()
        reports.append(run(plan, TIMED_GAMES, jobs))
        seconds.append(time.perf_counter() - start)
    if reports[0] != reports[1]:
        sys.exit("One core and two gave different reports.")
    speedup = seconds[0] / seconds[1]
    print(f"{TIMED_GAMES:,} games: {seconds[0]:.1f} s on one core, {seconds[1]:.1f} s on two.")
    print(f"Two cores are {speedup:.2f} times as fast.")
    return speedup >= LEAST_SPEEDUP


def peak_megabytes(games: int) -> float:
    run(plan_of("herbivore"), games)
    unit = 1024 * 1024 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def memory() -> bool:
    # A new process for each run, since a process's peak never falls.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as processes:
        peaks = list(processes.map(peak_megabytes, RUN_LENGTHS))
    for games, peak in zip(RUN_LENGTHS, peaks, strict=True):
        print(f"{games:,} games: {peak:.1f} MB at most")
    return peaks[1] / peaks[0] <= MOST_GROWTH


if __name__ == "__main__":
    parts = {"cores": cores, "memory": memory}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else 1)
