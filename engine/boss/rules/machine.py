"""Runs a game from one decision to the next."""

from engine.boss.rules import turn
from engine.boss.rules.decisions import Decision, Option
from engine.boss.rules.state import State
from engine.core.protocol import CAPPED, Outcome, game_over, illegal_answer

# Far above any real turn. Moving animals to and fro for ever reaches it.
MAX_ANSWERS_A_TURN = 2000


def start(state: State) -> None:
    state.pending = turn.begin(state)


def apply(state: State, option: Option) -> None:
    asked = _pending(state)
    if option not in asked.options:
        raise illegal_answer(option.id)
    state.answers_this_turn += 1
    state.pending = turn.answer(state, asked, option)
    if state.outcome is None and state.answers_this_turn >= MAX_ANSWERS_A_TURN:
        state.outcome, state.pending = CAPPED, None


def option_with_id(state: State, id: str) -> Option:
    for option in _pending(state).options:
        if option.id == id:
            return option
    raise illegal_answer(id)


def concede(state: State, seat: int) -> None:
    _pending(state)
    state.note("concedes", seat)
    state.outcome, state.pending = Outcome(1 - seat, "concession"), None


def _pending(state: State) -> Decision:
    if state.pending is None:
        raise game_over()
    return state.pending
