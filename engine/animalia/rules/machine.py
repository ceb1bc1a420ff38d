"""Runs a game from one decision to the next."""

from typing import Final

from engine.animalia.rules import (
    invoking,  # noqa: F401 (it registers a behaviour)
    zoo,
)
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.options import Option
from engine.animalia.rules.settlement import begin_interruption
from engine.animalia.rules.state import State
from engine.core.protocol import CAPPED, concede, illegal_answer, require_pending

__all__ = ["apply", "concede", "run"]

# Far above any real turn. A loop that costs nothing reaches it, and ends the game as capped.
MAX_STEPS_A_TURN: Final = 20_000


def run(state: State) -> None:
    """Advance the game until a player must choose or the game is over."""
    stack = state.stack
    state.pending = None
    while state.outcome is None:
        state.steps_this_turn += 1
        if state.steps_this_turn > MAX_STEPS_A_TURN:
            state.outcome = CAPPED
            break
        if state.stale or state.touched or state.volatile:
            refresh(state)
        if state.urgent_triggers:
            begin_interruption(state)
        if state.kinds.exposure:
            zoo.mark_exposed(state)
        task = stack[-1]
        decision = task.advance(state)
        if decision is None:
            continue
        if not decision.is_forced() or state.asks_forced_choices:
            state.pending = decision
            return
        task.answer(state, decision.options[0])
    refresh(state)


def apply(state: State, option: Option) -> None:
    if not (state.pending or require_pending(state.pending)).allows(option):
        raise illegal_answer(option.id)
    state.stack[-1].answer(state, option)
    run(state)
