"""A changed list is dealt like the list that it is compared with, and still fairly."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import sqrt

import pytest
from msgspec.structs import replace as replace_struct

from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.rules import machine, zoo
from engine.animalia.rules.lasting import exposed
from engine.animalia.rules.library import Library
from engine.animalia.rules.options import DONE
from engine.animalia.rules.setup import Dealer
from engine.boss.lab.adapter import BossAdapter
from engine.core.chance import Streams, slotted
from engine.simulation.comparison import Comparison, Side
from engine.simulation.runner import run
from tests.engine.boss.demo import demo_deck, demo_pool
from tests.engine.shipped import playtest_pool, starter
from tests.engine.test_copies import positions

SHUFFLES = {"finds", "fetches", "finds_nothing", "shuffles", "to_shuffled", "rejects"}
FIVE = ("bush", "kelp", "rat", "tree", "tuna")


def edited(deck, out=(), into=()):
    return replace(deck, main=dict(Counter(deck.main) - Counter(out) + Counter(into)))


def animalia(out=(), into=()):
    adapter, deck, field = AnimaliaAdapter(playtest_pool()), starter("whales"), [starter("bears")]
    return Comparison(Side(adapter, deck, field), Side(adapter, edited(deck, out, into), field))


def boss(out=(), into=()):
    adapter, deck = BossAdapter(demo_pool()), demo_deck("savanna-demo")
    field = [demo_deck("ocean-demo")]
    return Comparison(Side(adapter, deck, field), Side(adapter, edited(deck, out, into), field))


def twins(plan, game):
    """Deal a matchup before and after, as its logs and replays do."""
    located = (plan.locate(4 * game + place) for place in (2, 3))
    return [arena.deal(number)[0] for arena, number, _ in located]


def slugs(pieces):
    return [piece.card.slug for piece in pieces]


def order(state, seat=0):
    player = state.players[seat]
    return slugs([*player.hand, *reversed(player.zoo if hasattr(player, "zoo") else player.deck)])


def differences(one, other):
    return sorted(pair for pair in zip(one, other, strict=True) if pair[0] != pair[1])


def mulligan(state, places):
    """Reject the cards at these places in the first deck's hand. The other deck keeps its own."""
    machine.run(state)
    if state.pending.seat:
        machine.apply(state, DONE)
    for piece in [state.players[0].hand[place] for place in places]:
        machine.apply(state, next(o for o in state.pending.options if o.piece is piece))
    machine.apply(state, DONE)


def is_even(counts, outcomes):
    """Apply the chi-squared test, at about one false alarm in a thousand."""
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    spread = sum((counts[each] - expected) ** 2 / expected for each in outcomes)
    return set(counts) == set(outcomes) and spread < freedom + 4 * sqrt(2 * freedom)


@pytest.mark.parametrize(
    ("plan", "swaps"),
    [
        (animalia, [("antarctic-krill", "tuna")]),
        (animalia, [("blue-whale", "orca"), ("tuna", "rat"), ("tuna", "rat")]),
        (boss, [("zebra", "badger")]),
        (boss, [("black-rhino", "lynx"), ("warthog", "zebra")]),
    ],
)
def test_new_cards_lie_where_the_old_ones_did(plan, swaps):
    plan = plan(*zip(*swaps, strict=True))
    for game in range(10):
        before, after = twins(plan, game)
        assert differences(order(before), order(after)) == swaps
        assert order(before, 1) == order(after, 1)


@pytest.mark.parametrize(
    ("plan", "card", "is_added"),
    [
        (animalia, "bamboo", True),
        (animalia, "blue-whale", False),
        (boss, "badger", True),
        (boss, "black-rhino", False),
    ],
)
def test_a_list_of_another_size_keeps_the_order_of_the_other_cards(plan, card, is_added):
    plan = plan(into=[card]) if is_added else plan(out=[card])
    for game in range(10):
        before, after = twins(plan, game)
        shorter, longer = sorted((order(before), order(after)), key=len)
        longer.remove(card)
        assert shorter == longer and order(before, 1) == order(after, 1)


def test_no_two_copies_share_a_slot():
    like = {"a": 2, "b": 1, "c": 1}
    assert slotted(like, like) == [("a", 0), ("a", 1), ("b", 2), ("c", 3)]
    assert slotted({"d": 2, "c": 2, "a": 1}, like) == [*zip("accdd", (0, 3, 1, 2, 4), strict=True)]


def test_one_more_rejected_card_changes_one_card_of_the_hand_and_one_of_the_zoo():
    plan = animalia()
    for game in range(0, 20, 2):
        fewer, more = twins(plan, game)
        rejected = more.players[0].hand[2]
        mulligan(fewer, [1, 4])
        mulligan(more, [1, 2, 4])
        hands, zoos = (
            [[piece.id for piece in state.players[0].pile(name)] for state in (fewer, more)]
            for name in ("hand", "zoo")
        )
        [drawn] = set(hands[1]) - set(hands[0])
        assert differences(*zoos) == [(drawn, rejected.id)]
        assert order(fewer, 1) == order(more, 1)


def test_coins_are_in_step_again_whatever_came_before():
    before, after = twins(animalia(["blue-whale"], ["orca"]), 0)
    after.chance.flip(0, 0)
    coins = [[state.chance.flip(0, 5) for _ in range(20)] for state in (before, after)]
    assert coins[0] == coins[1] and set(coins[0]) == {True, False}


def test_ravaging_and_shuffling_unknown_cards_leave_the_next_draws_as_they_were():
    before, after = twins(animalia(), 0)
    zoo.take_to_ravage(after, after.players[0], 9)
    zoo.shuffle(after, 0)
    assert order(after) == order(before)[:-9]


def test_known_cards_are_ravaged_in_their_turn():
    state, _ = twins(animalia(), 0)
    player = state.players[0]
    top, second, bottom = player.hand[:3]
    zoo.put(player, second)
    zoo.put(player, top)
    zoo.put(player, bottom, on_top=False)
    taken = zoo.take_to_ravage(state, player, 99)
    assert (taken[:2], taken[-1], len(taken)) == ([top, second], bottom, 66)


@pytest.mark.parametrize("seed", range(24))
def test_every_card_that_is_shown_or_put_in_a_zoo_is_known_until_a_shuffle(seed):
    """It goes by the log, and not by the effects that do the marking."""
    before, read, checked = [], 0, 0
    for state in positions(seed, 1):
        entries, read = state.journal[read:], len(state.journal)
        shown = {entry.piece for entry in entries if entry.kind in ("sees", "reveals")}
        shown |= {piece for seat in (0, 1) for piece in exposed(state, seat, "top")}
        if state.turn and not {entry.kind for entry in entries} & SHUFFLES:
            for player in state.players:
                due = {it for it in player.zoo if it in shown or it not in before}
                assert due <= player.known_in_zoo
                checked += 1
        before = state.players[0].zoo + state.players[1].zoo
    assert checked


def test_a_copy_of_a_games_chance_goes_on_alone_from_the_same_point():
    chance = Streams(1, {})
    chance.flip(0, 1)
    twin = chance.copy()
    assert [chance.flip(0, 1) for _ in range(30)] == [twin.flip(0, 1) for _ in range(30)]


def five_cards_with_a_hand_of_two():
    pool = playtest_pool()
    library = Library(CardPool(pool.definitions.values(), replace_struct(pool.format, hand_size=2)))
    deck = Decklist(dict.fromkeys(FIVE, 1), {})
    old = Decklist({"kelp": 3, "seal": 2, "tuna": 2}, {})
    dealer = Dealer(library, [deck, deck], [old, old])
    return (dealer.deal(seed, first=0) for seed in range(2400))


def test_every_order_of_a_paired_deck_is_as_likely():
    counts = Counter(tuple(order(state)) for state in five_cards_with_a_hand_of_two())
    assert is_even(counts, list(permutations(FIVE)))


@pytest.mark.parametrize("places", [[0], [1], [0, 1]])
def test_a_mulligan_draws_any_other_card_and_leaves_the_zoo_in_any_order(places):
    counts = Counter()
    for state in five_cards_with_a_hand_of_two():
        # Named as a player knows them: the hand by place, and the rest in no telling order.
        names = order(state)[:2] + sorted(order(state)[2:])
        mulligan(state, places)
        counts[tuple(map(names.index, order(state)))] += 1
    kept = tuple(place for place in (0, 1) if place not in places)
    possible = [
        each
        for each in permutations(range(5))
        if each[: len(kept)] == kept and not set(each[:2]) & set(places)
    ]
    assert is_even(counts, possible)


@pytest.mark.parametrize("known", [1, 2, 3])
def test_a_shuffle_leaves_known_cards_anywhere(known):
    counts = Counter()
    for state in five_cards_with_a_hand_of_two():
        player = state.players[0]
        names = player.zoo[::-1][:known] + sorted(player.zoo[:-known], key=lambda it: it.id)
        player.known_in_zoo.update(names[:known])
        zoo.shuffle(state, 0)
        counts[tuple(map(names.index, player.zoo))] += 1
    assert is_even(counts, list(permutations(range(3))))


def test_every_order_of_a_paired_boss_deck_is_as_likely():
    adapter, old = BossAdapter(demo_pool()), demo_deck("savanna-demo")
    new = replace(old, main=dict.fromkeys(("badger", "lynx", "meerkat", "zebra"), 1))
    arena, *_ = Comparison(Side(adapter, old), Side(adapter, new)).locate(1)
    states = [arena.deal(number)[0] for number in range(1200)]
    assert is_even(Counter(tuple(order(s)) for s in states), list(permutations(new.main)))
    first_ids = Counter((s.players[0].hand[0].id, order(s)[0]) for s in states)
    assert is_even(first_ids, [(id, slug) for id in range(2, 6) for slug in new.main])


@pytest.mark.parametrize(
    ("plan", "old", "new"), [(animalia, "kelp", "rat"), (boss, "zebra", "lynx")]
)
def test_logs_show_the_games_that_any_number_of_processes_count(monkeypatch, plan, old, new):
    monkeypatch.setattr("engine.simulation.runner.CHUNK_GAMES", 4)
    plan = plan([old] * 2, [new] * 2)
    report = run(plan, 8, jobs=2)
    assert report == run(plan, 8)
    for place, side in ((2, "before"), (3, "after")):
        wins = sum(plan.log(4 * game + place)["winner"] == 0 for game in range(8))
        assert report["measures"]["win_rate"][side]["value"] == wins / 8
