"""Importing 30,000 new cards against 3,000, each by the real command into a new site.

python -m benchmarks.importing

Times include starting the command. It exits with status 1 if the larger takes over a minute of
CPU time, or over 1.5 times as long for each card.
"""

import csv
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.throwaway_site import ANIMALIA

SIZES = (3_000, 30_000)
MOST_SECONDS = 60
MOST_SLOWDOWN = 1.5
HEADER = [
    "ID",
    "Card",
    "Type",
    "Diet",
    "Attack",
    "Defence",
    "Carcass",
    "Yields",
    "Keywords",
    "Text",
]
YIELDS = ["Plankton", "Insect", "Small", "Large", "Aquatic", "Bird"]
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstv" for vowel in "aeiou"]


class Timing(NamedTuple):
    cpu: float
    wall: float


def row(number: int, rng: random.Random) -> list[object]:
    name = "".join(rng.choices(SYLLABLES, k=3)).title()
    diet = f"{rng.randint(1, 4)}x Kelp, {'+'.join(rng.sample(YIELDS, rng.randint(1, 2)))}"
    numbers = [rng.randint(1, 9) for _ in range(3)]
    yields = ", ".join(f"{word} x{rng.randint(1, 3)}" for word in rng.sample(YIELDS, 2))
    keywords = ", ".join(rng.sample(["Hunt", "Dive", "Fly", "Swarm"], rng.randint(0, 2)))
    text = f"When {name} is invoked, draw a card." if number % 3 == 0 else ""
    return [f"C{number}", f"{name} {number}", "Animal", diet, *numbers, yields, keywords, text]


def write_cards(path: Path, count: int) -> None:
    rng = random.Random(count)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([HEADER, *(row(number, rng) for number in range(count))])


def animalia(home: Path, *arguments: str) -> tuple[Timing, str]:
    command = [ANIMALIA, *arguments]
    environment = os.environ | {"ANIMALIA_HOME": str(home), "DATABASE_URL": ""}
    cpu, wall = sum(os.times()[2:4]), time.perf_counter()
    output = subprocess.check_output(command, env=environment, text=True)
    return Timing(sum(os.times()[2:4]) - cpu, time.perf_counter() - wall), output


def measure(count: int) -> dict[str, Timing]:
    timings = {}
    with TemporaryDirectory() as folder:
        home, cards = Path(folder, "home"), Path(folder, "cards.csv")
        write_cards(cards, count)
        animalia(home, "search", "kelp")
        for step, outcome in (("import", "added"), ("the same again", "unchanged")):
            timings[step], output = animalia(home, "import_cards", str(cards), "--apply", "--json")
            if len(json.loads(output)[outcome]) != count:
                sys.exit(f"{step}: not all {count:,} cards were {outcome}.")
    return timings


def main() -> None:
    small, large = map(measure, SIZES)
    print(f"{'CPU (wall) seconds':20}{SIZES[0]:>16,}{SIZES[1]:>16,}{'CPU ratio':>12}")
    for step in small:
        cells = "".join(f"{f'{t.cpu:.1f} ({t.wall:.1f})':>16}" for t in (small[step], large[step]))
        print(f"{step:20}{cells}{large[step].cpu / small[step].cpu:>12.1f}")
    slowdown = (large["import"].cpu / SIZES[1]) / (small["import"].cpu / SIZES[0])
    sys.exit(large["import"].cpu > MOST_SECONDS or slowdown > MOST_SLOWDOWN)


if __name__ == "__main__":
    main()
