"""What an answer costs on turn 20 against turn 2, through the API's route.

python -m benchmarks.tables [GAMES]

Each game follows the bot's hints, on a throwaway SQLite database, and is timed by CPU. It exits
with status 1 if an answer within a turn costs over 1.5 times as much late as early.
"""

import os
import sys
import tempfile
from collections import defaultdict
from statistics import median
from time import process_time

import django

GAMES = 30
EARLY, LATE = 2, 20
MOST_RATIO = 1.5
DECKS = ["whales", "bears", "herbivore"]
WITHIN, ENDING = "an answer within a turn", "ending the turn, with the bot's"
UNSEEN, UNDO = "an answer, in a process new to the table", "undo"


def main(games: int) -> int:
    from django.test import Client

    from animalia_site import database
    from decks.tables.live import forget_tables

    database.prepare(upgrade=False)
    client = Client(HTTP_HOST="localhost")
    costs: dict[tuple[str, int], list[float]] = defaultdict(list)

    def post(route: str, **body: object) -> tuple[dict, float]:
        start = process_time()
        response = client.post(f"/api/v1/tables/{route}", body, "application/json")
        seconds = process_time() - start
        if response.status_code >= 300:
            sys.exit(response.text)
        return response.json(), seconds

    for seed in range(games):
        decks = [DECKS[seed % 3], DECKS[(seed + 1) % 3]]
        table, _ = post("", decks=decks, seed=seed, first=1)
        path = f"{table['id']}/"
        while table["outcome"] is None and (turn := table["view"]["turn"]) <= LATE:
            option = client.get(f"/api/v1/tables/{path}hint/").json()["option"]["id"]
            kind = table["pending"]["kind"]
            table, seconds = post(f"{path}answers/", step=table["step"], option=option)
            costs[WITHIN if table["view"]["turn"] == turn else ENDING, turn].append(seconds)
            if turn in (EARLY, LATE) and kind == "main" and table["view"]["turn"] == turn:
                table, seconds = post(f"{path}undo/", step=table["step"])
                costs[UNDO, turn].append(seconds)
                forget_tables()
                table, seconds = post(f"{path}answers/", step=table["step"], option=option)
                costs[UNSEEN, turn].append(seconds)

    print(f"{'Median milliseconds':42}{f'turn {EARLY}':>9}{f'turn {LATE}':>9}{'ratio':>7}  answers")
    ratios = {}
    for row in (WITHIN, ENDING, UNSEEN, UNDO):
        early, late = (1000 * median(costs[row, turn]) for turn in (EARLY, LATE))
        ratios[row] = late / early
        counts = f"{len(costs[row, EARLY])} and {len(costs[row, LATE])}"
        print(f"{row:42}{early:9.1f}{late:9.1f}{ratios[row]:7.2f}  {counts}")
    return int(ratios[WITHIN] > MOST_RATIO)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            ANIMALIA_HOME=home,
            ANIMALIA_SECRET_KEY="only for this run",
            DJANGO_SETTINGS_MODULE="animalia_site.settings",
        )
        django.setup()
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
