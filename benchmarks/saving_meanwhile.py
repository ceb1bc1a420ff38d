"""How long deck saves wait while 99,000 cards are imported, published and reverted.

python -m benchmarks.saving_meanwhile [CARDS]

Each step runs in a process of its own, while this one saves a deck ten times a second. It exits
with status 1 if a save fails, or waits for over a fifth of the time that the import takes.
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.db import OperationalError

from benchmarks.importing import write_cards
from benchmarks.throwaway_site import ANIMALIA, prepare
from cards.pools.lookup import open_release
from decks.library.loading import starter_deck
from decks.library.saving import create_deck
from decks.viewers import Viewer

CARDS = 99_000
MOST_WAITING = 0.2
REVERT = """
from cards.draft.editing.reverts import revert
from cards.pools.draft_state import changes
revert("animalia", changes("animalia")[0].uuid, None)
"""


class Step(NamedTuple):
    seconds: float
    saves: int
    failed: int
    longest: float


def while_saving(*arguments: str) -> Step:
    release = open_release(name="0.56-playtest.1")
    deck = starter_deck(release.starters["whales"], release)
    player = Viewer(get_user_model().objects.get_or_create(username="player")[0].pk)
    waits, failed, start = [], 0, time.perf_counter()
    with subprocess.Popen([ANIMALIA, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            asked = time.perf_counter()
            try:
                create_deck(deck, player)
            except OperationalError:
                failed += 1
            waits.append(time.perf_counter() - asked)
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{arguments[0]} failed.")
    return Step(time.perf_counter() - start, len(waits), failed, max(waits))


def main() -> None:
    prepare()
    with TemporaryDirectory() as folder:
        cards = Path(folder, "cards.csv")
        write_cards(cards, int(sys.argv[1]) if sys.argv[1:] else CARDS)
        commands = {
            "import": ("import_cards", str(cards), "--apply"),
            "publish": ("publish", "large"),
            "revert": ("shell", "-c", REVERT),
        }
        print(f"{'':10}{'seconds':>10}{'saves':>10}{'failed':>10}{'longest save':>15}")
        steps = {}
        for name, command in commands.items():
            step = steps[name] = while_saving(*command)
            counts = f"{step.saves:>10}{step.failed:>10}"
            print(f"{name:10}{step.seconds:>10.1f}{counts}{step.longest:>15.2f}", flush=True)
    most = steps["import"].seconds * MOST_WAITING
    sys.exit(any(step.failed or step.longest > most for step in steps.values()))


if __name__ == "__main__":
    main()
