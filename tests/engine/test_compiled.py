"""The compiled engine plays as its source does, and never outlives an edit of that source."""

import copy
import os
import pickle
import shutil
import subprocess
import sys
from importlib import import_module
from random import Random

import grimp
import pytest

from engine import boss
from engine.compiled import loading
from tests.engine.boss.demo import STARTERS as DEMOS
from tests.engine.boss.demo import demo_deck, demo_pool
from tests.engine.both_ways import SEEDS, assert_same_both_ways, require_compiled
from tests.engine.random_play import cheap_pool, new_game, random_legal_deck
from tests.engine.shipped import STARTERS, playtest_pool, starter

SAY_WHICH = "from engine.animalia.rules import machine as m; print(m.run, m.MAX_STEPS_A_TURN)"


def module_names(patterns):
    paths = (path.relative_to(loading.ENGINE.parent) for path in loading.sources(patterns))
    return {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths}


def test_the_starters_play_the_same():
    pairs = zip(STARTERS[::2], STARTERS[1::2], strict=True)
    decks = [[starter(one), starter(other)] for one, other in pairs]
    assert_same_both_ways([("animalia", playtest_pool(), decks[n % 3], n) for n in SEEDS])


def test_random_decks_play_the_same():
    def decks(random):
        return [random_legal_deck(random), random_legal_deck(random)]

    assert_same_both_ways([("animalia", cheap_pool(), decks(Random(n)), n) for n in SEEDS])


def test_the_boss_game_plays_the_same():
    decks = [demo_deck(slug) for slug in DEMOS]
    cases = [("boss", demo_pool(), [decks[n % 3], decks[(n + 1) % 3]], n) for n in SEEDS]
    assert_same_both_ways(cases)


@pytest.mark.parametrize("name", ["animalia", "boss"])
def test_a_game_can_be_pickled_and_deep_copied(name):
    demos = [demo_deck(slug) for slug in DEMOS[:2]]
    game = new_game(2) if name == "animalia" else boss.Game(demo_pool(), demos, seed=2)
    random = Random(0)
    while game.pending is not None:
        is_copied = random.random() < 0.1
        twins = [copy.deepcopy(game), pickle.loads(pickle.dumps(game))] if is_copied else []
        answer = random.choice(game.pending.options).id
        for each in (game, *twins):
            each.apply(answer)
        assert all((twin.view(0), twin.pending) == (game.view(0), game.pending) for twin in twins)


def test_every_module_of_the_rules_and_bots_is_compiled():
    require_compiled()
    names = module_names(loading.COMPILED)
    assert {"engine.animalia.bots.players", "engine.boss.rules.machine"} <= names
    assert [name for name in names if import_module(name).__file__.endswith(".py")] == []


def test_the_digest_covers_all_that_compiled_code_imports():
    graph = grimp.build_graph("engine", cache_dir=None)
    imported = set().union(*map(graph.find_upstream_modules, module_names(loading.COMPILED)))
    assert "engine.core.protocol" in imported
    assert imported - module_names(loading.COMPILED + loading.BUILT_IN) == set()


@pytest.fixture
def checkout(tmp_path):
    """A copy of the engine's source, with no build."""
    shutil.copytree(loading.ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("builds"))
    return tmp_path


@pytest.fixture
def built(checkout):
    require_compiled()
    build = loading.build_folder()
    shutil.copytree(build, checkout / build.relative_to(loading.ENGINE.parent))
    return checkout


def python(folder, *arguments):
    """Run Python in a folder, as on a machine with no C compiler."""
    env = os.environ | {"CC": str(folder / "no-compiler"), "ANIMALIA_ENGINE": ""}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=env, check=True, **options
    ).stdout


def test_an_edit_takes_effect_at_once_and_undoing_it_brings_the_build_back(built):
    path = built / "engine/animalia/rules/machine.py"
    source = path.read_text("utf-8")
    path.write_text(source.replace("20_000", "30_000"), "utf-8")
    answer = python(built, "-c", SAY_WHICH)
    assert answer.startswith("<function run") and answer.endswith(" 30000\n")
    path.write_text(source, "utf-8")
    assert python(built, "-c", SAY_WHICH) == "<built-in function run> 20000\n"


@pytest.mark.parametrize(
    ("path", "is_kept"),
    [("core/protocol.py", False), ("animalia/cards/costs.py", False), ("table/record.py", True)],
)
def test_a_build_outlasts_only_edits_of_what_it_does_not_import(built, path, is_kept):
    with (built / "engine" / path).open("a") as file:
        file.write("# edited\n")
    assert python(built, "-c", SAY_WHICH).startswith("<built-in") == is_kept


def test_the_same_source_is_not_compiled_twice(built):
    assert python(built, "-m", "engine.compiled.build") == ""


def test_without_a_compiler_the_build_says_why_and_the_source_runs(checkout):
    [message] = python(checkout, "-m", "engine.compiled.build").splitlines()
    assert "needs a C compiler" in message
    assert python(checkout, "-c", SAY_WHICH).startswith("<function run")
