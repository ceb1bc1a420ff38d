"""What the bot would answer in a person's place."""

from typing import Any

from engine.animalia.bots.roster import DefaultBot
from engine.animalia.rules import machine
from engine.animalia.rules.view import SeatView
from engine.animalia.table.question import option_to_json
from engine.animalia.table.sitting import Sitting


def hint_for(sitting: Sitting) -> dict[str, Any]:
    """A new bot each time, since the person need not have followed the last one's plan."""
    state, decision = sitting.state, sitting.state.pending
    assert decision is not None
    choice = DefaultBot(SeatView(state, decision.seat), sitting.appraisals).choose(decision)
    return {
        "option": option_to_json(decision, machine.option_with_id(state, choice.id)),
        "payment": [source.piece.id for picks in choice.picks or () for source in picks],
    }
