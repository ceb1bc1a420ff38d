from msgspec.structs import replace

from engine.animalia import Game
from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.pool import CardPool
from engine.animalia.rules.zones import MAX_BODIES_A_SIDE
from tests.engine.shipped import decklist, playtest_pool


def play_greedily(game, *preferred):
    """Takes the first option with one of these verbs, so long as there is one."""
    while game.pending is not None:
        ids = [option.id for option in game.pending.options]
        wanted = [id for verb in (*preferred, "end_turn", "done") for id in ids if verb in id]
        game.apply((wanted or ids)[0])
    return game


def with_rabbit(**fields):
    pool = playtest_pool()
    raw = {"slug": "rabbit", "name": "Rabbit", "type": "animalia", "cost": ""} | fields
    raw |= {"damage": 1, "defense": 1, "corpse_value": 1, "yield": {}}
    cards = pool.definitions | {"rabbit": parse_definition(raw, pool.format)}
    return CardPool(cards.values(), pool.format)


def rabbit_game(pool):
    return Game(pool, [decklist({"rabbit": 70}), decklist({"kelp": 70})], seed=1, first=0)


def test_rabbits_that_breed_without_end_cap_the_game():
    cards = dict(playtest_pool().definitions)
    cards["rabbit"] = replace(cards["rabbit"], cost="")
    game = rabbit_game(CardPool(cards.values(), playtest_pool().format))
    while game.pending is not None:
        options = game._state.pending.options
        wanted = [
            o for o in options if game._state.active == 0 and o.verb in ("play", "use", "pay")
        ]
        game.apply((wanted[0] if wanted else options[-1]).id)
    assert (game.outcome.winner, game.outcome.reason) == (None, "capped")
    assert len(game.view(0)["players"][0]["animals"]) == MAX_BODIES_A_SIDE + 1


def test_a_free_loop_caps_the_game():
    fidget = {"kind": "activated", "effects": [{"do": "reverse_aliens"}]}
    game = play_greedily(rabbit_game(with_rabbit(abilities=[fidget])), "use", "play")
    assert (game.outcome.reason, game.view(0)["turn"]) == ("capped", 1)


def test_triggers_that_double_every_wave_cap_the_game():
    copies = {"do": "copy", "target": "self", "count": 2}
    split = {"kind": "triggered", "when": {"event": "enters"}, "effects": [copies]}
    game = play_greedily(rabbit_game(with_rabbit(abilities=[split])), "play")
    assert game.outcome.reason == "capped"


def test_a_game_in_which_nobody_draws_is_capped():
    pool = playtest_pool()
    frozen = CardPool(pool.definitions.values(), replace(pool.format, draws=0))
    assert play_greedily(rabbit_game(frozen)).outcome.reason == "capped"
