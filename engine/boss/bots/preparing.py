"""The default bot's Prepare Phase: pick the best board within reach, and take a step to it."""

from itertools import combinations
from math import inf
from typing import Final

from mypy_extensions import mypyc_attr

from engine.boss.bots.tactics import (
    WIN,
    Attacker,
    Board,
    Defender,
    attacker,
    best_turn,
    worth,
)
from engine.boss.cards import CENTRE, ZONES
from engine.boss.rules.state import Card, Decision, Option, Piece
from engine.boss.rules.view import SeatView, Side
from engine.core import lists

# How many cards in hand are considered, and how many sets of each size are tried in a fight.
_CARDS_TRIED: Final = 12
_SETS_TRIED: Final = 12
_FORAGE_VALUE: Final = 35
_KEEPING_WEIGHT: Final = 0.4
# With nothing to attack, it gives up cards to draw better ones.
_CLOGGED_HAND: Final = 90
# The reply is a guess, so it counts for less than the bot's own turn, and never as a sure loss.
_CAUTION: Final = 0.25
_WORST_REPLY: Final = 500


@mypyc_attr(acyclic=True)
class Goal:
    """The animals that the bot wants in play, and which of them is in the centre."""

    def __init__(self, animals: list[Piece], centre: Piece | None) -> None:
        self.animals: Final = animals
        self.centre: Final = centre


def board_of(side: Side) -> Board:
    left, centre, right = (_defender(piece) for piece in side.zones)
    return Board(left, centre, right, side.boss.card.power, side.hp)


def _defender(piece: Piece | None) -> Defender | None:
    return None if piece is None else Defender(piece.card)


def attackers_of(pieces: list[Piece]) -> list[Attacker]:
    return [attacker(piece.card) for piece in pieces]


def _rank(card: Card) -> int:
    return 8 * card.power + 4 * card.stealth + 2 * card.charge + card.hunt


def _weakest_first(pieces: list[Piece]) -> list[Piece]:
    ordered: list[Piece] = []
    for piece in pieces:
        place, rank = len(ordered), _rank(piece.card)
        while place and _rank(ordered[place - 1].card) > rank:
            place -= 1
        ordered.insert(place, piece)
    return ordered


class Preparation:
    def __init__(self, view: SeatView, decision: Decision) -> None:
        self.view, self.options = view, decision.options
        self.mine, self.theirs = view.mine, view.theirs
        self.in_play = [piece for piece in self.mine.zones if piece]
        self.enemy = board_of(self.theirs)
        # With a fresh deck to come, a discarded card is hardly lost.
        is_plentiful = view.format.reshuffle or self.mine.deck_size > view.format.hand_size
        self.discard_share = 0.15 if is_plentiful else 0.5

    def best_goal(self) -> Goal:
        """Return the best board within reach.

        Its danger costs most to find, so that is skipped where it cannot change the choice.
        """
        goals, threat = self._goals(), self._threat()
        hopes: list[float] = []
        for index, goal in enumerate(goals):
            # Which animal is in the centre matters only to the reply.
            last = goals[index - 1]
            is_alike = index > 0 and goal.animals is last.animals and goal.centre and last.centre
            hopes.append(hopes[-1] if is_alike else self._best_case(goal))
        best, best_value = goals[0], -inf
        while hopes[index := lists.best(hopes)] > best_value:
            hope, goal, hopes[index] = hopes[index], goals[index], -inf
            if (value := hope if hope >= WIN else hope - self._danger(goal, threat)) > best_value:
                best, best_value = goal, value
        return best

    def step_to(self, goal: Goal) -> Option:
        leaving = [piece for piece in self.in_play if not lists.has(goal.animals, piece)]
        for piece in leaving:
            if Option("hunt", piece) in self.options:
                return Option("hunt", piece)
        if coming := [piece for piece in goal.animals if not lists.has(self.in_play, piece)]:
            return self._placement(coming, leaving, goal)
        if goal.centre is not self.mine.zones[CENTRE]:
            if goal.centre is not None:
                return Option("move", goal.centre, CENTRE)
            return Option("move", self.mine.zones[CENTRE], self.mine.zones.index(None))
        return self._hunt(goal) or self.options[-1]

    def prey_for(self, hunter: Piece) -> Piece | None:
        team = self._attackers(Goal(self.in_play, self.mine.zones[CENTRE]))
        for move in best_turn(attackers_of(team), self.enemy).moves():
            if move.verb == "hunt" and team[move.places()[0]] is hunter:
                return self.theirs.zones[move.target]
        return None

    def _goals(self) -> list[Goal]:
        """Return the boards to consider. The present one comes first, and so wins a tie."""
        goals = [Goal(self.in_play, self.mine.zones[CENTRE])]
        for animals in [self.in_play, *self._promising_sets()]:
            goals += [Goal(animals, centre) for centre in animals]
            if len(animals) < len(ZONES):
                goals.append(Goal(animals, None))
        return goals

    def _promising_sets(self) -> list[list[Piece]]:
        """Return the best-looking sets of animals.

        An animal leaves only when replaced, so no set is smaller than the one in play.
        """
        hand, cap = self.view.placeable, self.view.format.endanger_cap
        strongest = max([0, *[piece.card.power for piece in self.in_play + hand]]) or 1
        best_first = lists.ranking([_rough(piece, strongest) for piece in hand])
        pieces = self.in_play + [hand[index] for index in best_first[:_CARDS_TRIED]]
        rough, keys = (
            [_rough(piece, strongest) for piece in pieces],
            _keys(pieces, len(self.in_play)),
        )
        found = []
        for size in range(max(len(self.in_play), 1), len(ZONES) + 1):
            unlike: dict[int, tuple[int, ...]] = {}
            for places in combinations(range(len(pieces)), size):
                if sum(pieces[place].card.level for place in places) <= cap:
                    unlike[sum(keys[place] for place in places)] = places
            sets = list(unlike.values())
            worths = [lists.total([rough[place] for place in places]) for places in sets]
            for index in lists.ranking(worths)[:_SETS_TRIED]:
                found.append([pieces[place] for place in sets[index]])
        return found

    def _danger(self, goal: Goal, threat: list[Attacker]) -> float:
        sides = [Defender(piece.card) for piece in goal.animals if piece is not goal.centre]
        if len(sides) > 1 and sides[0].outranks(sides[1]):
            sides.reverse()
        left, right = sides[0] if sides else None, sides[1] if len(sides) > 1 else None
        board = Board(left, _defender(goal.centre), right, self.mine.boss.card.power, self.mine.hp)
        return _CAUTION * min(best_turn(threat, board).value, _WORST_REPLY)

    def _best_case(self, goal: Goal) -> float:
        """Return the goal's value if no reply came."""
        value = float(best_turn(attackers_of(self._attackers(goal)), self.enemy).value)
        if value == 0 and self.mine.deck_size:
            value -= _CLOGGED_HAND * self._cards_too_many(goal)
        for piece in goal.animals:
            is_forager = piece.card.forage and not lists.has(self.in_play, piece)
            draws = _FORAGE_VALUE if is_forager and self.mine.deck_size > 0 else 0
            value += _KEEPING_WEIGHT * worth(piece.card) + draws
        for piece in self.in_play:
            if not lists.has(goal.animals, piece):
                value -= 1.0 if piece.card.escape else self.discard_share * worth(piece.card)
        return value

    def _cards_too_many(self, goal: Goal) -> int:
        """Count the cards that must still leave the hand for the next turn to draw one."""
        placed = sum(not lists.has(self.in_play, piece) for piece in goal.animals)
        back = sum(
            bool(piece.card.escape) for piece in self.in_play if not lists.has(goal.animals, piece)
        )
        return max(0, self.mine.hand_size - placed + back - self.view.format.hand_size + 1)

    def _attackers(self, goal: Goal) -> list[Piece]:
        boss = self.mine.boss
        team = _weakest_first([it for it in goal.animals if not lists.has(self.mine.rested, it)])
        if goal.centre is None and not lists.has(self.mine.rested, boss):
            team.append(boss)
        return team

    def _threat(self) -> list[Attacker]:
        """Guess their next attackers. An empty zone gets one of half their Boss's power."""
        if self.theirs.passive:
            return []
        boss = attacker(self.theirs.boss.card)
        animals = attackers_of(_weakest_first([piece for piece in self.theirs.zones if piece]))
        to_come = min(len(ZONES) - len(animals), self.theirs.hand_size + self.theirs.deck_size)
        animals += [Attacker(boss.power // 2)] * to_come
        return animals if len(animals) == len(ZONES) else [*animals, boss]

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
        moves = best_turn(attackers_of(team), self.enemy).moves()
        busy = [team[place] for move in moves if move.verb != "hunt" for place in move.places()]
        return next((o for o in self.options if o.verb == "hunt" and o.piece not in busy), None)


def _rough(piece: Piece, strongest: int) -> float:
    return worth(piece.card) + 60 * piece.card.power / strongest


def _keys(pieces: list[Piece], in_play: int) -> list[int]:
    """Return numbers whose sums tell sets apart. Copies of a card in hand have the same."""
    cards = [piece.card for piece in pieces]
    kinds = [n if n < in_play else cards.index(card, in_play) for n, card in enumerate(cards)]
    return [1 << 2 * kind for kind in kinds]
