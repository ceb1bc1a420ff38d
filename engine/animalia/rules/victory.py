"""The three ways to win, checked only when an action has settled."""

from engine.animalia.rules.state import State
from engine.core.protocol import Outcome


def judge_victory(state: State) -> Outcome | None:
    routes = _route(state, 0), _route(state, 1)
    if routes[0] and routes[1]:
        return Outcome(None, "double_win")
    for seat, route in enumerate(routes):
        if route:
            return Outcome(seat, route)
    return None


def _route(state: State, seat: int) -> str | None:
    player = state.players[seat]
    if player.claimed_victory:
        return "alien"
    if player.score >= state.library.format.victory_target:
        return "corpse"
    return None if state.players[1 - seat].zoo else "zoo"
