"""Animalia with its players seated."""

from collections.abc import Sequence
from typing import Any

from engine.animalia.bots.appraisal import Appraisals
from engine.animalia.bots.roster import BOTS, Bot
from engine.animalia.rules import machine
from engine.animalia.rules.decisions import DONE, END_TURN, Option
from engine.animalia.rules.narration import ending
from engine.animalia.rules.open_decisions import OpenDecision
from engine.animalia.rules.state import Entry, State
from engine.animalia.rules.story import tell
from engine.animalia.rules.view import SeatView
from engine.animalia.table import record
from engine.animalia.table.hints import hint_for
from engine.animalia.table.position import position
from engine.animalia.table.question import question
from engine.core.protocol import Outcome
from engine.table import sitting
from engine.table.record import View
from engine.table.sitting import PASSIVE

_DOING_NOTHING = {"main": END_TURN, "combat": END_TURN, "mulligan": DONE}


class Sitting(sitting.Sitting[State, Option]):
    closing_answer = DONE.id

    def __init__(self, state: State, players: Sequence[str], seed: int = 0) -> None:
        super().__init__(state, players)
        self.appraisals, self._seed = Appraisals(state.library), seed
        self._bots = {seat: self._new_bot(seat) for seat in (0, 1) if seat not in self._people}
        machine.run(state)

    def question(self) -> dict[str, Any] | None:
        return question(self.state, self.view)

    def hint(self) -> dict[str, Any]:
        return hint_for(self.state, self.appraisals)

    def _ending(self, outcome: Outcome) -> str:
        return ending(outcome)

    def _option(self, id: str) -> Option:
        return machine.option_with_id(self.state, id)

    def _play(self, option: Option) -> str:
        machine.apply(self.state, option)
        return record.written(option)

    def _concede(self, seat: int) -> None:
        machine.concede(self.state, seat)

    def _bots_choice(self) -> Option:
        decision = self.state.pending
        assert decision is not None
        if self._players[decision.seat] == PASSIVE and decision.kind in _DOING_NOTHING:
            return _DOING_NOTHING[decision.kind]
        return self._bots[decision.seat].choose(decision)

    def _may_show(self) -> bool:
        # That a bot is asked anything else can betray its hand, as a chance to respond does.
        return isinstance(self.state.pending, OpenDecision)

    def _seen_by(self, viewer: int | None) -> View:
        return position(self.state, viewer)

    def _words(self, entries: list[Entry], viewer: int | None) -> list[str]:
        return tell(entries, viewer)

    def _check(self) -> int:
        return record.check_of(self.state)

    def _recorded(self, answer: str) -> Option:
        """The record decides. The bot thinks along, to have the plan that it had the first time."""
        decision = self.state.pending
        if decision is not None and decision.seat in self._bots:
            choice = self._bots_choice()
            if record.written(choice) == answer:
                return choice
            self._bots[decision.seat] = self._new_bot(decision.seat)
        return record.read(self.state, answer)

    def _new_bot(self, seat: int) -> Bot:
        name = "default" if self._players[seat] == PASSIVE else self._players[seat]
        return BOTS[name](SeatView(self.state, seat), self.appraisals, self._seed)
