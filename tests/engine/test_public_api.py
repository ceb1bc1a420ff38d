import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from django.core.management import call_command

import engine.animalia
from engine.animalia import Decklist, Game, InputError, Outcome, load_pool
from engine.animalia.rules.narration import QUESTIONS
from tests.engine.shipped import playtest_pool, starter

MANUAL = (Path(__file__).parents[2] / "docs" / "python-api.md").read_text("utf-8")


def new_game(seed=1, **options):
    return Game(playtest_pool(), [starter("whales"), starter("bears")], seed=seed, **options)


def advance(game, answers):
    draw = Random(5).random
    for _ in range(answers):
        options = game.pending.options
        game.apply(options[int(draw() * len(options))])
    return game


def code_of(call):
    with pytest.raises(InputError) as refusal:
        call()
    return refusal.value.code


def test_the_manuals_example_runs_without_django(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call_command(*re.search(r"^animalia (.*)", MANUAL, re.MULTILINE)[1].split())
    example = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    script = f"{example}\nimport sys\nassert 'django' not in sys.modules"
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Outcome(winner=" in result.stdout


def test_the_manual_covers_every_public_name_and_kind_of_decision():
    members = [f"game.{name}" for name in vars(Game) if name[0] != "_" and name != "load"]
    assert all(f"`{name}" in MANUAL for name in [*engine.animalia.__all__, *members, *QUESTIONS])


def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    saved = advance(new_game(), 150).save()
    script = (
        "import sys, json; from engine.animalia import Game;"
        "print(json.dumps(Game.load(sys.stdin.buffer.read().decode()).view(0)))"
    )
    replay = subprocess.run(
        [sys.executable, "-c", script],
        input=saved.encode(),
        capture_output=True,
        env={"PYTHONHASHSEED": "7"},
    )
    assert json.loads(replay.stdout) == Game.load(saved).view(0)


def test_the_order_of_a_decklist_does_not_matter():
    deck = starter("whales")
    reordered = Decklist(dict(reversed(deck.main.items())), deck.aliens)
    views = [Game(playtest_pool(), [each, deck], seed=3).view(0) for each in (deck, reordered)]
    assert views[0] == views[1]


def test_a_copy_goes_its_own_way():
    game = advance(new_game(), 40)
    before = game.view(0), game.log(0), game.save()
    advance(game.copy(), 60)
    assert (game.view(0), game.log(0), game.save()) == before


def test_view_and_log_hide_the_opposing_hand():
    game = new_game()
    assert game.view(0)["players"][1]["hand"] is None
    assert len(game.view(1)["players"][1]["hand"]) == 7
    assert game.log(0).count("B draws a card.") == 7
    assert "B draws a card." not in game.log(1)


def test_conceding_ends_the_game_and_survives_saving():
    game = advance(new_game(), 30)
    game.concede(1)
    assert game.pending is None
    assert Game.load(game.save()).outcome == game.outcome == Outcome(0, "concession")
    assert code_of(lambda: game.apply("done")) == code_of(lambda: game.concede(0)) == "game_over"


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: new_game().apply("end_turn"), "illegal_answer"),
        (lambda: new_game().view(2), "invalid_request"),
        (lambda: new_game(first=-1), "invalid_request"),
        (lambda: new_game(seed="1"), "invalid_request"),
        (lambda: Game(playtest_pool(), [starter("whales")], seed=1), "invalid_request"),
        (lambda: Game(playtest_pool(), [Decklist({"kelb": 70}, {})] * 2, seed=1), "unknown_card"),
        (lambda: Game(playtest_pool(), [Decklist({"kelp": -1}, {})] * 2, seed=1), "invalid_deck"),
        (lambda: Game(playtest_pool(), [Decklist({}, {"kelp": 3})] * 2, seed=1), "wrong_zone"),
        (lambda: Game.load("{}"), "invalid_save"),
        (lambda: Game.load("\x00"), "invalid_save"),
        (lambda: load_pool("no-such-file.json"), "unreadable_file"),
        (lambda: load_pool(__file__), "unreadable_file"),
        (
            lambda: load_pool({"cards": [{"slug": "a", "name": "A", "dmg": 1}]}),
            "invalid_definition",
        ),
    ],
)
def test_bad_input_is_refused_with_a_code(call, code):
    assert code_of(call) == code


@pytest.mark.parametrize("answers", [0, 80])
def test_a_save_that_replays_differently_is_refused(answers):
    saved = json.loads(advance(new_game(), answers).save())
    assert code_of(lambda: Game.load(json.dumps(saved | {"seed": 2}))) == "replay_mismatch"
