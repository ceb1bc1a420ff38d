"""The bots."""

from collections.abc import Callable
from random import Random

from engine.animalia.bots import fighting, small_choices
from engine.animalia.bots.main_phase import choose_main
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.view import SeatView

Bot = Callable[[SeatView, Decision], Option]

_CHOOSERS: dict[str, Bot] = {
    "main": lambda view, decision: choose_main(view, decision.options),
    "combat": fighting.choose_attack,
    "prey": fighting.choose_prey,
    "block": fighting.choose_defender,
    "intercept": fighting.choose_defender,
    "split": fighting.choose_split,
    "mulligan": small_choices.choose_mulligan,
    "optional": small_choices.choose_optional,
    "target": small_choices.choose_target,
    "host": small_choices.choose_host,
    "respond": small_choices.choose_response,
    "waiver": small_choices.choose_waiver,
}


def default_bot(view: SeatView, decision: Decision) -> Option:
    """Where it has no opinion it takes the first option, such as the proposed payment."""
    chooser = _CHOOSERS.get(decision.kind)
    return decision.options[0] if chooser is None else chooser(view, decision)


def random_bot(seed: int) -> Bot:
    draw = Random(seed).random
    return lambda view, decision: decision.options[int(draw() * len(decision.options))]
