"""What an answer costs on turn 20 against turn 2, through the API's route.

python -m benchmarks.tables [GAMES]

Each game follows the bot's hints, on a throwaway SQLite database, and is timed by CPU. It exits
with status 1 if an answer within a turn costs over 1.5 times as much late as early.
"""

import json
import os
import sys
import tempfile
from collections import defaultdict
from io import BytesIO
from statistics import median
from time import process_time

import django

GAMES = 60
EARLY, LATE = 2, 20
MOST_RATIO = 1.5
DECKS = ["whales", "bears", "herbivore"]
WITHIN, ENDING = "an answer within a turn", "ending the turn, with the bot's"
UNSEEN, UNDO = "an answer, in a process new to the table", "undo"
UNLOADED = "the same, and new to its cards too"


def call(route: str, **body: object) -> tuple[dict, float]:
    """Through the site's WSGI application, with all of its middleware. A body makes it a POST."""
    from animalia_site.wsgi import application

    data = json.dumps(body).encode() if body else b""
    environ = {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": f"/api/v1/tables/{route}",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(data)),
        "HTTP_HOST": "localhost",
        "REMOTE_ADDR": "127.0.0.1",
        "wsgi.input": BytesIO(data),
        "wsgi.url_scheme": "http",
    }
    start = process_time()
    response = application(environ, lambda status, headers: None)
    answer = b"".join(response)
    response.close()
    seconds = process_time() - start
    if response.status_code >= 300:
        sys.exit(answer.decode())
    return json.loads(answer), seconds


def main(games: int) -> int:
    from animalia_site import database
    from cards.releases.store import forget_pools
    from decks.tables.live import forget_tables

    database.prepare(upgrade=False)
    costs: dict[tuple[str, int], list[float]] = defaultdict(list)
    for seed in range(games):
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
    for row in (WITHIN, ENDING, UNSEEN, UNLOADED, UNDO):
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
