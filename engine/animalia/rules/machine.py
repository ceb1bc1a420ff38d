"""Runs a game from one decision to the next."""

from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.state import State
from engine.core.protocol import CAPPED, Outcome, game_over, illegal_answer

# Far above any real turn. A loop that costs nothing reaches it, and ends the game as capped.
MAX_STEPS_A_TURN = 20_000


def run(state: State) -> None:
    """Works until a player must choose or the game is over."""
    stack = state.stack
    state.pending = None
    while state.outcome is None:
        state.steps_this_turn += 1
        if state.steps_this_turn > MAX_STEPS_A_TURN:
            state.outcome = CAPPED
            break
        if state.stale or state.touched:
            refresh(state)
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
    if not _pending(state).allows(option):
        raise illegal_answer(option.id)
    state.stack[-1].answer(state, option)
    run(state)


def option_with_id(state: State, id: str) -> Option:
    for option in _pending(state).options:
        if option.id == id:
            return option
    raise illegal_answer(id)


def concede(state: State, seat: int) -> None:
    _pending(state)
    state.note("concedes", seat)
    state.outcome = Outcome(1 - seat, "concession")
    state.pending = None


def _pending(state: State) -> Decision:
    if state.pending is None:
        raise game_over()
    return state.pending
