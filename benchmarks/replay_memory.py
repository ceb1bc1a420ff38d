"""Measures the memory of replays of very long games, against that of one starter's game.

python -m benchmarks.replay_memory

It steps into five games of a mirror of a 700-card deck and takes one over near its end, through
the API's routes. It exits with status 1 if the process's peak memory grows by over half.
"""

import resource
import sys

import benchmarks.throwaway_site as site

HEAVY = {"list": "40 Male Seahorse\n660 Kelp\n3 Breeding Program"}
GAMES = 5
MOST_RATIO = 1.5


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def replay(deck: object, games: int) -> None:
    body = {"kind": "matchup", "decks": [deck, deck], "games": games, "seed": 1}
    simulation, _ = site.call("/api/v1/simulations/", body)
    for number in range(games):
        frames = f"/api/v1/simulations/{simulation['id']}/games/{number}/frames/"
        index, opening = site.call(frames)
        late = index["count"] - 3
        _, jump = site.call(f"{frames}{late}/")
        _, step = site.call(f"{frames}{late + 1}/")
        print(
            f"{index['count']:5} frames: {opening:5.2f} s to open, {jump:.2f} s to jump to the "
            f"end, {step:.2f} s a step. Peak {peak_megabytes():.0f} MB"
        )
    site.call(f"{frames}{late}/take-over/", {"seat": 0})
    print(f"After taking the last one over: peak {peak_megabytes():.0f} MB")


def main() -> int:
    site.prepare()
    replay("whales", 1)
    usual = peak_megabytes()
    replay(HEAVY, GAMES)
    print(f"Ratio {(ratio := peak_megabytes() / usual):.2f}")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
