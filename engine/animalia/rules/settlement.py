"""The one loop that follows every action: deaths, then triggers, until nothing more happens."""

from dataclasses import dataclass, field

from engine.animalia.rules.board_check import correct_board
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.events import announce_aftermath
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.resolution import begin_trigger, is_live
from engine.animalia.rules.state import Cue, State, Task
from engine.core.protocol import Outcome

MAX_WAVES = 100


@dataclass(slots=True, eq=False)
class Settlement(Task):
    """A wave is the triggers that were waiting when it began. Those they cause are the next."""

    wave: list[Cue] = field(default_factory=list)
    waves: int = 0

    def advance(self, state: State) -> Decision | None:
        if correct_board(state):
            return None
        if state.deaths or state.new_corpses:
            announce_aftermath(state)
        if self.wave:
            return self._next_trigger(state)
        if not state.cues:
            state.finish(self)
        elif self.waves == MAX_WAVES:
            state.outcome = Outcome(None, "endless_triggers")
        else:
            self.waves += 1
            self.wave = sorted(state.cues, key=lambda cue: _rank(state, cue))
            state.cues = []
        return None

    def follow_swarm(self, old: Body, new: Body) -> None:
        for cue in self.wave:
            cue.follow_swarm(old, new)

    def _next_trigger(self, state: State) -> Decision | None:
        first = self.wave[0]
        rank = _rank(state, first)
        # Triggers of one ability are interchangeable, so only the first of each is offered.
        rivals: dict[int, int] = {}
        for index, cue in enumerate(self.wave):
            if _rank(state, cue) != rank:
                break
            if id(cue.ability) not in rivals and is_live(state, cue):
                rivals[id(cue.ability)] = index
        if len(rivals) > 1:
            options = [self._option(state, index) for index in rivals.values()]
            return Decision(first.seat, "order", options)
        if rivals:
            begin_trigger(state, self.wave.pop(*rivals.values()))
        else:
            self.wave = [cue for cue in self.wave if _rank(state, cue) != rank]
        return None

    def _option(self, state: State, index: int) -> Option:
        cue = self.wave[index]
        words = cue.effects[0].words(state.library.token_names)
        return Option("choose", cue.source.piece, index, words)

    def answer(self, state: State, option: Option) -> None:
        assert option.number is not None
        begin_trigger(state, self.wave.pop(option.number))


def _rank(state: State, cue: Cue) -> tuple[bool, bool]:
    """A card's own arrival resolves first, and then the active player's triggers."""
    return not cue.on_arrival, cue.seat != state.active
