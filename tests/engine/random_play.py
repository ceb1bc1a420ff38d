"""Random games that check the engine's invariants as they go."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine.animalia import Game, InputError
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.cards.statics import Exposure
from engine.animalia.judge.cards import places
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.deaths import is_lethal
from engine.animalia.rules.lasting import in_force
from engine.animalia.rules.options import END_TURN, Option
from engine.animalia.rules.turn import TO_COMBAT
from engine.animalia.rules.view import SeatView
from tests.engine.shipped import STARTERS, decklist, playtest_pool, starter

EAGER_VERBS = ("play", "grow", "use", "attack", "hunt", "pay", "waive")
MOVE_VERBS = ("play", "grow", "stack", "lead", "separate", "attack", "hunt", "choose")
CHEAP_COSTS = ("", "", "[Any]", "[Blood]", "[Corpse]", "[Small]", "2[Plankton] [Kelp]")


@cache
def cheap_pool():
    """The shipped cards at next to no cost, so that rare ones meet within a game."""
    random = Random(0)
    cards = [
        card if card.token or card.basic else replace(card, cost=random.choice(CHEAP_COSTS))
        for card in playtest_pool().definitions.values()
    ]
    return CardPool(cards, playtest_pool().format)


def random_legal_deck(random: Random) -> Decklist:
    cards = [card for card in playtest_pool().definitions.values() if not card.token]
    basics = random.sample([card.slug for card in cards if card.basic], random.randint(2, 4))
    counts = Counter(random.choices(basics, k=random.randint(18, 28)))
    others = [card.slug for card in cards if not card.basic and card.type != "alien"]
    for slug in random.sample(others, len(others)):
        counts[slug] = min(random.randint(2, 4), 70 - counts.total())
    counts.update(random.choices([card.slug for card in cards if card.type == "alien"], k=3))
    return decklist(+counts)


def new_game(seed):
    """By turns: two starters, two random legal decks, and two such decks at cheap costs."""
    random = Random(seed)
    if seed % 3 == 0:
        decks = [starter(random.choice(STARTERS)) for _ in range(2)]
    else:
        decks = [random_legal_deck(random) for _ in range(2)]
    return Game(cheap_pool() if seed % 3 == 2 else playtest_pool(), decks, seed=seed)


def choose(game, random, style, profiles):
    decision = game._state.pending
    if style == "default" and random.random() < 0.9:
        # A new bot each time: one must be able to take over at any decision.
        state = game._state
        option = DefaultBot(SeatView(state, decision.seat), profiles).choose(decision)
        assert decision.allows(option) and option.id in [each.id for each in decision.options]
        return option.id
    eager = [option for option in decision.options if option.verb in EAGER_VERBS]
    is_eager = style != "uniform" and eager and random.random() < 0.85
    return random.choice(eager if is_eager else decision.options).id


class Auditor:
    def __init__(self, game):
        self.game = game
        self.cards = {place.piece for place in places(game._state) if not place.piece.card.token}
        self.ledger = [0, 0]
        self.entries_read = 0

    def check_position(self):
        state = self.game._state
        loose = list(state.in_flight)
        for player in state.players:
            loose += player.zoo + player.hand + player.discard + player.archive + [*player.aside]
            loose += player.aliens + player.used_aliens + [entry.piece for entry in player.corpses]
        rows = [b for p in state.players for b in p.animals + p.resources + p.fields]
        assert all(p.card.type in ("trophy", "deckend") for p in loose if p.card.token)
        physical = [p for p in loose + [body.piece for body in rows] if not p.card.token]
        assert len(physical) == len(self.cards) and set(physical) == self.cards
        assert set(rows) == set(state.bodies.values())
        assert not any(body.card.token and "Paragon" in body.yields for body in rows)
        assert (state.outcome is None) == bool(state.pending and state.pending.options)
        self.check_scores(state)
        if state.pending and state.pending.kind in ("main", "combat"):
            self.check_settled(state, rows)

    def check_scores(self, state):
        for entry in state.journal[self.entries_read :]:
            if entry.kind.startswith("scores_"):
                self.ledger[entry.seat] += entry.number
            elif entry.kind in ("spends", "revives", "loses_corpse"):
                self.ledger[entry.seat] -= entry.number
        self.entries_read = len(state.journal)
        for player in state.players:
            assert player.score == self.ledger[player.seat] == sum(c.value for c in player.corpses)

    def check_settled(self, state, rows):
        assert not (state.waiting_triggers or state.deaths or state.in_flight or state.raiders)
        for body in rows:
            assert body.card.type != "animalia" or not is_lethal(body)
            assert body.host is None or body.host.in_play
            assert body.front is None or (body.front.in_play and body in body.front.rear)
            assert all(m.front is body and m.exhausted == body.exhausted for m in body.rear)

    def check_cached_values(self):
        twin = self.game.copy()
        twin._state.stale = True
        refresh(twin._state)
        assert everything(twin) == everything(self.game)

    def check_refusals(self, random):
        game = self.game
        before, legal = everything(game), [option.id for option in game.pending.options]
        assert len(set(legal)) == len(legal)
        verb = random.choice(("play", "choose", "attack", "use"))
        for answer in {"nonsense", "end_turn", "done", f"{verb}:{random.randint(1, 150)}"}:
            if answer not in legal:
                with pytest.raises(InputError):
                    game.apply(answer)
        assert everything(game) == before

    def check_unlisted_moves(self):
        """A bot's move is checked without the list of options, and both must agree."""
        decision = self.game._state.pending
        if decision.kind in ("main", "combat"):
            pieces = [place.piece for place in places(self.game._state)]
            moves = [Option(verb, piece) for verb in MOVE_VERBS for piece in pieces]
            moves += [Option("use", piece, number) for piece in pieces for number in (0, 1, 2)]
            allowed = {move for move in (*moves, TO_COMBAT, END_TURN) if decision.allows(move)}
            assert allowed == {option for option in decision.options if (option.number or 0) < 3}

    def check_secrecy(self, random):
        for seat in () if any(in_force(self.game._state, Exposure)) else (0, 1):
            twin = self.game.copy()
            own, other = twin._state.players[seat], twin._state.players[1 - seat]
            hidden = other.hand + other.zoo
            random.shuffle(hidden)
            random.shuffle(own.zoo)
            other.hand, other.zoo = hidden[: len(other.hand)], hidden[len(other.hand) :]
            for player in (own, other):
                for piece in player.pile("face_down")[: len(player.zoo)]:
                    player.aside[player.zoo.pop()] = player.aside.pop(piece)
                    player.zoo.insert(0, piece)
            assert twin.view(seat) == self.game.view(seat)


def everything(game):
    zoos = [[piece.id for piece in player.zoo] for player in game._state.players]
    return game.view(0), game.view(1), zoos, game.pending, game.outcome


def play_checked(game, thorough_share):
    """The position is checked at every step, and the slower checks at that share of them."""
    random = Random(-game._save.seed)
    styles = [random.choice(("uniform", "eager", "eager", "default")) for _ in range(2)]
    profiles = CardProfiles(game._state.library)
    auditor, kinds, twins = Auditor(game), Counter(), []
    while game.outcome is None:
        auditor.check_position()
        kinds[game._state.pending.kind] += 1
        answer = choose(game, random, styles[game._state.pending.seat], profiles)
        if random.random() < thorough_share:
            assert all(everything(twin) == everything(game) for twin in twins)
            auditor.check_cached_values()
            auditor.check_unlisted_moves()
            auditor.check_refusals(Random(len(game._save.answers)))
            auditor.check_secrecy(Random(len(game._save.answers)))
            twins = [game.copy(), *twins[1:]]
            if len(twins) == 1 and random.random() < 0.3:
                twins.append(Game.load(game.save()))
        for each in (game, *twins):
            each.apply(answer)
    auditor.check_position()
    assert all(everything(twin) == everything(game) for twin in twins)
    assert all(twin.log(0) == game.log(0) for twin in twins)
    return game, kinds
