"""The default bot's Prepare Phase: pick the best board within reach, and take a step to it."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from engine.boss.bots.tactics import WIN, Board, Unit, best_turn, unit_of, worth
from engine.boss.cards import CENTRE, ZONES
from engine.boss.rules.decisions import Decision, Option
from engine.boss.rules.pieces import Piece
from engine.boss.rules.view import SeatView, Side

# Of the sets of animals within reach, how many are tried in a fight.
_SETS_TRIED = 8
_FORAGE = 12


class Goal(NamedTuple):
    animals: tuple[Piece, ...]
    centre: Piece | None


def board_of(side: Side) -> Board:
    zones = tuple(piece and unit_of(piece.card) for piece in side.zones)
    return Board(zones, side.boss.card.power, side.hp)


def units_of(pieces: Iterable[Piece]) -> tuple[Unit, ...]:
    return tuple(unit_of(piece.card) for piece in pieces)


class Preparation:
    """It is made anew for each decision, so a bot can take over at any of them."""

    def __init__(self, view: SeatView, decision: Decision) -> None:
        self.view, self.options = view, decision.options
        self.mine, self.theirs = view.mine, view.theirs
        self.in_play = tuple(piece for piece in self.mine.zones if piece)
        self.enemy = board_of(self.theirs)
        self.threats = self._threats()
        # With a fresh deck to come, a discarded card is hardly lost.
        is_plentiful = view.format.reshuffle or self.mine.deck_size > view.format.hand_size
        self.discard_share = 0.15 if is_plentiful else 0.5

    def step(self) -> Option:
        goal = max(self._goals(), key=self._value)
        leaving = [piece for piece in self.in_play if piece not in goal.animals]
        for piece in leaving:
            if Option("hunt", piece) in self.options:
                return Option("hunt", piece)
        if coming := [piece for piece in goal.animals if piece not in self.in_play]:
            return self._placement(coming, leaving, goal)
        if goal.centre is not self.mine.zones[CENTRE]:
            if goal.centre is not None:
                return Option("move", goal.centre, CENTRE)
            return Option("move", self.mine.zones[CENTRE], self.mine.zones.index(None))
        return self._hunt(goal) or self.options[-1]

    def prey_for(self, hunter: Piece) -> Piece | None:
        team = self._attackers(Goal(self.in_play, self.mine.zones[CENTRE]))
        for move in best_turn(units_of(team), self.enemy).moves:
            if move.verb == "hunt" and team[move.team[0]] is hunter:
                return self.theirs.zones[move.target]
        return None

    def _goals(self) -> Iterator[Goal]:
        """The board as it stands comes first, and so wins a tie."""
        yield Goal(self.in_play, self.mine.zones[CENTRE])
        for animals in (self.in_play, *self._promising_sets()):
            yield from (Goal(animals, centre) for centre in animals)
            if len(animals) < len(ZONES):
                yield Goal(animals, None)

    def _promising_sets(self) -> list[tuple[Piece, ...]]:
        """An animal leaves only when replaced, so no set is smaller than the one in play."""
        at_hand = {piece: piece.card for piece in (*self.in_play, *self.view.placeable)}
        strongest = max((card.power for card in at_hand.values()), default=0) or 1
        rough = {p: worth(card) + 60 * card.power / strongest for p, card in at_hand.items()}
        pieces = [*self.in_play, *nlargest(12, self.view.placeable, rough.__getitem__)]
        sets = (
            animals
            for size in range(max(len(self.in_play), 1), len(ZONES) + 1)
            for animals in combinations(pieces, size)
            if sum(piece.card.level for piece in animals) <= self.view.format.endanger_cap
        )
        unlike = {frozenset(_tally(animals, self.in_play)): animals for animals in sets}
        return nlargest(_SETS_TRIED, unlike.values(), lambda s: sum(map(rough.__getitem__, s)))

    def _value(self, goal: Goal) -> float:
        attack = best_turn(units_of(self._attackers(goal)), self.enemy).value
        sides = [unit_of(p.card) for p in goal.animals if p is not goal.centre] + [None, None]
        zones = (sides[0], goal.centre and unit_of(goal.centre.card), sides[1])
        board = Board(zones, self.mine.boss.card.power, self.mine.hp)
        danger = max((best_turn(team, board).value for team in self.threats), default=0)
        value = attack - (0 if attack >= WIN else 0.6 * min(danger, 500))
        for piece in goal.animals:
            is_forager = piece.card.forage and piece not in self.in_play
            value += 0.7 * worth(piece.card) + _FORAGE * (is_forager and self.mine.deck_size > 0)
        for piece in self.in_play:
            if piece not in goal.animals:
                value -= 1 if piece.card.escape else self.discard_share * worth(piece.card)
        return value

    def _attackers(self, goal: Goal) -> list[Piece]:
        boss = self.mine.boss
        team = [piece for piece in goal.animals if piece not in self.mine.rested]
        team.sort(key=lambda piece: unit_of(piece.card))
        return team if goal.centre or boss in self.mine.rested else [*team, boss]

    def _threats(self) -> list[tuple[Unit, ...]]:
        """Their animals, with empty zones filled by stand-ins of half their Boss's power."""
        if self.theirs.passive:
            return []
        boss = unit_of(self.theirs.boss.card)
        animals = sorted(units_of(piece for piece in self.theirs.zones if piece), reverse=True)
        to_come = min(len(ZONES) - len(animals), self.theirs.hand_size + self.theirs.deck_size)
        animals += [Unit(boss.power // 2, 0)] * to_come
        return [tuple(animals)] if len(animals) == len(ZONES) else [(*animals, boss)]

    def _placement(self, coming: list[Piece], leaving: list[Piece], goal: Goal) -> Option:
        """The lowest level for the highest keeps every step under the cap."""
        piece = min(coming, key=lambda piece: (not piece.card.forage, piece.card.level))
        if leaving:
            zone = self.mine.zones.index(max(leaving, key=lambda piece: piece.card.level))
        else:
            order = (CENTRE, 0, 2) if piece is goal.centre else (0, 2, CENTRE)
            zone = next(zone for zone in order if self.mine.zones[zone] is None)
        if Option("place", piece, zone) not in self.options:
            piece = min(coming, key=lambda piece: piece.card.level)
        return Option("place", piece, zone)

    def _hunt(self, goal: Goal) -> Option | None:
        """One that is not going to attack has nothing to lose by it."""
        team = self._attackers(goal)
        moves = best_turn(units_of(team), self.enemy).moves
        busy = [team[place] for move in moves if move.verb != "hunt" for place in move.team]
        return next((o for o in self.options if o.verb == "hunt" and o.piece not in busy), None)


def _tally(animals: Sequence[Piece], in_play: Sequence[Piece]) -> Iterator[object]:
    """What tells sets apart: copies of a card in hand are as good as each other."""
    seen = []
    for piece in animals:
        kind = piece if piece in in_play else piece.card
        seen.append(kind)
        yield kind, seen.count(kind)
