"""A game with its players seated. It runs from one question for a person to the next."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, Generic, Protocol, TypeVar

from engine.core.errors import InputError
from engine.core.protocol import Outcome
from engine.table.record import Line, Moment, View, mismatch

HUMAN, PASSIVE = "human", "passive"

# Only the first moment of a frame has its view.
Seen = tuple[Moment, View | None]


class Asking(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def options(self) -> Sequence[Any]: ...


class Standing(Protocol):
    """What a table reads of a game's state. A journal's entries have a kind, seat and number."""

    turn: int
    active: int
    outcome: Outcome | None
    journal: list[Any] | None

    @property
    def phase(self) -> str: ...
    @property
    def pending(self) -> Asking | None: ...


State = TypeVar("State", bound=Standing)
Option = TypeVar("Option")


class Sitting(ABC, Generic[State, Option]):
    """`players` are by seat: `human`, `passive` or a bot's name. Begin with `start` or `resume`.

    With no person seated, the whole game is played and shown face up. A subclass sets its
    state running, up to the first decision, when it is made.

    `start`, `answer` and `concede` play only as they are iterated, so that a long run of frames
    is never in memory at once. Exhaust each before the next.
    """

    # The id of the answer that ends a choice of several cards, if the game has one.
    closing_answer: str | None = None

    def __init__(self, state: State, players: Sequence[str]) -> None:
        self.state = state
        self.view: View = {}
        self._players = players
        self._people = [seat for seat, player in enumerate(players) if player == HUMAN]
        self._viewer = self._people[0] if self._people else None
        self._frame = -1
        self._answers: list[str] = []
        self._journal: list[Any] = state.journal or []
        state.journal = self._journal
        self._turn_told = self._turn()

    @abstractmethod
    def question(self) -> dict[str, Any] | None:
        """The pending decision, with all that a client without rules needs in order to ask it."""

    @abstractmethod
    def hint(self) -> dict[str, Any]:
        """What the bot would answer in the person's place. It changes nothing."""

    @abstractmethod
    def _ending(self, outcome: Outcome) -> str: ...

    @abstractmethod
    def _option(self, id: str) -> Option:
        """Of the pending decision, or else `illegal_answer`."""

    @abstractmethod
    def _play(self, option: Option) -> str:
        """Applies the option, and gives the answer as it is recorded."""

    @abstractmethod
    def _concede(self, seat: int) -> None: ...

    @abstractmethod
    def _bots_choice(self) -> Option: ...

    @abstractmethod
    def _may_show(self) -> bool:
        """Whether the position at a decision that no person is asked may become a frame."""

    @abstractmethod
    def _seen_by(self, viewer: int | None) -> View: ...

    @abstractmethod
    def _words(self, entries: list[Any], viewer: int | None) -> list[str]:
        """As many sentences for one viewer as for another."""

    @abstractmethod
    def _check(self) -> int:
        """Of the position, hidden cards too."""

    def _recorded(self, answer: str) -> Option:
        return self._option(answer)

    def outcome_to_json(self) -> dict[str, Any] | None:
        if (outcome := self.state.outcome) is None:
            return None
        return {"winner": outcome.winner, "reason": outcome.reason, "text": self._ending(outcome)}

    def start(self, answers: Iterable[str] = ()) -> Iterator[Seen]:
        """Plays these recorded answers, whoever gave them, and on until a person is asked."""
        return self._play_on(deque(answers))

    def resume(self, moments: Sequence[Moment]) -> None:
        """Goes through these next moments to the last, or raises `replay_mismatch`."""
        try:
            for moment in moments:
                for answer in moment.answers:
                    self._apply(self._recorded(answer))
        except InputError:
            raise mismatch() from None
        if self._check() != moments[-1].check:
            raise mismatch()
        self._answers.clear()
        self._journal.clear()
        self._turn_told, self._frame = self._turn(), moments[-1].frame
        self.view = self._position()

    def answer(self, ids: Sequence[str]) -> Iterator[Seen]:
        """Several ids are steps of one choice. If a later one is refused, drop this sitting."""
        is_closed = False
        for place, id in enumerate(ids, 1):
            if is_closed and id == self.closing_answer and place == len(ids):
                break  # with nothing left to choose, the choice ended by itself
            if is_closed:
                message = "Answers that are sent together must be steps of one choice."
                raise InputError("illegal_answer", message)
            self._apply(self._option(id))
            is_closed = bool(self._journal)
            for moment, view in self._play_on(deque()):
                is_closed = is_closed or bool(moment.lines)
                yield moment, view

    def concede(self) -> Iterator[Seen]:
        """For the seat that is being asked."""
        assert self._viewer is not None
        self._concede(self._viewer)
        yield from self._play_on(deque())

    def face_up(self) -> View:
        """The position with both hands shown."""
        return self._seen_by(None)

    def _play_on(self, script: deque[str]) -> Iterator[Seen]:
        while True:
            decision = self.state.pending
            is_asked = decision is not None and self._is_for_a_person(decision)
            if decision is None or is_asked or self._may_show():
                yield from self._look(decision if is_asked else None)
            if decision is None or (is_asked and not script):
                return
            if script:
                self._apply(self._recorded(script.popleft()))
            else:
                self._answer_unasked(decision)

    def _is_for_a_person(self, decision: Asking) -> bool:
        return decision.seat in self._people and len(decision.options) > 1

    def _answer_unasked(self, decision: Asking) -> None:
        is_forced = decision.seat in self._people
        try:
            self._apply(decision.options[0] if is_forced else self._bots_choice())
        except InputError as error:
            # Not the caller's fault, and its message may name a hidden card's id.
            raise RuntimeError("A bot gave an illegal answer.") from error

    def _apply(self, option: Option) -> None:
        self._answers.append(self._play(option))

    def _look(self, asked: Asking | None) -> Iterator[Seen]:
        state, lines, view = self.state, tuple(self._tell()), self._position()
        is_new = bool(lines) or view != self.view or state.outcome is not None
        if not is_new and asked is None:
            return
        self.view = view
        self._frame += is_new
        moment = Moment(
            answers=tuple(self._answers),
            check=self._check(),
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
        return self._seen_by(self._viewer)

    def _turn(self) -> tuple[int, int | None]:
        return self.state.turn, self.state.active if self.state.turn else None

    def _tell(self) -> Iterator[Line]:
        viewers: Sequence[int | None] = self._people or [None]
        for are_turns, group in groupby(self._journal, lambda entry: entry.kind == "turn"):
            entries = list(group)
            if are_turns:
                self._turn_told = entries[-1].number, entries[-1].seat
                continue
            for texts in zip(*(self._words(entries, viewer) for viewer in viewers), strict=True):
                yield Line(*self._turn_told, tuple(dict.fromkeys(texts)))
        self._journal.clear()
