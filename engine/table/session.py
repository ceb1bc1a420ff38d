"""Runs a game at a table from one question for a person to the next, and records it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any, Generic, NotRequired, TypedDict, TypeVar

from msgspec import Meta

from engine.core.errors import InputError
from engine.core.protocol import (
    GameState,
    Outcome,
    RulesDecision,
    RulesOption,
    concede,
    option_with_id,
)
from engine.table.record import LogLine, Moment, View, mismatch

HUMAN, PASSIVE = "human", "passive"

Json = dict[str, Any]
# Only the first moment of a frame has its view.
MomentAndView = tuple[Moment, View | None]
State = TypeVar("State", bound=GameState)
Option = TypeVar("Option", bound=RulesOption)


class TableOption(TypedDict):
    id: str
    label: str
    verb: str
    card: Annotated[int | None, Meta(description="The id of the card that it is about.")]
    number: Annotated[int | None, Meta(description="In the Boss game, the zone: 0 to 2.")]


class TableDecision(TypedDict):
    """The pending decision, with all that a client without rules needs in order to ask it."""

    seat: int
    kind: str
    prompt: str
    options: list[TableOption]
    about: Annotated[int | None, Meta(description="The card that raised the question.")]
    effect: str | None
    picking: Annotated[
        str | None, Meta(description="What a pick means, if `effect` leaves it open.")
    ]
    chosen: Annotated[list[int], Meta(description="The cards picked so far.")]
    revealed: Annotated[list[Json], Meta(description="Cards that it names and `view` lacks.")]
    seen: NotRequired[
        Annotated[list[int], Meta(description="Hidden cards that an effect has just shown you.")]
    ]
    group: NotRequired[
        Annotated[Json | None, Meta(description="`{fewest, most}` that may defend together.")]
    ]
    payment: Annotated[Json | None, Meta(description="`{cost, needs, paying}`")]
    split: Annotated[Json | None, Meta(description="`{left, defenders, shares}`")]
    unavailable: Annotated[list[Json], Meta(description="`{card, reason, missing}`")]


class Hint(TypedDict):
    option: TableOption
    steps: Annotated[list[TableOption], Meta(description="All of a choice that is made in steps.")]
    payment: Annotated[list[int], Meta(description="The cards that the bot would pay with.")]
    reason: Annotated[str, Meta(description="Why the expert would do it, in a few words.")]
    fates: NotRequired[
        Annotated[list[Json], Meta(description="During a payment: `{card, fate}` for each.")]
    ]


class TableOutcome(TypedDict):
    winner: int | None
    reason: str
    text: str


class GameSession(ABC, Generic[State, Option]):
    """A game and its players. Each game has a subclass.

    `players` are by seat: `human`, `passive` or a bot's name. Begin with `start` or `resume`.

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
        self._logged_turn = self._turn()

    @abstractmethod
    def question(self) -> TableDecision | None:
        """Describe the pending decision, for the deciding seat alone."""

    @abstractmethod
    def hint(self) -> Hint:
        """Return what the expert would answer in the person's place, and change nothing."""

    @abstractmethod
    def position(self, viewer: int | None) -> View:
        """Return the position as a seat sees it, or for None with both hands shown."""

    @abstractmethod
    def _describe_outcome(self, outcome: Outcome) -> str: ...

    @abstractmethod
    def _play(self, option: Option) -> str:
        """Apply the option, and return the answer as it is recorded."""

    @abstractmethod
    def _bots_choice(self) -> Option: ...

    @abstractmethod
    def _may_show(self) -> bool:
        """Whether the position at a decision that no person is asked may become a frame."""

    @abstractmethod
    def _narrate(self, entries: list[Any], viewer: int | None) -> list[str]:
        """Put journal entries into words, in the same number of sentences for every viewer."""

    @abstractmethod
    def _checksum(self) -> int:
        """Return a checksum of the position, hidden cards too. It is stored, so must not change."""

    def _recorded_option(self, answer: str) -> Option:
        return self._option(answer)

    def outcome_to_json(self) -> TableOutcome | None:
        if (outcome := self.state.outcome) is None:
            return None
        text = self._describe_outcome(outcome)
        return {"winner": outcome.winner, "reason": outcome.reason, "text": text}

    def start(self, answers: Iterable[str] = ()) -> Iterator[MomentAndView]:
        """Play these recorded answers, whoever gave them, and on until a person is asked."""
        return self._play_on(deque(answers))

    def resume(self, moments: Sequence[Moment]) -> None:
        """Replay these next moments, or raise `replay_mismatch`."""
        try:
            for moment in moments:
                for answer in moment.answers:
                    self._apply(self._recorded_option(answer))
        except InputError:
            raise mismatch() from None
        if self._checksum() != moments[-1].check:
            raise mismatch()
        self._answers.clear()
        self._journal.clear()
        self._logged_turn, self._frame = self._turn(), moments[-1].frame
        self.view = self._current_view()

    def answer(self, ids: Sequence[str]) -> Iterator[MomentAndView]:
        """Play the steps of one choice. If a later step is refused, discard this session."""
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

    def concede(self) -> Iterator[MomentAndView]:
        """Concede for the seat that is being asked."""
        assert self._viewer is not None
        concede(self.state, self._viewer)
        yield from self._play_on(deque())

    def _option(self, id: str) -> Option:
        decision: RulesDecision[Option] | None = self.state.pending
        return option_with_id(decision, id)

    def _play_on(self, script: deque[str]) -> Iterator[MomentAndView]:
        while True:
            decision = self.state.pending
            is_asked = decision is not None and self._is_for_a_person(decision)
            if decision is None or is_asked or self._may_show():
                yield from self._record_moment(decision if is_asked else None)
            if decision is None or (is_asked and not script):
                return
            if script:
                self._apply(self._recorded_option(script.popleft()))
            else:
                self._answer_unasked(decision)

    def _is_for_a_person(self, decision: RulesDecision[Option]) -> bool:
        return decision.seat in self._people and len(decision.options) > 1

    def _answer_unasked(self, decision: RulesDecision[Option]) -> None:
        is_forced = decision.seat in self._people
        try:
            self._apply(decision.options[0] if is_forced else self._bots_choice())
        except InputError as error:
            # Not the caller's fault, and its message may name a hidden card's id.
            raise RuntimeError("A bot gave an illegal answer.") from error

    def _apply(self, option: Option) -> None:
        self._answers.append(self._play(option))

    def _record_moment(self, asked: RulesDecision[Option] | None) -> Iterator[MomentAndView]:
        state, lines, view = self.state, tuple(self._take_log_lines()), self._current_view()
        is_new = bool(lines) or view != self.view or state.outcome is not None
        if not is_new and asked is None:
            return
        self.view = view
        self._frame += is_new
        moment = Moment(
            answers=tuple(self._answers),
            check=self._checksum(),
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

    def _current_view(self) -> View:
        decision = self.state.pending
        if decision is not None and decision.seat in self._people:
            self._viewer = decision.seat
        return self.position(self._viewer)

    def _turn(self) -> tuple[int, int | None]:
        return self.state.turn, self.state.active if self.state.turn else None

    def _take_log_lines(self) -> Iterator[LogLine]:
        viewers: Sequence[int | None] = self._people or [None]
        for are_turns, group in groupby(self._journal, lambda entry: entry.kind == "turn"):
            entries = list(group)
            if are_turns:
                self._logged_turn = entries[-1].number, entries[-1].seat
                continue
            for texts in zip(*(self._narrate(entries, viewer) for viewer in viewers), strict=True):
                yield LogLine(*self._logged_turn, tuple(dict.fromkeys(texts)))
        self._journal.clear()
