from collections import Counter

import pytest

from decks.games.animalia.analysis.hands import deal
from decks.library.loading import starter_deck
from engine.animalia import Decklist, Game
from tests.decks.helpers import default_release, made_up, made_up_release, read


def slugs(cards):
    return [dealt.card for dealt in cards]


def whales():
    return starter_deck(default_release().starters["whales"], default_release())


def singletons(count, **numbers):
    release = made_up_release(*(made_up(f"card-{chr(97 + n)}") for n in range(count)), **numbers)
    return read("\n".join(f"1 {card.name}" for card in release.pool.cards.values()), release)


@pytest.mark.parametrize(("seat", "first"), [("first", 0), ("second", 1)])
def test_a_hand_is_that_of_a_real_game_with_the_same_seed(seat, first):
    deck = whales()
    decklist = Decklist(deck.verdict.zones["main"], deck.verdict.zones["alien"])
    game = Game(deck.release.pool.engine_pool, [decklist, decklist], seed=11, first=first)
    opening = game.view(0)["players"][0]["hand"]
    for player in (first, 1 - first):
        for card in (opening[1], opening[4]) if player == 0 else ():
            game.apply(f"choose:{card['id']}")
        game.apply("done")
    for _ in range(4 + first):
        game.apply("end_turn")

    hand = deal(deck, 11, seat, [5, 2], turns=3)
    side = game.view(0)["players"][0]
    drawn = [dealt for draw in hand.draws for dealt in draw.cards]
    assert slugs(hand.opening) == [card["slug"] for card in opening]
    assert slugs(hand.kept + hand.replacements + drawn) == [card["slug"] for card in side["hand"]]
    assert [len(draw.cards) for draw in hand.draws] == [1 + first, 2, 2]
    assert slugs(hand.aliens) == [card["slug"] for card in side["aliens"]][:3]
    assert hand.zoo_size == side["zoo_size"]


def test_rejected_cards_are_no_replacements_but_can_be_drawn_later():
    deck = singletons(14)
    hands = [deal(deck, seed, "second", [1, 2, 3], turns=1) for seed in range(12)]
    assert all(hand.kept == hand.opening[3:] for hand in hands)
    assert not any(set(hand.replacements) & set(hand.opening) for hand in hands)
    assert any(set(hand.draws[0].cards) & set(hand.rejected) for hand in hands)


def test_more_turns_only_add_to_a_hand():
    assert deal(whales(), 5, "first", [1], 6).draws[:2] == deal(whales(), 5, "first", [1], 2).draws


@pytest.mark.parametrize(("cards", "draws"), [(3, []), (7, []), (10, [1, 2])])
def test_the_draws_stop_with_the_zoo(cards, draws):
    hand = deal(singletons(cards), 1, "first", [1], turns=9)
    assert [len(draw.cards) for draw in hand.draws] == draws
    assert (hand.ended, hand.zoo_size) == (True, 0)


def test_a_format_without_an_opening_hand_still_draws():
    hand = deal(singletons(12, hand_size=0, first_turn_draws=3), 1, turns=2)
    assert (hand.opening, [len(draw.cards) for draw in hand.draws]) == ([], [3, 2])
    assert hand.zoo_size == 7


def test_cards_with_unknown_values_are_dealt(api):
    answer = api.post("/api/v1/hands/?release=0.56", {"list": "4 Orca\n3 Kelp"}).json()
    assert Counter(card["card"] for card in answer["opening"]) == {"orca": 4, "kelp": 3}


def test_a_random_hand_gives_the_seed_that_repeats_it(api):
    answer = api.post("/api/v1/hands/", {"deck": "whales"}).json()
    assert api.post("/api/v1/hands/", {"deck": "whales", "seed": answer["seed"]}).json() == answer


@pytest.mark.parametrize(("redraw", "words"), [([8], "no card 8"), ([2, 2], "only once")])
def test_an_impossible_mulligan_is_refused(api, redraw, words):
    answer = api.post("/api/v1/hands/", {"deck": "whales", "redraw": redraw})
    assert answer.status_code == 400
    assert words in answer.json()["detail"]
