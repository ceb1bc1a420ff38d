"""Positions built directly from made-up cards, and played through the real decisions."""

from itertools import count
from random import Random

import pytest

from engine.boss.cards import ZONES, BossCard, Format
from engine.boss.rules import machine, questions
from engine.boss.rules.state import Card, Option, Piece, Player, State
from engine.core.chance import SingleStream
from engine.core.errors import InputError

_ids = count(1)


def animal(power=1000, *keywords, level=1):
    id = next(_ids)
    card = BossCard(
        slug=f"card-{id}", name=f"Card {id}", power=power, endanger_level=level, keywords=keywords
    )
    return Piece(id, Card.of(card), 0)


def animals(number):
    return [animal() for _ in range(number)]


def side(left=None, centre=None, right=None, *, boss=None, hp=4, **piles):
    piles = {name: list(pile) for name, pile in piles.items()}
    return Player(0, boss or animal(5000), hp, 6, zones=[left, centre, right], **piles)


class Table:
    """It is A's turn, by default the third, in Prepare or else with Battle under way."""

    def __init__(self, a=None, b=None, *, phase="prepare", turn=3, **format):
        self.a, self.b = a or side(), b or side()
        for seat, player in enumerate((self.a, self.b)):
            player.seat = seat
            for piece in (player.boss, *player.animals, *player.hand, *player.deck):
                piece.owner = seat
        self.state = State(
            Format(**format), SingleStream(Random(1)), (self.a, self.b), 0, [], turn=turn
        )
        self.state.phase = phase
        self.state.pending = getattr(questions, phase)(self.state)

    @property
    def asked(self):
        return self.state.pending and (self.state.pending.seat, self.state.pending.kind)

    def offered(self, verb):
        return {option.piece for option in self.state.pending.options if option.verb == verb}

    def do(self, verb, piece=None, zone=None):
        machine.apply(self.state, Option(verb, piece, zone and ZONES.index(zone)))
        return self

    def attack(self, *team, on):
        self.do("attack", team[0])
        for piece in team[1:]:
            self.do("join", piece)
        return self.do("target", on)

    def pass_turn(self):
        return self.do("battle").do("end_turn")

    def refuses(self, *answer):
        before = self.state.checksum(), self.state.pending, self.state.journal[:]
        with pytest.raises(InputError) as refusal:
            self.do(*answer)
        assert (self.state.checksum(), self.state.pending, self.state.journal) == before
        return refusal.value.code == "illegal_answer"


def battle(a=None, b=None, **more):
    return Table(a, b, phase="battle", **more)


def before_own_turn(a, b=None, **format):
    """B ends its turn, so that A's Start Phase runs."""
    table = battle(a, b, **format)
    table.state.active = 1
    return table.do("end_turn")
