"""The bots. Each is made for one seat of one game, and can take over at any decision."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from engine.animalia.bots import small_choices
from engine.animalia.bots.appraisal import Appraisals
from engine.animalia.bots.attacking import Attacks
from engine.animalia.bots.defending import Defense, choose_split
from engine.animalia.bots.main_phase import MainPhase
from engine.animalia.bots.mind import Mind
from engine.animalia.rules.decisions import DONE, Decision, Option
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.view import SeatView


class Bot(Protocol):
    def choose(self, decision: Decision) -> Option: ...


_SMALL_CHOICES: dict[str, Callable[[Mind, Decision], Option]] = {
    "split": choose_split,
    "optional": small_choices.choose_optional,
    "target": small_choices.choose_target,
    "host": small_choices.choose_host,
    "mode": small_choices.choose_mode,
    "respond": small_choices.choose_response,
    "waiver": small_choices.choose_waiver,
    "cheat_death": small_choices.choose_meal_or_death,
}


class DefaultBot:
    """It keeps a plan for the turn, so it must make all of its seat's decisions from then on."""

    def __init__(self, view: SeatView, appraisals: Appraisals, seed: int = 0) -> None:
        self.mind = Mind(view, appraisals)
        self.defense = Defense(self.mind)
        self.redraws: list[Piece] | None = None
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.turn = self.mind.view.turn
        self.main = MainPhase(self.mind)
        self.attacks = Attacks(self.mind)

    def choose(self, decision: Decision) -> Option:
        kind = decision.kind
        if kind == "main" or kind == "combat":
            if self.turn != self.mind.view.turn:
                self._begin_turn()
            return (self.main if kind == "main" else self.attacks).choose(decision)
        if kind == "block" or kind == "intercept":
            return self.defense.choose(decision)
        if kind in _SMALL_CHOICES:
            return _SMALL_CHOICES[kind](self.mind, decision)
        if kind == "mulligan":
            if self.redraws is None:
                self.redraws = small_choices.cards_to_redraw(self.mind)
            return next((o for o in decision.options if o.piece in self.redraws), DONE)
        if kind == "prey":
            return self.attacks.choose_prey(decision)
        if kind == "recruit":
            return self.main.swarming.choose_recruit(decision)
        return decision.options[0]  # the proposed payment, the next trigger, the stand-in front


class RandomBot:
    """Picks evenly among the options, and never concedes."""

    def __init__(self, view: SeatView, appraisals: Appraisals, seed: int = 0) -> None:
        self._draw = Random(2 * seed + view.seat).random

    def choose(self, decision: Decision) -> Option:
        return decision.options[int(self._draw() * len(decision.options))]


BOTS: dict[str, Callable[[SeatView, Appraisals, int], Bot]] = {
    "default": DefaultBot,
    "random": RandomBot,
}
