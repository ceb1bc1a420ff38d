"""A game with its players seated. It runs from one question for a person to the next."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.animalia.bots.appraisal import Appraisals
from engine.animalia.bots.roster import BOTS, Bot
from engine.animalia.rules import machine
from engine.animalia.rules.decisions import DONE, END_TURN, Decision, Option
from engine.animalia.rules.open_decisions import OpenDecision
from engine.animalia.rules.state import Entry, State
from engine.animalia.rules.story import tell
from engine.animalia.rules.view import SeatView
from engine.animalia.table import record
from engine.animalia.table.position import position
from engine.animalia.table.record import Line, Moment, View
from engine.errors import InputError

HUMAN, PASSIVE = "human", "passive"
_DOING_NOTHING = {"main": END_TURN, "combat": END_TURN, "mulligan": DONE}

# Only the first moment of a frame has its view.
Seen = tuple[Moment, View | None]


class Sitting:
    """`players` are by seat: `human`, `passive` or a bot's name. Begin with `start` or `resume`.

    With no person seated, the whole game is played and shown face up.
    """

    def __init__(self, state: State, players: Sequence[str], seed: int = 0) -> None:
        self.state = state
        self.appraisals = Appraisals(state.library)
        self.view: View = {}
        self._players, self._seed = players, seed
        self._people = [seat for seat, player in enumerate(players) if player == HUMAN]
        self._bots = {seat: self._new_bot(seat) for seat in (0, 1) if seat not in self._people}
        self._viewer = self._people[0] if self._people else None
        self._frame = -1
        self._answers: list[str] = []
        self._journal: list[Entry] = state.journal or []
        state.journal = self._journal
        self._turn_told = self._turn()
        machine.run(state)

    def start(self, answers: Iterable[str] = ()) -> list[Seen]:
        """Plays these recorded answers, whoever gave them, and on until a person is asked."""
        return list(self._play_on(deque(answers)))

    def resume(self, moments: Sequence[Moment]) -> None:
        """Goes to the last of these moments, or raises `replay_mismatch`."""
        try:
            for moment in moments:
                for answer in moment.answers:
                    self._apply(self._recorded(answer))
        except InputError:
            raise record.mismatch() from None
        if record.check_of(self.state) != moments[-1].check:
            raise record.mismatch()
        self._answers.clear()
        self._journal.clear()
        self._turn_told, self._frame = self._turn(), moments[-1].frame
        self.view = self._position()

    def answer(self, ids: Sequence[str]) -> list[Seen]:
        """Several ids are steps of one choice. If a later one is refused, drop this sitting."""
        seen: list[Seen] = []
        is_closed = False
        for place, id in enumerate(ids, 1):
            if is_closed and id == DONE.id and place == len(ids):
                break  # with nothing left to choose, the choice ended by itself
            if is_closed:
                message = "Answers that are sent together must be steps of one choice."
                raise InputError("illegal_answer", message)
            self._apply(machine.option_with_id(self.state, id))
            is_closed = bool(self._journal)
            seen += self._play_on(deque())
            is_closed = is_closed or any(moment.lines for moment, _ in seen)
        return seen

    def concede(self) -> list[Seen]:
        """For the seat that is being asked."""
        assert self._viewer is not None
        machine.concede(self.state, self._viewer)
        return list(self._play_on(deque()))

    def _play_on(self, script: deque[str]) -> Iterator[Seen]:
        while True:
            decision = self.state.pending
            is_asked = decision is not None and self._is_for_a_person(decision)
            # That a bot is asked anything else can betray its hand, as a chance to respond does.
            if decision is None or is_asked or isinstance(decision, OpenDecision):
                yield from self._look(decision if is_asked else None)
            if decision is None or (is_asked and not script):
                return
            if script:
                self._apply(self._recorded(script.popleft()))
            else:
                self._answer_unasked(decision)

    def _is_for_a_person(self, decision: Decision) -> bool:
        return decision.seat in self._people and len(decision.options) > 1

    def _answer_unasked(self, decision: Decision) -> None:
        is_forced = decision.seat in self._people
        try:
            self._apply(decision.options[0] if is_forced else self._bots_choice(decision))
        except InputError as error:
            # Not the caller's fault, and its message may name a hidden card's id.
            raise RuntimeError("A bot gave an illegal answer.") from error

    def _bots_choice(self, decision: Decision) -> Option:
        if self._players[decision.seat] == PASSIVE and decision.kind in _DOING_NOTHING:
            return _DOING_NOTHING[decision.kind]
        return self._bots[decision.seat].choose(decision)

    def _recorded(self, answer: str) -> Option:
        """The record decides. The bot thinks along, to have the plan that it had the first time."""
        decision = self.state.pending
        if decision is not None and decision.seat in self._bots:
            choice = self._bots_choice(decision)
            if record.written(choice) == answer:
                return choice
            self._bots[decision.seat] = self._new_bot(decision.seat)
        return record.read(self.state, answer)

    def _new_bot(self, seat: int) -> Bot:
        name = "default" if self._players[seat] == PASSIVE else self._players[seat]
        return BOTS[name](SeatView(self.state, seat), self.appraisals, self._seed)

    def _apply(self, option: Option) -> None:
        machine.apply(self.state, option)
        self._answers.append(record.written(option))

    def _look(self, asked: Decision | None) -> Iterator[Seen]:
        state, lines, view = self.state, tuple(self._tell()), self._position()
        is_new = bool(lines) or view != self.view or state.outcome is not None
        if not is_new and asked is None:
            return
        self.view = view
        self._frame += is_new
        moment = Moment(
            answers=tuple(self._answers),
            check=record.check_of(state),
            lines=lines,
            frame=self._frame,
            turn=state.turn,
            active=state.active,
            phase=state.phase,
            asked=asked.seat if asked else None,
            kind=asked.kind if asked else None,
        )
        self._answers.clear()
        yield moment, view if is_new else None

    def _position(self) -> View:
        decision = self.state.pending
        if decision is not None and decision.seat in self._people:
            self._viewer = decision.seat
        return position(self.state, self._viewer)

    def _turn(self) -> tuple[int, int | None]:
        return self.state.turn, self.state.active if self.state.turn else None

    def _tell(self) -> Iterator[Line]:
        viewers: Sequence[int | None] = self._people or [None]
        for are_turns, group in groupby(self._journal, lambda entry: entry.kind == "turn"):
            entries = list(group)
            if are_turns:
                self._turn_told = entries[-1].number, entries[-1].seat
                continue
            for texts in zip(*(tell(entries, viewer) for viewer in viewers), strict=True):
                yield Line(*self._turn_told, tuple(dict.fromkeys(texts)))
        self._journal.clear()
