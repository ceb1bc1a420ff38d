import re
import subprocess
import sys

import pytest
from django.core.management import call_command

import engine.animalia
import engine.boss
from engine.animalia import Decklist, Game, InputError
from engine.animalia.rules.narration import QUESTIONS
from engine.boss.rules import narration
from tests.docs.manual import text_of
from tests.engine.boss.demo import demo_pool
from tests.engine.shipped import playtest_pool

MANUAL = text_of("python-api.md")


def code_of(call):
    with pytest.raises(InputError) as refusal:
        call()
    return refusal.value.code


@pytest.mark.parametrize("number", [0, 1], ids=["animalia", "boss"])
def test_the_manuals_example_runs_without_django(db, tmp_path, monkeypatch, number):
    monkeypatch.chdir(tmp_path)
    call_command(*re.findall(r"^animalia (.*)", MANUAL, re.MULTILINE)[number].split())
    example = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[number]
    script = f"{example}\nimport sys\nassert 'django' not in sys.modules"
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Outcome(winner=" in result.stdout


def test_the_manual_covers_every_public_name_and_kind_of_decision():
    members = [f"game.{name}" for name in dir(Game) if name[0] != "_" and name != "load"]
    names = [*engine.animalia.__all__, *members, *QUESTIONS, *narration.QUESTIONS]
    assert all(f"`{name}" in MANUAL for name in names)
    assert engine.boss.__all__ == engine.animalia.__all__


def test_a_card_in_the_wrong_deck_is_refused():
    decks = [Decklist({}, {"kelp": 3})] * 2
    assert code_of(lambda: Game(playtest_pool(), decks, seed=1)) == "wrong_zone"


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        (engine.boss.Decklist({"zebra": 3}, "meerkat"), "wrong_zone"),
        (engine.boss.Decklist({"elder-stag": 1}, "pride-leader"), "wrong_zone"),
        (engine.boss.Decklist({"zebra": 3}, ""), "no_boss"),
    ],
)
def test_a_boss_deck_needs_its_boss_beside_it(deck, code):
    assert code_of(lambda: engine.boss.Game(demo_pool(), [deck, deck], seed=1)) == code
