"""Games a second, side by side with the first released engine.

python -m benchmarks.lab_baseline [ROUNDS [SEED]]

Each engine plays full reports in a process of its own, timed by CPU. They take turns in short
rounds, so that a busy machine slows both alike. SEED draws the random decks, and without one they
are new on every run. It needs the project's git history.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from itertools import combinations, pairwise
from pathlib import Path
from random import Random, randrange
from typing import Any

from benchmarks.starters import adapter_and_starters
from tests.engine.random_play import random_legal_deck

BASELINE = "b3e11ba"
ROOT = Path(__file__).parents[1]
ROUNDS, RANDOM_DECKS, LEAST_RATIO = 3, 12, 5
GAMES_A_ROUND = {1: 60, 2: 20}  # by the number of decks

Table = Sequence[Any]  # one deck for a goldfish, two for a matchup


class Engine:
    """A process that plays with the engine of one source tree."""

    def __init__(self, tree: Path, loader: str, game: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, str(ROOT / "benchmarks" / "lab_player.py"), loader, game],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(tree), "PYTHONSAFEPATH": "1"},
        )

    def seconds(self, table: Table, first: int, games: int) -> float:
        assert self.process.stdin and self.process.stdout
        decks = [astuple(deck) for deck in table]
        print(json.dumps([decks, first, games]), file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())


@contextmanager
def both_engines(game: str) -> Iterator[tuple[Engine, Engine]]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", BASELINE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        old = Engine(Path(folder), "bench_and_starters", game)
        new = Engine(ROOT, "adapter_and_starters", game)
        with old.process, new.process:
            yield old, new


def games_a_second(engines: Sequence[Engine], tables: Sequence[Table], rounds: int) -> list[float]:
    games, seconds = GAMES_A_ROUND[len(tables[0])], [0.0] * len(engines)
    for lap in range(rounds):
        for table in tables:
            for side, engine in enumerate(engines):
                seconds[side] += engine.seconds(table, lap * games, games)
    return [games * rounds * len(tables) / each for each in seconds]


def ratios_for(game: str, kinds: dict[str, list[Any]], rounds: int) -> list[float]:
    ratios = []
    with both_engines(game) as engines:
        for kind, decks in kinds.items():
            pairs = combinations(decks, 2) if kind == "starters" else pairwise([*decks, decks[0]])
            trials: dict[str, list[Table]] = {
                "goldfish": [[deck] for deck in decks],
                "matchup": list(pairs),
            }
            for name, tables in trials.items():
                before, now = games_a_second(engines, tables, rounds)
                ratios.append(now / before)
                row = f"{game} {name}, {kind}"
                print(f"{row:36}{before:9.0f}{now:9.0f}{now / before:7.1f}", flush=True)
    return ratios


def main(rounds: int = ROUNDS, seed: int | None = None) -> int:
    seed = randrange(10**6) if seed is None else seed
    random = Random(seed)
    starters = {game: list(adapter_and_starters(game)[1].values()) for game in ("animalia", "boss")}
    drawn = [random_legal_deck(random) for _ in range(RANDOM_DECKS)]
    print(f"{f'games a second, seed {seed}':36}{BASELINE:>9}{'now':>9}{'ratio':>7}")
    ratios = ratios_for(
        "animalia", {"starters": starters["animalia"], "random decks": drawn}, rounds
    )
    ratios += ratios_for("boss", {"starters": starters["boss"]}, 4 * rounds)
    return 0 if min(ratios) >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
