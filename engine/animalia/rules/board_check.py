"""What may not stay on the board: an Animalia out of Defense, and a Swarm that is not legal."""

from dataclasses import dataclass

from engine.animalia.cards.keywords import BABY, SWARM
from engine.animalia.rules import swarm
from engine.animalia.rules.deaths import begin_deaths, is_lethal, unit_deaths
from engine.animalia.rules.events import announce_aftermath
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State, Task


def queue_board_check(state: State) -> None:
    """Has the board checked in the middle of an action, after any tasks that are added later."""
    if not state.library.first_rules:
        state.stack.append(BoardCheck())


@dataclass(slots=True, eq=False)
class BoardCheck(Task):
    """Deaths come at once. Their triggers wait for the settlement that ends the action."""

    has_corrected: bool = False

    def advance(self, state: State) -> None:
        if correct_board(state):
            self.has_corrected = True
            return
        state.finish(self)
        if self.has_corrected:
            announce_aftermath(state)


def correct_board(state: State) -> bool:
    """Deals with what may not stay as it is, and says whether there was any."""
    dying = []
    for player in state.players:
        for body in player.animals:
            if body.rear and _break_illegal_swarm(state, body):
                return True
            if body.wounds >= body.defense and is_lethal(body):
                dying += unit_deaths(body)
    begin_deaths(state, dying)
    return bool(dying)


def _break_illegal_swarm(state: State, front: Body) -> bool:
    misfits = [member for member in front.unit() if BABY in member.keywords]
    if SWARM not in front.keywords:
        misfits.append(front)
    if misfits:
        swarm.separate(state, misfits[0])
    return bool(misfits)
