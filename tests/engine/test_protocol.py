"""The contract of `engine.core.game.BaseGame`, held against every game."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

import engine.animalia
import engine.boss
from engine.core.chance import pick
from engine.core.errors import InputError
from engine.core.protocol import Outcome
from tests.engine.boss.demo import demo_deck, demo_pool
from tests.engine.shipped import playtest_pool, starter

GAMES = {
    "animalia": (engine.animalia, playtest_pool, starter, ("whales", "bears")),
    "boss": (engine.boss, demo_pool, demo_deck, ("savanna-demo", "ocean-demo")),
}


@pytest.fixture(params=GAMES)
def kit(request):
    module, pool, deck, slugs = GAMES[request.param]
    decks = [deck(slug) for slug in slugs]

    def new(decks=decks, seed=1, **options):
        return module.Game(pool(), decks, seed=seed, **options)

    return SimpleNamespace(module=module, Game=module.Game, decks=decks, new=new)


def advance(game, answers):
    random = Random(5)
    for _ in range(answers):
        if game.pending is not None:
            game.apply(pick(random, game.pending.options))
    return game


def all_of(game):
    return game.pending, game.outcome, game.save(), [(game.view(s), game.log(s)) for s in (0, 1)]


def code_of(call):
    with pytest.raises(InputError) as refusal:
        call()
    return refusal.value.code


def test_a_game_asks_until_it_has_an_outcome(kit):
    game, random = kit.new(), Random(2)
    while (pending := game.pending) is not None:
        assert game.outcome is None and pending.seat in (0, 1) and pending.prompt
        assert all(option.label for option in pending.options)
        assert len({option.id for option in pending.options}) == len(pending.options) > 0
        game.apply(pick(random, pending.options).id)
    assert game.outcome.winner in (0, 1)
    assert json.loads(json.dumps(game.view(0))) == game.view(0)
    assert all_of(kit.Game.load(game.save())) == all_of(game)


def test_a_copy_or_a_save_made_at_any_decision_goes_on_alike(kit):
    game, random = kit.new(seed=4), Random(4)
    for number in range(90):
        twins = [game.copy(), *([kit.Game.load(game.save())] if number % 15 == 0 else [])]
        option = pick(random, game.pending.options)
        for each in (game, *twins):
            each.apply(option)
        assert all((t.pending, t.view(0)) == (game.pending, game.view(0)) for t in twins)


def test_a_copy_goes_its_own_way(kit):
    game = advance(kit.new(), 40)
    before = all_of(game)
    advance(game.copy(), 60).concede(0)
    assert all_of(game) == before


def test_an_illegal_answer_changes_nothing(kit):
    game = advance(kit.new(), 25)
    before = all_of(game)
    for answer in ("", "nonsense", game.pending.options[0].id + ":9", None, 0):
        assert code_of(lambda answer=answer: game.apply(answer)) == "illegal_answer"
    assert all_of(game) == before


def test_a_seed_gives_the_same_game_whatever_the_hash_seed(kit):
    saved = advance(kit.new(), 150).save()
    script = (
        f"import sys, json; from {kit.module.__name__} import Game;"
        "print(json.dumps(Game.load(sys.stdin.buffer.read().decode()).view(0)))"
    )
    replay = subprocess.run(
        [sys.executable, "-c", script],
        input=saved.encode(),
        capture_output=True,
        env={"PYTHONHASHSEED": "7"},
    )
    assert json.loads(replay.stdout) == kit.Game.load(saved).view(0)


def test_the_order_of_a_decklist_does_not_matter(kit):
    one, other = kit.decks
    reordered = replace(one, main=dict(reversed(one.main.items())))
    assert kit.new([reordered, other]).view(0) == kit.new().view(0)


def test_the_first_player_is_chosen_or_else_tossed_for(kit):
    assert [kit.new(first=seat).view(0)["active"] for seat in (0, 1)] == [0, 1]
    assert {kit.new(seed=seed).view(0)["active"] for seed in range(8)} == {0, 1}


def test_view_and_log_hide_the_opposing_hand(kit):
    game = kit.new()
    mine, theirs = (
        player["hand"] for player in (game.view(0)["players"][0], game.view(1)["players"][1])
    )
    secrets = {card["name"] for card in theirs} - {card["name"] for card in mine}
    shown = json.dumps([game.view(0), game.log(0)])
    assert game.view(0)["players"][1]["hand"] is None
    assert secrets and not any(re.search(rf"\b{name}\b", shown) for name in secrets)
    assert game.log(0).count("B draws a card.") == len(theirs)
    assert "B draws a card." not in game.log(1)


@pytest.mark.parametrize("seat", [0, 1])
def test_conceding_ends_the_game_and_survives_saving(kit, seat):
    game = advance(kit.new(), 30)
    game.concede(seat)
    assert game.pending is None
    assert kit.Game.load(game.save()).outcome == game.outcome == Outcome(1 - seat, "concession")
    assert code_of(lambda: game.apply("done")) == code_of(lambda: game.concede(0)) == "game_over"


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda kit: kit.new().view(2), "invalid_request"),
        (lambda kit: kit.new(first=-1), "invalid_request"),
        (lambda kit: kit.new(seed="1"), "invalid_request"),
        (lambda kit: kit.new(kit.decks[:1]), "invalid_request"),
        (lambda kit: kit.new([replace(d, main={"kelb": 9}) for d in kit.decks]), "unknown_card"),
        (
            lambda kit: kit.new([replace(d, main=dict.fromkeys(d.main, -1)) for d in kit.decks]),
            "invalid_deck",
        ),
        (lambda kit: kit.Game.load("{}"), "invalid_save"),
        (lambda kit: kit.Game.load("\x00"), "invalid_save"),
        (lambda kit: kit.module.load_pool("no-such-file.json"), "unreadable_file"),
        (lambda kit: kit.module.load_pool(__file__), "unreadable_file"),
        (
            lambda kit: kit.module.load_pool({"cards": [{"slug": "a", "name": "A", "dmg": 1}]}),
            "invalid_definition",
        ),
    ],
)
def test_bad_input_is_refused_with_a_code(kit, call, code):
    assert code_of(lambda: call(kit)) == code


def test_a_card_with_unknown_values_is_not_played(kit):
    saved, slug = json.loads(kit.new().save()), min(kit.decks[0].main)
    cards = saved["pool"]["cards"]
    cards[[card["slug"] for card in cards].index(slug)] = {"slug": slug, "name": "Mystery"}
    with pytest.raises(InputError, match="Mystery") as refusal:
        kit.Game(kit.module.load_pool(saved["pool"]), kit.decks, seed=1)
    assert (refusal.value.code, list(refusal.value.details["cards"])) == ("incomplete_card", [slug])


@pytest.mark.parametrize("answers", [0, 80])
def test_a_save_that_replays_differently_is_refused(kit, answers):
    saved = json.loads(advance(kit.new(), answers).save())
    assert code_of(lambda: kit.Game.load(json.dumps(saved | {"seed": 2}))) == "replay_mismatch"
