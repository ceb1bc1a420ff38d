"""What the bot would answer in a person's place."""

from typing import Any

from engine.animalia.bots.appraisal import Appraisals
from engine.animalia.bots.roster import DefaultBot
from engine.animalia.rules import machine
from engine.animalia.rules.cloning import clone
from engine.animalia.rules.state import State
from engine.animalia.rules.view import SeatView
from engine.animalia.table.question import option_to_json

_MADE_IN_STEPS = ("mulligan", "block", "intercept", "split")


def hint_for(game: State, appraisals: Appraisals) -> dict[str, Any]:
    """A new bot each time, since the person need not have followed the last one's plan."""
    assert game.pending is not None
    in_steps = game.pending.kind in _MADE_IN_STEPS
    state = clone(game) if in_steps else game
    task, steps, payment = state.stack[-1], [], []
    bot = DefaultBot(SeatView(state, game.pending.seat), appraisals)
    while (decision := state.pending) is not None and state.stack[-1] is task:
        choice = bot.choose(decision)
        steps.append(option_to_json(decision, machine.option_with_id(state, choice.id)))
        payment += [source.piece.id for picks in choice.picks or () for source in picks]
        if not in_steps:
            break
        machine.apply(state, choice)
    return {"option": steps[0], "steps": steps, "payment": payment}
