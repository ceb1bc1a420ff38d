"""What every playable game offers a program. docs/python-api.md is its manual."""

from dataclasses import dataclass
from typing import Any, Protocol, Self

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


# The engine stopped a runaway game. It is no draw by the rules.
CAPPED = Outcome(None, "capped")


class Playable(Protocol):
    """A game between seats 0 and 1, made as `Game(pool, decks, *, seed, first=None)`.

    The same seed and answers always give the same game. A refused call changes nothing.
    """

    @property
    def pending(self) -> Pending | None:
        """None once the game is over."""

    @property
    def outcome(self) -> Outcome | None:
        """None while the game runs."""

    def apply(self, answer: Option | str) -> None:
        """Answers with an option or its id."""

    def concede(self, seat: int) -> None:
        """Either seat may, whoever's decision is pending."""

    def view(self, seat: int) -> dict[str, Any]:
        """What that seat can see, as JSON-ready values."""

    def log(self, seat: int) -> list[str]:
        """What has happened so far, in sentences that name no card hidden from that seat."""

    def copy(self) -> Self:
        """An independent game, at any decision."""

    def save(self) -> str:
        """JSON that holds the cards too. It reveals every hidden card to whoever reads it."""

    @classmethod
    def load(cls, text: str) -> Self:
        """Replays what `save` wrote."""


def checked_seat(seat: int) -> int:
    if type(seat) is not int or seat not in (0, 1):
        raise InputError("invalid_request", f"The seats are 0 and 1, not {seat!r}.")
    return seat


def game_over() -> InputError:
    return InputError("game_over", "The game is over.")


def illegal_answer(id: str) -> InputError:
    return InputError("illegal_answer", f"“{id}” is not one of the options now.")
