"""Has bots play a game to its end."""

from engine.animalia.bots.players import Bot
from engine.animalia.rules import machine
from engine.animalia.rules.options import Option
from engine.animalia.rules.state import Decision, State
from engine.core.protocol import Outcome


class Watcher:
    """Is shown each answer before it is given."""

    def see(self, state: State, decision: Decision, option: Option) -> None:
        raise NotImplementedError


def play_out(state: State, bots: list[Bot], watcher: Watcher | None = None) -> Outcome:
    """Play on from any point of a game. Nothing is recorded unless the game keeps a journal."""
    if state.pending is None:
        machine.run(state)
    while (decision := state.pending) is not None:
        option = bots[decision.seat].choose(decision)
        if watcher is not None:
            watcher.see(state, decision, option)
        machine.apply(state, option)
    assert state.outcome is not None
    return state.outcome
