"""The bots. Each is made for one seat of one game, and can take over at any decision."""

from random import Random
from typing import Protocol

from engine.boss.bots.preparing import Goal, Preparation, attackers_of, board_of
from engine.boss.bots.tactics import BOSS, best_battle, worth
from engine.boss.cards import CENTRE
from engine.boss.rules.state import CANCEL, END_TURN, Decision, Option, Piece
from engine.boss.rules.view import SeatView
from engine.core.chance import pick


class Bot(Protocol):
    def choose(self, decision: Decision) -> Option: ...


class DefaultBot:
    """A bot that searches its own turn and the reply that it expects."""

    def __init__(self, view: SeatView, seed: int = 0) -> None:
        self.view = view
        self._goal: tuple[object, Goal] | None = None

    def choose(self, decision: Decision) -> Option:
        if decision.kind == "prepare":
            return self._prepare(Preparation(self.view, decision))
        if decision.kind in ("battle", "attack"):
            return self._fight()
        if decision.kind == "escape":
            return decision.options[0]
        choices = {option.piece: option for option in decision.options if option.piece}
        if decision.kind == "block":
            return choices[max(choices, key=lambda piece: piece.card.power)]
        prey = decision.about and Preparation(self.view, decision).prey_for(decision.about)
        return choices[prey or max(choices, key=lambda piece: worth(piece.card))]

    def _prepare(self, plan: Preparation) -> Option:
        """Take a step towards the goal, which is chosen anew after a draw or a Hunt."""
        situation = self.view.turn, plan.mine.deck_size, plan.theirs.facts()
        if self._goal is None or self._goal[0] != situation:
            self._goal = situation, plan.best_goal()
        return plan.step_to(self._goal[1])

    def _fight(self) -> Option:
        """Take the best move's next step, or cancel a Team Up that is not part of it."""
        chosen, theirs = self.view.attackers, self.view.theirs
        ready = self._ready()
        moves = best_battle(attackers_of(ready), board_of(theirs)).moves()
        team = [ready[place] for place in moves[0].places()] if moves else []
        if not chosen:
            return self._boss_stealth() or (Option(moves[0].verb, team[0]) if moves else END_TURN)
        if not moves or moves[0].verb != "attack" or any(piece not in team for piece in chosen):
            return CANCEL
        if waiting := [piece for piece in team if piece not in chosen]:
            return Option("join", waiting[0])
        target = moves[0].target
        return Option("target", theirs.boss if target == BOSS else theirs.zones[target])

    def _ready(self) -> list[Piece]:
        mine = self.view.mine
        fighters = (*mine.zones, None if mine.zones[CENTRE] else mine.boss)
        return [piece for piece in fighters if piece and piece not in mine.rested]

    def _boss_stealth(self) -> Option | None:
        """Use the Boss's Stealth if it is behind its own centre, where it cannot attack."""
        mine = self.view.mine
        if mine.boss.card.stealth and mine.zones[CENTRE] and mine.boss not in mine.rested:
            return Option("stealth", mine.boss)
        return None


class RandomBot:
    """A bot that picks evenly among the options, and never concedes."""

    def __init__(self, view: SeatView, seed: int = 0) -> None:
        self._random = Random(2 * seed + view.seat)

    def choose(self, decision: Decision) -> Option:
        return pick(self._random, decision.options)
