"""The bots by name, and a game between two of them."""

from collections.abc import Callable, Sequence

from engine.boss.bots.expert import ExpertBot
from engine.boss.bots.players import Bot, DefaultBot, RandomBot
from engine.boss.rules import machine
from engine.boss.rules.state import State
from engine.boss.rules.view import SeatView
from engine.core.protocol import Outcome

BOTS: dict[str, Callable[[SeatView, int], Bot]] = {
    "default": DefaultBot,
    "expert": ExpertBot,
    "random": RandomBot,
}


def play_out(state: State, bots: Sequence[str], seed: int) -> Outcome:
    """Play a game that has just been dealt, with the bots of these names by seat."""
    players = [BOTS[name](SeatView(state, seat), seed) for seat, name in enumerate(bots)]
    machine.start(state)
    while (decision := state.pending) is not None:
        machine.apply(state, players[decision.seat].choose(decision))
    assert state.outcome is not None
    return state.outcome
