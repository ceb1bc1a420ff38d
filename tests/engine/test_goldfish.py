from math import comb

import pytest
from msgspec.structs import replace

from engine.animalia.cards.pool import CardPool
from engine.errors import InputError
from engine.simulation.goldfish import Goldfish
from engine.simulation.runner import run
from engine.simulation.statistics import share, timing
from tests.engine.shipped import STARTERS, decklist, playtest_pool, rulebook_pool, starter

KELP_ONLY = decklist({"kelp": 70})


def goldfish(deck, games, pool=None, jobs=1, **options):
    return run(Goldfish(pool or playtest_pool(), deck, **options), games, jobs)


@pytest.mark.parametrize("slug", STARTERS)
def test_every_starter_beats_a_passive_opponent(slug):
    report = goldfish(starter(slug), 20)
    deck = report["decks"][0]
    assert deck["wins"] == sum(deck["routes"].values()) >= 19
    assert report["ignored"] == []
    assert set(deck["cards"]) == {*starter(slug).main, *starter(slug).aliens}
    assert {len(card["invoked_by_turn"]) for card in deck["cards"].values()} == {30}


def test_minke_arrives_as_exact_arithmetic_says():
    deck = decklist({"kelp": 66, "minke": 4, "breeding-program": 3})
    report = goldfish(deck, 300, seat="first", mulligan=False)
    invoked = report["decks"][0]["cards"]["minke"]["invoked_by_turn"]
    seen_by_turn_five = 7 + 1 + 4 * 2
    exact = 1 - comb(66, seen_by_turn_five) / comb(70, seen_by_turn_five)
    assert invoked[:4] == [0, 0, 0, 0]
    assert invoked[4] == pytest.approx(exact, abs=0.07)


def test_the_seed_alone_decides_the_report():
    deck = starter("socialite")
    report = goldfish(deck, 120, seed=7)
    assert goldfish(deck, 120, seed=7, jobs=2) == report
    assert goldfish(deck, 120, seed=8)["decks"] != report["decks"]


@pytest.mark.parametrize(("seat", "rate"), [("first", 1), ("second", 0), ("both", 0.5)])
def test_the_seat_is_as_asked(seat, rate):
    report = goldfish(starter("socialite"), 10, seat=seat)
    assert (report["decks"][0]["wins"], report["first_player_win_rate"]["value"]) == (10, rate)


def test_direct_hits_score_from_the_opponents_deck():
    routes = goldfish(starter("socialite"), 10, opponent=KELP_ONLY)["decks"][0]["routes"]
    assert routes["corpse"] == 0 and routes["zoo"] > 0


def test_a_game_that_goes_nowhere_is_capped_and_no_draw():
    report = goldfish(KELP_ONLY, 2)
    assert (report["capped"], report["draws"], report["decks"][0]["wins"]) == (2, 0, 0)


def test_text_that_the_engine_does_not_play_is_named():
    cards = dict(playtest_pool().definitions)
    cards["seal"] = replace(cards["seal"], free_text="Balances a ball.")
    report = goldfish(starter("whales"), 1, CardPool(cards.values(), playtest_pool().format))
    assert report["ignored"] == [{"card": "seal", "text": "Balances a ball."}]


def test_a_card_without_the_values_for_play_is_refused_by_name():
    with pytest.raises(InputError, match=r"Orca \(damage, defense, corpse_value\)") as refusal:
        Goldfish(rulebook_pool(), decklist({"kelp": 66, "orca": 4}))
    assert refusal.value.code == "incomplete_card"


@pytest.mark.parametrize(
    ("counts", "code"),
    [
        ({"kelp": 7}, "deck_too_small"),
        ({"kelp": 999, "bush": 999, "tree": 999}, "deck_too_large"),
        ({"kelp": 69, "car": 1}, "not_a_deck_card"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(counts, code):
    with pytest.raises(InputError) as refusal:
        Goldfish(playtest_pool(), decklist(counts))
    assert refusal.value.code == code


def test_intervals_are_wilsons():
    assert share(50, 100) == {"value": 0.5, "low": 0.4038, "high": 0.5962}
    assert share(0, 10) == {"value": 0, "low": 0, "high": 0.2775}


def test_timing_is_over_the_games_in_which_it_happened():
    summary = timing([0, 1, 2, 0, 1], games=8)
    assert (summary["median"], summary["mean"]) == (3, 3.25)
    assert summary["by_turn"] == [0, 0.125, 0.375, 0.375, 0.5]
