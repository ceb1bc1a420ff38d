"""What a scenario cannot say: chance, and what each seat gets to see."""

from itertools import permutations

import pytest

from engine.animalia import Decklist, Game
from tests.engine.shipped import playtest_pool, starter

SEEDS = range(60)
ALIENS = {"human-with-camera": 1, "advanced-taxidermy": 1, "breeding-program": 1}


def new_game(seed, main=None, first=None):
    decks = [Decklist(main, ALIENS)] * 2 if main else [starter("whales"), starter("bears")]
    return Game(playtest_pool(), decks, seed=seed, first=first)


def side(game, seat):
    return game.view(seat)["players"][seat]


def hand(game, seat):
    return [card["id"] for card in side(game, seat)["hand"]]


def alien_order(game, seat):
    return tuple(card["slug"] for card in game.view(1 - seat)["players"][seat]["aliens"])


def redraw(game, cards):
    for card in cards:
        game.apply(next(option for option in game.pending.options if option.card == card))
    game.apply("done")


def hand_after_turns(game, turns):
    """Seat 0's hand in the order drawn, once the remaining mulligan and some turns are passed."""
    redraw(game, [])
    for _ in range(turns):
        game.apply("end_turn")
    return hand(game, 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_setup_01_hands_zoos_scores_and_public_aliens(seat):
    aliens = starter(["whales", "bears"][seat]).aliens
    for game in map(new_game, SEEDS):
        player = side(game, seat)
        assert (len(player["hand"]), player["zoo_size"], player["score"]) == (7, 63, 0)
        *shuffled, last = alien_order(game, seat)
        assert sorted(shuffled) == sorted(aliens)
        assert last == "alien-deckend"


@pytest.mark.parametrize("seat", [0, 1])
def test_setup_01_zoos_and_aliens_are_shuffled(seat):
    games = [new_game(seed) for seed in SEEDS]
    orders = {alien_order(game, seat)[:3] for game in games}
    assert orders == set(permutations(alien_order(games[0], seat)[:3]))
    assert len({frozenset(hand(game, seat)) for game in games}) == len(games)


def test_setup_01_the_first_player_is_random_and_decides_first():
    games = [new_game(seed) for seed in SEEDS]
    firsts = [game.view(0)["active"] for game in games]
    assert [game.pending.seat for game in games] == firsts
    assert 0.3 < sum(firsts) / len(firsts) < 0.7


def test_setup_02_other_cards_replace_the_rejected_ones():
    """Nobody knows the top cards yet. `test_pairing.py` shows that any other card is as likely."""
    for seed in SEEDS:
        game = new_game(seed, first=0)
        opening = hand(game, 0)
        redraw(game, opening[:3])
        assert hand(game, 0)[:4] == opening[3:]
        assert len(set(hand(game, 0)) - set(opening)) == 3
        assert side(game, 0)["zoo_size"] == 63


def test_setup_02_the_zoo_is_shuffled_afterwards():
    def draws_a_rejected_card(seed):
        game = new_game(seed, first=0)
        rejected = hand(game, 0)[:3]
        redraw(game, rejected)
        return bool(set(rejected) & set(hand_after_turns(game, 8)))

    assert any(map(draws_a_rejected_card, SEEDS))


def test_resource_06_oarweed_reveals_its_find_and_shuffles():
    game = game_with_two_oarweed()
    player = game._state.players[0]
    player.known_in_zoo.update(player.zoo[-10:])  # as if they had been looked at
    unsearched = game.copy()
    seen = len(game.log(1))
    choose(game, "use", "Oarweed")
    game.apply("pay")
    choose(game, "choose", "Seal")
    assert "Seal" in " ".join(game.log(1)[seen:])
    assert len(set(next_draws(game)) & set(next_draws(unsearched))) < 8


def game_with_two_oarweed():
    game = new_game(1, main={"oarweed": 60, "seal": 10}, first=0)
    redraw(game, [])
    redraw(game, [])
    choose(game, "play", "Oarweed")
    game.apply("end_turn")
    game.apply("end_turn")
    choose(game, "play", "Oarweed")
    return game


def choose(game, verb, name):
    options = game.pending.options
    game.apply(next(o for o in options if o.id.startswith(verb) and name in o.label))


def next_draws(game):
    for _ in range(10):
        game.apply("end_turn")
    return hand(game, 0)[-10:]
