"""Lets bots play a game to its end."""

from collections.abc import Sequence

from engine.animalia.bots.roster import Bot
from engine.animalia.rules import machine
from engine.animalia.rules.decisions import Outcome
from engine.animalia.rules.state import State
from engine.animalia.rules.view import SeatView


def play_out(state: State, bots: Sequence[Bot]) -> Outcome:
    views = SeatView(state, 0), SeatView(state, 1)
    if state.pending is None:
        machine.run(state)
    while (decision := state.pending) is not None:
        machine.apply(state, bots[decision.seat](views[decision.seat], decision))
    assert state.outcome is not None
    return state.outcome
