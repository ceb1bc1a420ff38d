"""The default bot's Prepare Phase: pick the best board within reach, and take a step to it."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations
from math import inf
from typing import NamedTuple

from engine.boss.bots.tactics import (
    WIN,
    Attacker,
    Board,
    attacker,
    best_turn,
    board_with,
    defender,
    worth,
)
from engine.boss.cards import CENTRE, ZONES
from engine.boss.rules.state import Decision, Option, Piece
from engine.boss.rules.view import SeatView, Side

# How many cards in hand are considered, and how many sets of each size are tried in a fight.
_CARDS_TRIED = 12
_SETS_TRIED = 12
_FORAGE_VALUE = 35
_KEEPING_WEIGHT = 0.4
# With nothing to attack, it gives up cards to draw better ones.
_CLOGGED_HAND = 90
# The reply is a guess, so it counts for less than the bot's own turn, and never as a sure loss.
_CAUTION = 0.25
_WORST_REPLY = 500


class Goal(NamedTuple):
    """The animals that the bot wants in play, and which of them is in the centre."""

    animals: tuple[Piece, ...]
    centre: Piece | None


def board_of(side: Side) -> Board:
    zones = tuple(defender(piece.card) if piece else None for piece in side.zones)
    return board_with(zones, side.boss.card, side.hp)


def attackers_of(pieces: Iterable[Piece]) -> tuple[Attacker, ...]:
    return tuple(attacker(piece.card) for piece in pieces)


class Preparation:
    def __init__(self, view: SeatView, decision: Decision) -> None:
        self.view, self.options = view, decision.options
        self.mine, self.theirs = view.mine, view.theirs
        self.in_play = tuple(piece for piece in self.mine.zones if piece)
        self.enemy = board_of(self.theirs)
        self.threat = self._threat()
        # With a fresh deck to come, a discarded card is hardly lost.
        is_plentiful = view.format.reshuffle or self.mine.deck_size > view.format.hand_size
        self.discard_share = 0.15 if is_plentiful else 0.5

    def best_goal(self) -> Goal:
        """Return the best board within reach.

        Its danger costs most to find, so that is skipped where it cannot change the choice.
        """
        hopes = sorted(map(self._best_case, self._goals()), key=lambda hope: -hope[0])
        best, best_value = hopes[0][1], -inf
        for hope, goal in hopes:
            if hope <= best_value:
                break
            if (value := hope if hope >= WIN else hope - self._danger(goal)) > best_value:
                best, best_value = goal, value
        return best

    def step_to(self, goal: Goal) -> Option:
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
        for move in best_turn(attackers_of(team), self.enemy).moves:
            if move.verb == "hunt" and team[move.team[0]] is hunter:
                return self.theirs.zones[move.target]
        return None

    def _goals(self) -> Iterator[Goal]:
        """Yield the boards to consider. The present one comes first, and so wins a tie."""
        yield Goal(self.in_play, self.mine.zones[CENTRE])
        for animals in (self.in_play, *self._promising_sets()):
            yield from (Goal(animals, centre) for centre in animals)
            if len(animals) < len(ZONES):
                yield Goal(animals, None)

    def _promising_sets(self) -> Iterator[tuple[Piece, ...]]:
        """Yield the best-looking sets of animals.

        An animal leaves only when replaced, so no set is smaller than the one in play.
        """
        at_hand = {piece: piece.card for piece in (*self.in_play, *self.view.placeable)}
        strongest = max((card.power for card in at_hand.values()), default=0) or 1
        rough = {p: worth(card) + 60 * card.power / strongest for p, card in at_hand.items()}
        pieces = [*self.in_play, *nlargest(_CARDS_TRIED, self.view.placeable, rough.__getitem__)]
        for size in range(max(len(self.in_play), 1), len(ZONES) + 1):
            unlike = {
                frozenset(_set_keys(animals, self.in_play)): animals
                for animals in combinations(pieces, size)
                if sum(piece.card.level for piece in animals) <= self.view.format.endanger_cap
            }
            yield from nlargest(
                _SETS_TRIED, unlike.values(), lambda s: sum([rough[p] for p in s], 0.0)
            )

    def _danger(self, goal: Goal) -> float:
        sides = sorted(defender(piece.card) for piece in goal.animals if piece is not goal.centre)
        left, right = [*sides, None, None][:2]
        zones = (left, defender(goal.centre.card) if goal.centre else None, right)
        board = board_with(zones, self.mine.boss.card, self.mine.hp)
        return _CAUTION * min(best_turn(self.threat, board).value, _WORST_REPLY)

    def _best_case(self, goal: Goal) -> tuple[float, Goal]:
        """Return the goal's value if no reply came, with the goal."""
        value = float(best_turn(attackers_of(self._attackers(goal)), self.enemy).value)
        if value == 0 and self.mine.deck_size:
            value -= _CLOGGED_HAND * self._cards_too_many(goal)
        for piece in goal.animals:
            is_forager = piece.card.forage and piece not in self.in_play
            value += _KEEPING_WEIGHT * worth(piece.card) + _FORAGE_VALUE * (
                is_forager and self.mine.deck_size > 0
            )
        for piece in self.in_play:
            if piece not in goal.animals:
                value -= 1 if piece.card.escape else self.discard_share * worth(piece.card)
        return value, goal

    def _cards_too_many(self, goal: Goal) -> int:
        """Count the cards that must still leave the hand for the next turn to draw one."""
        placed = sum(piece not in self.in_play for piece in goal.animals)
        back = sum(bool(piece.card.escape) for piece in self.in_play if piece not in goal.animals)
        return max(0, self.mine.hand_size - placed + back - self.view.format.hand_size + 1)

    def _attackers(self, goal: Goal) -> list[Piece]:
        boss = self.mine.boss
        team = [piece for piece in goal.animals if piece not in self.mine.rested]
        team.sort(key=lambda piece: attacker(piece.card))
        return team if goal.centre or boss in self.mine.rested else [*team, boss]

    def _threat(self) -> tuple[Attacker, ...]:
        """Guess their next attackers. An empty zone gets one of half their Boss's power."""
        if self.theirs.passive:
            return ()
        boss = attacker(self.theirs.boss.card)
        animals = sorted(attackers_of(piece for piece in self.theirs.zones if piece))
        to_come = min(len(ZONES) - len(animals), self.theirs.hand_size + self.theirs.deck_size)
        animals += [Attacker(boss.power // 2)] * to_come
        return tuple(animals) if len(animals) == len(ZONES) else (*animals, boss)

    def _placement(self, coming: list[Piece], leaving: list[Piece], goal: Goal) -> Option:
        """Choose the next card to place. The lowest level for the highest keeps under the cap."""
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
        """Hunt with an animal that is not going to attack, since it has nothing to lose."""
        team = self._attackers(goal)
        moves = best_turn(attackers_of(team), self.enemy).moves
        busy = [team[place] for move in moves if move.verb != "hunt" for place in move.team]
        return next((o for o in self.options if o.verb == "hunt" and o.piece not in busy), None)


def _set_keys(animals: Sequence[Piece], in_play: Sequence[Piece]) -> Iterator[object]:
    """Yield keys that tell sets apart. Copies of a card in hand are as good as each other."""
    seen = []
    for piece in animals:
        kind = piece if piece in in_play else piece.card
        seen.append(kind)
        yield kind, seen.count(kind)
