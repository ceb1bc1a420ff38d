"""The expert of both games: what it knows, that it replays, and how it races its moves."""

from random import Random

import pytest

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.expert import ExpertBot
from engine.animalia.bots.players import DefaultBot
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.rules import machine
from engine.animalia.rules.library import Library
from engine.animalia.rules.narration import narrate
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.view import SeatView
from engine.animalia.table.session import AnimaliaSession, encode_answer
from engine.boss.bots import expert as boss_expert
from engine.boss.cards import Format
from engine.boss.lab.adapter import BossAdapter
from engine.boss.rules import machine as boss_machine
from engine.boss.rules.view import SeatView as BossView
from engine.search import racing
from engine.simulation.arena import Terms
from tests.engine.boss import demo
from tests.engine.boss.test_random_play import random_game
from tests.engine.shipped import playtest_pool, starter
from tests.engine.test_bot import position_of
from tests.engine.test_random_cards import pool_and_deck, with_hidden_cards_dealt_anew


@pytest.fixture
def small_budget(monkeypatch):
    """A twelfth of the work, which is still enough to overrule the default bot."""
    monkeypatch.setattr(racing, "budget_from", lambda left: left // 60)


def answer_of(state, profiles):
    """The expert's answer, with the figures that it rests on, as any leak would change those."""
    bot = ExpertBot(SeatView(state, state.pending.seat), profiles, 7)
    return encode_answer(bot.choose(state.pending)), bot.search and bot.search.verdict


def animalia_games():
    library = Library(playtest_pool())
    for seed, names in enumerate([("bears", "dragonfly-wood-frog"), ("socialite", "herbivore")]):
        yield Dealer(library, list(map(starter, names))).deal(seed)
    for seed in (1, 2, 4):
        pool, deck = pool_and_deck(seed)
        yield Dealer(Library(pool), [deck, deck]).deal(seed)


def test_reshuffling_what_a_seat_cannot_see_never_changes_its_answer(small_budget):
    random, searched, overruled = Random(1), set(), 0
    for state in animalia_games():
        profiles = CardProfiles(state.library)
        bots = [DefaultBot(SeatView(state, seat), profiles) for seat in (0, 1)]
        machine.run(state)
        while (decision := state.pending) is not None and state.turn < 16:
            if decision.kind not in ("main", "combat") or random.random() < 0.25:
                answer, verdict = answer_of(state, profiles)
                twin = with_hidden_cards_dealt_anew(state, random)
                assert answer_of(twin, profiles) == (answer, verdict), decision.kind
                searched |= {decision.kind} if verdict else set()
                overruled += bool(verdict and verdict.best)
            machine.apply(state, bots[decision.seat].choose(decision))
    assert searched >= {"mulligan", "main", "combat", "block", "target", "respond", "optional"}
    assert overruled > 5


@pytest.mark.parametrize("seed", [1, 2])
def test_nor_in_the_boss_game(seed, small_budget):
    state, random = random_game(seed, Format()), Random(seed)
    boss_machine.start(state)
    while (decision := state.pending) is not None and state.turn < 8:
        twin, seat = state.copy(), decision.seat
        other = twin.players[1 - seat]
        if other.hand and other.deck and other.hand[0] not in state.withdrawn:
            other.hand[0], other.deck[0] = other.deck[0], other.hand[0]
        for player in twin.players:
            random.shuffle(player.deck)
        searches = [boss_expert.Search(BossView(it, seat), 7) for it in (state, twin)]
        for search in searches:
            search.decide()
        assert searches[0].lines == searches[1].lines
        assert searches[0].verdict == searches[1].verdict
        boss_machine.apply(state, random.choice(decision.options))


def test_a_seed_replays_its_game(small_budget):
    games = [
        (AnimaliaAdapter(playtest_pool()), [starter("bears"), starter("fish-day")]),
        (BossAdapter(demo.demo_pool()), [demo.demo_deck(slug) for slug in demo.STARTERS][:2]),
    ]
    for adapter, decks in games:
        expert, usual = (adapter.arena(decks, 3, Terms([bot] * 2)) for bot in ("expert", "default"))
        logs = [expert.log(number) for number in range(3)]
        assert expert.log(0) == logs[0] and logs != [usual.log(number) for number in range(3)]


def test_a_resumed_table_does_not_search_and_goes_on_as_it_would_have(small_budget, monkeypatch):
    dealer = Dealer(Library(playtest_pool()), [starter("whales"), starter("socialite")])
    live = AnimaliaSession(dealer.deal(5, keep_journal=True), ("human", "expert"))
    moments, random = [moment for moment, _ in live.start()], Random(1)
    while live.question() is not None and live.state.turn < 12:
        resumed = AnimaliaSession(dealer.deal(5, keep_journal=True), ("human", "expert"))
        with monkeypatch.context() as patch:
            patch.delattr(racing, "race")
            resumed.resume(moments)
        answer = [random.choice(live.question()["options"])["id"]]
        played = [moment for moment, _ in live.answer(answer)]
        assert [moment for moment, _ in resumed.answer(answer)] == played
        moments += played


def turn_of(position, expert_seat=0):
    state = position_of(position)
    profiles, turn = CardProfiles(state.library), state.turn
    kinds = [ExpertBot if seat == expert_seat else DefaultBot for seat in (0, 1)]
    bots = [kind(SeatView(state, seat), profiles) for seat, kind in enumerate(kinds)]
    machine.run(state)
    while state.pending is not None and state.turn == turn:
        machine.apply(state, bots[state.pending.seat].choose(state.pending))
    return state, "\n".join(map(narrate, state.journal))


def test_it_takes_a_win_that_needs_a_card_and_an_attack():
    state, _ = turn_of("A: {hand: [Rabies], play: [2 Kelp, Tuna]}\nB: {play: [Moose], zoo_size: 6}")
    assert state.outcome.winner == 0


def test_the_race_stays_within_its_budget_and_keeps_the_default_move_against_noise():
    random, played = Random(1), []

    def noise(move, deal):
        played.append(move)
        return 0.5 + 0.0001 * random.random(), 10

    assert racing.race(5, noise, 1000).best == 0
    assert len(played) == 5 * racing.FEWEST_DEALS

    def spread(move, deal):
        played.append(move)
        return 0.05 * (move == 3) + 0.2 * random.random(), 10

    played.clear()
    assert racing.race(5, spread, 3000)[:2] == (3, 0)
    assert len(played) <= 300 and played.count(3) == max(map(played.count, range(5)))
    assert racing.race(5, spread, 25).best == 0
