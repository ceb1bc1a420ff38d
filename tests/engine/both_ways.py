"""Plays the same seeds with the compiled engine and, in another process, with the source."""

import json
import os
import pickle
import subprocess
import sys
from functools import cache
from itertools import zip_longest
from pathlib import Path
from random import Random

import pytest

from engine import animalia, boss
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.boss.lab.adapter import BossAdapter
from engine.compiled.loading import is_compiled
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.runner import run

ROOT = Path(__file__).parents[2]
INTERPRETED = {"ANIMALIA_ENGINE": "interpreted"}
SEEDS = range(int(os.environ.get("COMPARED_SEEDS", "4")))
GAMES = {"animalia": (animalia.Game, AnimaliaAdapter), "boss": (boss.Game, BossAdapter)}


def require_compiled():
    if not is_compiled():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The engine is not compiled.")


@cache
def interpreted_run(path):
    """Run a file's tests that are marked `interpreted`, and return what pytest printed."""
    command = [sys.executable, "-m", "pytest", "-rA", "-m", "interpreted", str(path)]
    env = os.environ | INTERPRETED
    return subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True).stdout


def transcript(name, pool, decks, seed):
    """Yield the reports and logs of bots' games, then all that a game of random answers shows."""
    game_type, adapter = GAMES[name][0], GAMES[name][1](pool)
    for plan in (
        Matchup(adapter, decks, seed=seed),
        Matchup(adapter, decks, seed=seed, bots=("random", "default")),
        Goldfish(adapter, decks[0], seed=seed),
    ):
        log = plan.log(0)
        yield from log.pop("turns")
        yield from (log, run(plan, 2))
    game, random = game_type(pool, decks, seed=seed), Random(seed)
    while (pending := game.pending) is not None:
        yield repr(pending), game.view(pending.seat)
        game.apply(random.choice(pending.options))
    yield from (*game.log(0), *game.log(1), game.save())


def lines_of(cases):
    """As JSON, in which 1, 1.0 and true differ."""
    return [json.dumps(entry) for case in cases for entry in transcript(*case)]


def assert_same_both_ways(cases):
    """Each case is a game's name, a pool, two decks and a seed."""
    require_compiled()
    # Both sides get a copy, since a copied card writes more of its defaults into a save.
    pickled = pickle.dumps(cases)
    answer = subprocess.run(
        [sys.executable, "-m", "tests.engine.both_ways"],
        input=pickled,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | INTERPRETED,
        check=True,
    )
    interpreted = answer.stdout.decode().splitlines()
    assert interpreted
    for ours, theirs in zip(lines_of(pickle.loads(pickled)), interpreted, strict=True):
        assert ours == theirs, _first_difference(ours, theirs)


def _first_difference(*lines):
    pairs = enumerate(zip_longest(*lines))
    start = max(0, next(at for at, (one, other) in pairs if one != other) - 200)
    return "compiled: {}\nsource:   {}".format(*(line[start : start + 300] for line in lines))


if __name__ == "__main__":
    assert not is_compiled()
    print("\n".join(lines_of(pickle.load(sys.stdin.buffer))))
