"""Invariants in seeded games on random cards. `RANDOM_GAMES=20000 pytest -s` is the long run."""

import os
from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.boss.bots.players import DefaultBot
from engine.boss.bots.roster import BOTS, play_out
from engine.boss.cards import CENTRE, KEYWORDS, BossCard, CardPool, Decklist, Format
from engine.boss.rules import machine, narration
from engine.boss.rules.redealing import redealt
from engine.boss.rules.setup import Dealer
from engine.boss.rules.view import SeatView, snapshot
from tests.engine.boss.demo import STARTERS, demo_deck, demo_pool
from tests.engine.boss.positions import Table, animal, animals, side

GAMES = int(os.environ.get("RANDOM_GAMES", "96"))
FORMATS = [
    Format(boss_hp=hp, reshuffle=reshuffle, first_turn_attack=attack)
    for hp, reshuffle, attack in product((6, 2), (False, True), (True, False))
]
SEATINGS = [("random", "random"), ("random", "random"), ("default", "random")]


def random_game(seed, format):
    """Every fifth pool has few abilities and tough Bosses, so that stalemates come up."""
    random = Random(seed)
    share, toughness = (0.02, 16) if seed % 5 == 0 else (0.2, 8)

    def card(slug, type, power):
        return BossCard(
            slug=slug,
            name=slug,
            type=type,
            power=1000 * random.randint(0, power),
            endanger_level=random.choice([1, 1, 2, 2, 3, 4, 5, 6]),
            keywords=tuple(word for word in KEYWORDS if random.random() < share),
        )

    cards = [card(f"animal-{number}", "animal", 6) for number in range(10)]
    bosses = [card(f"boss-{seat}", "boss", toughness) for seat in (0, 1)]
    copies = [animal.slug for animal in cards] * 3
    decks = [Decklist(Counter(random.sample(copies, 15)), boss.slug) for boss in bosses]
    return Dealer(CardPool(cards + bosses, format), decks).deal(seed, keep_journal=True)


def pieces_of(player):
    return Counter((player.boss, *player.deck, *player.hand, *player.animals, *player.discard))


def check_position(state, dealt):
    for player, other in (state.players, state.players[::-1]):
        assert pieces_of(player) == dealt[player.seat]
        assert len(player.zones) == 3 and player.level <= state.format.endanger_cap
        assert len(set(player.rested)) == len(player.rested)
        assert set(player.rested) <= {player.boss, *player.animals}
        assert 0 <= player.hp <= player.starting_hp == state.format.boss_hp
        assert (player.hp == 0) == (
            state.outcome is not None and state.outcome.winner == other.seat
        )
    assert (state.pending is None) != (state.outcome is None)
    if (decision := state.pending) is not None:
        assert decision.options and len(set(decision.options)) == len(decision.options)
        assert decision.seat == state.active or decision.kind in ("escape", "block")
        assert state.phase == "prepare" or state.turn > 1 or state.format.first_turn_attack


def check_step(before, state, events):
    """`before` is a copy from before the answer that led to these events."""
    for was, now in zip(before.players, state.players, strict=True):
        blows = [e for e in events if e.kind in ("hits", "stealth", "charge")]
        assert was.hp - now.hp == sum(blow.seat != now.seat for blow in blows)
        assert state.format.reshuffle or now.discard[: len(was.discard)] == was.discard
    for event in events:
        if event.kind == "attacks":
            assert not set(event.others) & set(before.player.rested)
            assert event.piece is not before.opponent.boss or not before.opponent.zones[CENTRE]
            assert before.player.boss not in event.others or not before.player.zones[CENTRE]
        if event.kind == "defeats":
            assert sum(piece.card.power for piece in event.others) >= event.piece.card.power


def play_checked(state, bots, seed):
    players = [BOTS[name](SeatView(state, seat), seed) for seat, name in enumerate(bots)]
    dealt, kinds = [pieces_of(player) for player in state.players], Counter()
    machine.start(state)
    while (decision := state.pending) is not None:
        state.journal.clear()
        before = state.copy()
        machine.apply(state, players[decision.seat].choose(decision))
        check_position(state, dealt)
        check_step(before, state, state.journal)
        kinds.update([decision.kind, *(event.kind for event in state.journal)])
    return kinds


def test_every_invariant_holds_at_every_step_under_every_setting():
    endings, kinds = Counter(), Counter()
    for seed in range(GAMES):
        state = random_game(seed, FORMATS[seed % len(FORMATS)])
        try:
            kinds += play_checked(state, SEATINGS[seed % len(SEATINGS)], seed)
        except Exception as error:
            error.add_note(f"in the game with seed {seed}")
            raise
        endings[state.outcome.reason] += 1
    answers = sum(kinds[kind] for kind in narration.QUESTIONS)
    print(f"\n{GAMES:,} games {dict(endings)}\n{answers:,} decisions")
    assert set(kinds) == {*narration.QUESTIONS, *narration.EVENTS} - {"concedes"}


@pytest.mark.interpreted
def test_playing_on_after_a_stalemate_damages_no_boss(monkeypatch):
    drawn = []
    for seed in range(0, GAMES * 5, 5):
        state = random_game(seed, FORMATS[seed % 2])
        state.players[1].passive = seed % 3 > 0
        state.last_turn = 30
        if play_out(state, ("random", "random"), seed).reason == "stalemate":
            drawn.append(state)
    assert len(drawn) >= 5
    monkeypatch.setattr(machine, "is_stalemate", lambda state: False)
    for state in drawn:
        hp = [player.hp for player in state.players]
        state.outcome, state.active, state.last_turn = None, 1 - state.active, state.turn + 30
        play_out(state, ("default", "random"), 1)
        assert [player.hp for player in state.players] == hp


@pytest.mark.parametrize("seed", range(3))
def test_neither_a_view_nor_the_bot_depends_on_hidden_cards(seed):
    state, random = random_game(seed + 1, Format()), Random(seed)
    machine.start(state)
    while (decision := state.pending) is not None:
        twin, seat = state.copy(), decision.seat
        other = twin.players[1 - seat]
        hidden = random.sample(other.hand + other.deck, len(other.hand + other.deck))
        other.hand, other.deck = hidden[: len(other.hand)], hidden[len(other.hand) :]
        random.shuffle(twin.players[seat].deck)
        assert snapshot(twin, seat) == snapshot(state, seat)
        choice = DefaultBot(SeatView(state, seat)).choose(decision)
        assert DefaultBot(SeatView(twin, seat)).choose(decision) == choice
        machine.apply(state, choice if random.random() < 0.7 else random.choice(decision.options))


@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_keeps_the_view_and_is_the_same_whatever_is_hidden(seed):
    state, random, hands = random_game(seed + 1, Format()), Random(seed), set()
    machine.start(state)
    while (decision := state.pending) is not None:
        twin, seat, before = state.copy(), decision.seat, state.checksum()
        other = twin.players[1 - seat]
        if other.hand and other.deck and other.hand[0] not in state.withdrawn:
            other.hand[0], other.deck[0] = other.deck[0], other.hand[0]
        random.shuffle(other.deck)
        random.shuffle(twin.players[seat].deck)
        guess = redealt(state, 5)
        assert snapshot(guess, seat) == snapshot(state, seat)
        assert guess.checksum() == redealt(twin, 5).checksum()
        assert list(map(pieces_of, guess.players)) == list(map(pieces_of, state.players))
        hands.add(guess.players[1 - seat].hand == redealt(state, 6).players[1 - seat].hand)
        machine.apply(guess, decision.options[0])
        assert guess.journal is None and state.checksum() == before
        machine.apply(state, random.choice(decision.options))
    assert False in hands


def test_the_default_bot_beats_the_random_one():
    winners = [
        play_out(
            Dealer(demo_pool(), [demo_deck(one), demo_deck(other)]).deal(seed, first=seed % 2),
            ("default", "random"),
            seed,
        ).winner
        for seed, (one, other) in enumerate([*product(STARTERS, repeat=2)] * 2)
    ]
    assert winners.count(0) >= 17


def test_a_bot_with_a_useless_hand_digs_for_the_card_that_wins():
    weak, strong = animals(12), animal(9000)
    table = Table(
        side(*weak[:3], hand=weak[3:8], deck=[strong, *weak[8:]]), side(boss=animal(9000))
    )
    table.b.passive = True
    bot = DefaultBot(SeatView(table.state, 0))
    while table.asked:
        machine.apply(table.state, bot.choose(table.state.pending))
    assert table.state.outcome.winner == 0
