"""Decks so simple that arithmetic says what the lab must find."""

from math import comb, sqrt

import pytest

from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.simulation.plans import Goldfish
from engine.simulation.runner import run
from tests.engine.shipped import decklist, playtest_pool

GAMES = 200


def report(counts, seat="first", games=GAMES, opponent=None):
    deck = decklist(counts | {"breeding-program": 3})
    plan = Goldfish(
        AnimaliaAdapter(playtest_pool()),
        deck,
        opponent and decklist(opponent),
        seat=seat,
        mulligan=False,
    )
    return run(plan, games)["decks"][0]


def seen_one_of(copies, turn, seat="first"):
    """Within sampling error of the chance that one of them has been drawn by that turn."""
    cards = 7 + 2 * turn - (seat == "first")
    chance = 1 - comb(70 - copies, cards) / comb(70, cards)
    return pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / GAMES))


@pytest.mark.parametrize("seat", ["first", "second"])
def test_minke_needs_five_turns_of_kelp(seat):
    deck = report({"kelp": 66, "minke": 4}, seat)
    minke = deck["cards"]["minke"]
    assert minke["invoked_by_turn"][:4] == [0, 0, 0, 0]
    assert minke["invoked_by_turn"][4] == seen_one_of(4, 5, seat)
    assert minke["held_by"] == [{"requirement": "6[Plankton]", "share": 1}]
    assert deck["diets"][0]["produced_before_first"]["histogram"][0][0] == 6


def test_blue_whale_needs_eight_turns_of_kelp():
    invoked = report({"kelp": 66, "blue-whale": 4})["cards"]["blue-whale"]["invoked_by_turn"]
    assert invoked[:7] == [0] * 7
    assert invoked[7] == seen_one_of(4, 8)


def test_a_two_kelp_card_comes_on_turn_two_if_it_is_drawn():
    cards = report({"kelp": 62, "ice-krill": 4, "northern-krill": 4})["cards"]
    assert cards["northern-krill"]["invoked_by_turn"][0] == seen_one_of(4, 1)
    assert cards["ice-krill"]["invoked_by_turn"][0] == 0
    alone = report({"kelp": 66, "ice-krill": 4})["cards"]["ice-krill"]
    assert alone["invoked_by_turn"][1] == seen_one_of(4, 2)


def test_hits_of_one_on_a_zoo_of_seals_take_fourteen_cards():
    deck = report({"kelp": 35, "northern-krill": 35}, games=20, opponent={"seal": 70})
    assert deck["measures"]["score"]["histogram"] == [[42, 20]]
    assert deck["measures"]["cards_ravaged"]["histogram"] == [[14, 20]]
    assert deck["measures"]["opposing_zoo_left"]["histogram"] == [[63 - 14, 20]]


def test_a_card_without_its_resource_is_stuck_whenever_it_is_drawn():
    deck = report({"kelp": 66, "moose": 4}, games=10)
    moose = deck["cards"]["moose"]
    assert moose["stuck"] == moose["drawn"] and moose["invoked"]["value"] == 0
    assert [held["requirement"] for held in moose["held_by"]] == ["4[Bush]", "3[Tree]"]
    assert deck["measures"]["unplayable_hands"]["histogram"] == [[30, 10]]
    assert deck["measures"]["food_shortages"]["histogram"] == [[0, 10]]
    assert deck["measures"]["zoo_left"]["histogram"] == [[63 - 59, 10]]
