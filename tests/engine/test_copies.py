"""Copies and redeals, checked against a walk over every attribute, which can forget none."""

from collections import Counter
from random import Random

import pytest

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot, RandomBot
from engine.animalia.bots.playout import play_out
from engine.animalia.rules import machine
from engine.animalia.rules.context import Step
from engine.animalia.rules.library import Library
from engine.animalia.rules.options import Option
from engine.animalia.rules.redealing import redealt
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import Task
from engine.animalia.rules.twins import Mutable
from engine.animalia.rules.view import SeatView, snapshot
from engine.core.chance import Streams
from tests.engine.random_play import EAGER_VERBS, cheap_pool, random_legal_deck
from tests.engine.shipped import playtest_pool, starter
from tests.engine.test_random_cards import pool_and_deck, with_hidden_cards_dealt_anew

SEEDS = range(12)
# They are replaced and never changed, so a copy may share them.
SHARED = {"counters", "yields", "_slots", "picks"}


def described(value, seen, owned):
    """Return a value as plain data. `owned` gathers the ids of all that could change in it."""
    if isinstance(value, list | dict | set) and owned is not None:
        owned.add(id(value))
    if isinstance(value, list | tuple):
        return [described(item, seen, owned) for item in value]
    if isinstance(value, dict):
        return [(key, described(item, seen, owned)) for key, item in value.items()]
    if not isinstance(value, Mutable | Streams | Option | Step):
        return value
    if isinstance(value, Mutable | Streams):
        if id(value) in seen:
            return "as before", seen[id(value)]
        seen[id(value)] = len(seen)
        owned.add(id(value))
    if hasattr(value, "options"):
        assert value.options  # which lists them
    names = [name for name in dir(value) if not name.startswith("__")]
    parts = {name: part for name in names if not callable(part := getattr(value, name))}
    return type(value), {
        name: described(part, seen, None if name in SHARED else owned)
        for name, part in parts.items()
    }


def contents(state):
    return described(state, {}, set())


def positions(seed, share):
    """Yield some positions of a game of random answers, and every one in the midst of a task."""
    random = Random(seed)
    if seed % 3:
        pool, deck = pool_and_deck(seed)
        decks = [deck, deck]
    else:
        pool, decks = cheap_pool(), [random_legal_deck(random) for _ in range(2)]
    state = Dealer(Library(pool), decks).deal(seed, keep_journal=True)
    machine.run(state)
    met = set()
    for _ in range(400):
        if state.pending is None:
            return
        tasks = tuple(map(type, state.stack))
        if tasks not in met or random.random() < share:
            met.add(tasks)
            yield state
        options = state.pending.options
        eager = [option for option in options if option.verb in EAGER_VERBS]
        machine.apply(state, random.choice(eager if eager and random.random() < 0.8 else options))


def bots_for(state, kind=DefaultBot):
    return [kind(SeatView(state, seat), CardProfiles(state.library)) for seat in (0, 1)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_is_equal_and_shares_nothing_that_changes(seed):
    for state in positions(seed, 0.1):
        ours, theirs = set(), set()
        twin = state.copy()
        assert described(twin, {}, theirs) == described(state, {}, ours)
        assert not ours & theirs


def test_every_task_can_be_copied():
    def kinds(base):
        return [kind for each in base.__subclasses__() for kind in (each, *kinds(each))]

    tasks = [kind for kind in kinds(Task) if not kind.__subclasses__()]
    assert len(tasks) > 15
    assert [kind for kind in tasks if "copied" not in vars(kind)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_redeal_keeps_what_the_seat_sees_and_plays_on(seed):
    for number, state in enumerate(positions(seed, 0.02)):
        before, seat = contents(state), state.pending.seat
        guess = redealt(state, number)
        assert snapshot(guess, seat) == snapshot(state, seat)
        assert guess.pending.options == state.pending.options
        assert hidden_cards(guess) == hidden_cards(state)
        guess.last_turn = guess.turn + 3
        assert play_out(guess, bots_for(guess, RandomBot if number % 2 else DefaultBot))
        assert guess.journal is None
        assert contents(state) == before


def hidden_cards(state):
    return Counter(it for p in state.players for it in p.hand + p.zoo + p.pile("face_down"))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_redeal_is_the_same_whatever_is_hidden(seed):
    for state in positions(seed, 0.05):
        other = with_hidden_cards_dealt_anew(state, Random(seed))
        piles = [[(p.hand, p.zoo) for p in redealt(it, 7).players] for it in (state, other)]
        assert piles[0] == piles[1]


def test_redeals_are_fair():
    state = Dealer(Library(playtest_pool()), [starter("bears"), starter("whales")]).deal(1, first=0)
    machine.run(state)
    held = Counter(piece for seed in range(2000) for piece in redealt(state, seed).players[1].hand)
    assert len(held) == 70
    assert min(held.values()) > 140 and max(held.values()) < 260  # 200, give or take 13
