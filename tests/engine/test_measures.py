"""Each measure of a report, against what the games themselves show."""

from collections import Counter
from functools import cache

import pytest

from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules.library import Library
from engine.simulation.arena import Terms
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.round_robin import RoundRobin
from engine.simulation.runner import run
from tests.engine.shipped import decklist, playtest_pool, starter

GAMES = 12
# In these games, Socialite recovers both food and other cards.
SEED = 6


@cache
def bears_against_socialite():
    decks = [starter("bears"), starter("socialite")]
    plan = Matchup(AnimaliaAdapter(playtest_pool()), decks, seed=SEED)
    return run(plan, GAMES)["decks"], [plan.arena.play(n).state for n in range(GAMES)]


def total(deck, name):
    return sum(value * games for value, games in deck["measures"][name]["histogram"])


def goldfish(counts, games=4):
    deck = decklist(counts | {"breeding-program": 3})
    return run(
        Goldfish(AnimaliaAdapter(playtest_pool()), deck, seat="first", mulligan=False), games
    )["decks"][0]


def test_the_sources_of_score_less_what_was_spent_make_the_score():
    scavengers = goldfish({"tree": 20, "bush": 15, "mosquito": 15, "zombie-beetle": 20})
    assert total(scavengers, "score_spent") > 0
    for deck in (scavengers, *bears_against_socialite()[0]):
        sources = ("hunt", "kill", "fungi", "captures")
        gained = sum(total(deck, f"score_from_{source}") for source in sources)
        assert gained - total(deck, "score_spent") == total(deck, "score")


def test_only_what_was_eaten_counts_as_food_recovered():
    decks, states = bears_against_socialite()
    eaten_first = 0
    for state in states:
        last = {}
        for entry in (
            entry for entry in state.journal if entry.seat == 1 and entry.kind != "triggers"
        ):
            eaten_first += (
                entry.kind in ("recovers", "returns") and last.get(entry.piece) == "consumes"
            )
            last[entry.piece] = entry.kind
    assert 0 < total(decks[1], "food_recovered") == eaten_first < total(decks[1], "cards_recovered")


def test_a_deck_of_resources_plays_one_a_turn_and_holds_the_rest():
    measures = goldfish({"kelp": 70}, games=1)["measures"]
    medians = [
        measures[name]["median"] for name in ("resources_played", "cards_drawn", "hand_left")
    ]
    assert medians == [30, 59, 7 + 59 - 30]


def test_every_whale_has_its_diets_and_its_meals():
    deck = goldfish({"kelp": 58, "minke": 4, "humpback": 4, "orca": 4})
    diets = {(diet["card"], diet["requirement"]): diet for diet in deck["diets"]}
    assert {card for card, _ in diets} == {"minke", "humpback", "orca"}
    assert diets["humpback", "2[Small+Aquatic]"]["produced"]["histogram"] == [[0, 4]]
    [meals] = [meal for meal in deck["meals"] if meal["card"] == "minke"]
    assert (meals["meal"], meals["count"] % 6) == ("plankton-biomass", 0)


def test_a_card_is_stuck_when_one_body_would_have_to_pay_twice():
    # One Penguin fits both of Orca's columns, and there is no other body in the deck.
    counts = {"kelp": 30, "orca": 30, "gentoo": 1, "breeding-program": 3}
    deck = decklist(counts)
    arena = AnimaliaArena(Library(playtest_pool()), (deck, deck), 1, Terms(passive=True))
    games = [arena.play(number) for number in range(4)]
    held = Counter()
    for game in games:
        for card, stuck in game.shortages[0].stuck.items():
            for need, turns in zip(card.needs, stuck.held_by, strict=True):
                held[card.slug, need.words()] += turns
    assert held["orca", "[Aquatic]"] > held["orca", "[Aquatic+Bird]"]


def test_a_round_robin_of_two_gives_the_matchups_full_report():
    decks, _ = bears_against_socialite()
    lists = [starter("bears"), starter("socialite")]
    plan = RoundRobin(AnimaliaAdapter(playtest_pool()), lists, ["Same"] * 2, seed=SEED)
    rows = run(plan, GAMES)["decks"]
    assert [row | {"against": None} for row in rows] == [d | {"against": None} for d in decks]


def test_the_winning_turns_of_both_seats_make_the_whole():
    for deck in bears_against_socialite()[0]:
        seats = [turns["histogram"] for turns in deck["win_turn_going"].values() if turns]
        weighted = sum(turn * games for histogram in seats for turn, games in histogram)
        assert weighted / deck["wins"] == pytest.approx(deck["turns"]["win"]["mean"]["value"], 1e-3)
