"""Times an answer on turn 20 against one on turn 2, through the API's route.

python -m benchmarks.tables [GAMES]

Each game follows the bot's hints, on a throwaway database, and is timed by CPU. More are played
if too few lasted to fill the table. It exits with status 1 if an answer within a turn costs over
1.5 times as much late as early, unless it was given fewer games.
"""

import sys
from collections import defaultdict
from itertools import count
from statistics import median
from typing import Any

import benchmarks.throwaway_site as site
from cards.pools.store import forget_pools
from decks.play.playing import forget_tables

GAMES = 60
EARLY, LATE = 2, 20
MOST_RATIO = 1.5
DECKS = ["whales", "bears", "herbivore"]
WITHIN, ENDING = "an answer within a turn", "ending the turn, with the bot's"
UNSEEN, UNDO = "an answer, in a process new to the table", "undo"
UNLOADED = "the same, and new to its cards too"
ROWS = (WITHIN, ENDING, UNSEEN, UNLOADED, UNDO)


def call(route: str, **body: object) -> tuple[Any, float]:
    return site.call(f"/api/v1/tables/{route}", body)


def main(games: int) -> int:
    site.prepare()
    costs: dict[tuple[str, int], list[float]] = defaultdict(list)
    for seed in count():
        if seed >= games and all(costs[row, turn] for row in ROWS for turn in (EARLY, LATE)):
            break
        decks = [DECKS[seed % 3], DECKS[(seed + 1) % 3]]
        table, _ = call("", decks=decks, seed=seed, first=1)
        path = f"{table['id']}/"
        while table["outcome"] is None and (turn := table["view"]["turn"]) <= LATE:
            option = call(f"{path}hint/")[0]["option"]["id"]
            kind = table["pending"]["kind"]
            table, seconds = call(f"{path}answers/", step=table["step"], option=option)
            costs[WITHIN if table["view"]["turn"] == turn else ENDING, turn].append(seconds)
            if turn in (EARLY, LATE) and kind == "main" and table["view"]["turn"] == turn:
                for row in (UNSEEN, UNLOADED):
                    table, seconds = call(f"{path}undo/", step=table["step"])
                    costs[UNDO, turn].append(seconds)
                    forget_tables()
                    if row == UNLOADED:
                        forget_pools()
                    table, seconds = call(f"{path}answers/", step=table["step"], option=option)
                    costs[row, turn].append(seconds)

    print(f"{'Median milliseconds':42}{f'turn {EARLY}':>9}{f'turn {LATE}':>9}{'ratio':>7}  answers")
    ratios = {}
    for row in ROWS:
        early, late = (1000 * median(costs[row, turn]) for turn in (EARLY, LATE))
        ratios[row] = late / early
        counts = f"{len(costs[row, EARLY])} and {len(costs[row, LATE])}"
        print(f"{row:42}{early:9.1f}{late:9.1f}{ratios[row]:7.2f}  {counts}")
    return int(games >= GAMES and ratios[WITHIN] > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
