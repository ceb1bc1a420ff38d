"""The types that every game shares, and the rules that are the same in all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from engine.core.errors import InputError

SEATS = ("A", "B")


@dataclass(frozen=True)
class Option:
    """One legal answer. `card` is the id, as in a view, of the card that it is about."""

    id: str
    label: str
    card: int | None


@dataclass(frozen=True)
class Pending:
    """The decision that a game is waiting for. Only `seat` may be shown its options."""

    seat: int
    kind: str
    prompt: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. Each game has its own reasons, besides concession and capped."""

    winner: int | None
    reason: str


@dataclass(frozen=True, slots=True)
class Loop:
    """A cycle that can be repeated for free within a turn: its cards' slugs, and what it `grows`.

    A chain is triggers that cause each other, where any other loop is a player's moves.
    """

    cards: tuple[str, ...]
    grows: tuple[str, ...]
    turn: int
    is_chain: bool


# The engine stopped a runaway game. It is no draw by the rules.
CAPPED = Outcome(None, "capped")


class RulesOption(Protocol):
    """An option as a game's own rules hold it."""

    @property
    def id(self) -> str: ...


T = TypeVar("T")
Option_co = TypeVar("Option_co", bound=RulesOption, covariant=True)


class RulesDecision(Protocol[Option_co]):
    """A decision as a game's own rules hold it."""

    @property
    def seat(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def options(self) -> Sequence[Option_co]: ...


class GameState(Protocol):
    """What shared code uses of a game's state.

    `pending` is a `RulesDecision` or None. The journal's entries have a kind, seat and number.
    """

    turn: int
    active: int
    phase: str
    pending: Any
    outcome: Outcome | None
    journal: list[Any] | None

    def note(self, kind: str, seat: int) -> None: ...


def require_pending(decision: T | None) -> T:
    if decision is None:
        raise InputError("game_over", "The game is over.")
    return decision


def option_with_id(decision: RulesDecision[Option_co] | None, id: str) -> Option_co:
    for option in require_pending(decision).options:
        if option.id == id:
            return option
    raise illegal_answer(id)


def concede(state: GameState, seat: int) -> None:
    require_pending(state.pending)
    state.note("concedes", seat)
    state.outcome, state.pending = Outcome(1 - seat, "concession"), None


def illegal_answer(id: str) -> InputError:
    return InputError("illegal_answer", f"“{id}” is not one of the options now.")
