"""One side of `benchmarks.lab_baseline`. It plays with whichever source tree is on its path.

Each line that it reads asks for some games, and it answers with their CPU seconds.
"""

import json
import sys
from time import process_time

from benchmarks import starters
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.runner import Plan, play_chunk


def main(loader: str, game: str) -> None:
    adapter, shipped = getattr(starters, loader)(game)
    decklist = type(next(iter(shipped.values())))
    plans: dict[str, Plan] = {}
    for line in sys.stdin:
        lists, first, games = json.loads(line)
        if (key := str(lists)) not in plans:
            decks = [decklist(*each) for each in lists]
            plans[key] = Matchup(adapter, decks) if decks[1:] else Goldfish(adapter, decks[0])
        start = process_time()
        play_chunk(plans[key], range(first, first + games))
        print(process_time() - start, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
