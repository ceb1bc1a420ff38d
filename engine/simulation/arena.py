"""Deals, plays and logs any numbered game between two decks and their bots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from engine.core.errors import InputError
from engine.core.protocol import Loop, Outcome
from engine.simulation.statistics import TURNS_REPORTED

SEATS = ("first", "second", "both")
EXPERT = "expert"
# Every game has them all.
BOT_NAMES = ("default", EXPERT, "random")
DECK, OPPONENT = 0, 1
GOLDFISH_LAST_TURN = 2 * TURNS_REPORTED


class Played(Protocol):
    """A finished game. `first` is the seat that went first."""

    @property
    def first(self) -> int: ...
    @property
    def outcome(self) -> Outcome: ...
    @property
    def loops(self) -> Sequence[Loop]: ...


Deck = TypeVar("Deck")
Game = TypeVar("Game", bound=Played)


@dataclass(frozen=True)
class Terms:
    """How an arena's games are played.

    `seat` is where the first deck sits. With `passive`, the second never draws or acts. Each
    deck is shuffled as its list in `paired_with` would be, with new cards in the old ones' places.
    """

    bots: Sequence[str] = ("default", "default")
    seat: str = "both"
    mulligan: bool = True
    passive: bool = False
    paired_with: Sequence[Any] = ()


MATCHUP, GOLDFISH = Terms(), Terms(passive=True)


class Arena(ABC, Generic[Deck, Game]):
    """Two decks and their bots, ready to play any numbered game of a run."""

    def __init__(self, decks: Sequence[Deck], seed: int, terms: Terms) -> None:
        _check(len(decks), terms)
        self.decks, self.bots = tuple(decks), tuple(terms.bots)
        self.seed, self.seat = seed, terms.seat
        self.mulligan, self.passive = terms.mulligan, terms.passive
        self.paired_with: tuple[Deck, ...] = tuple(terms.paired_with)

    def with_expert(self) -> Self:
        """Return an arena with the same deals, in which the expert has the default bot's seats."""
        twin = copy(self)
        own, other = (EXPERT if name == "default" else name for name in self.bots)
        twin.bots = own, self.bots[1] if self.passive else other
        return twin

    def first_and_seed(self, number: int) -> tuple[int, int]:
        """Return a game's first player and seed, which its number alone decides."""
        goes_first = self.seat == "first" or (self.seat == "both" and number % 2 == 0)
        return DECK if goes_first else OPPONENT, self.seed * 2**32 + number

    @abstractmethod
    def deal(self, number: int) -> tuple[Any, int]:
        """Return the state of a game that has not started to run, and its seed."""

    @abstractmethod
    def play(self, number: int, *, watch: bool = True) -> Game:
        """Play a game. Without `watch`, what only a full report needs may go unrecorded."""

    @abstractmethod
    def log(self, number: int) -> dict[str, Any]:
        """Return one game in words, with every card face up. Seat A is the first deck."""


def _check(decks: int, terms: Terms) -> None:
    if decks != 2:
        raise InputError("invalid_request", "A game takes two decks.")
    if terms.seat not in SEATS:
        raise InputError("invalid_request", f"The seat must be one of {', '.join(SEATS)}.")
    if len(terms.bots) != 2 or not set(terms.bots) <= set(BOT_NAMES):
        raise InputError("unknown_bot", f"Name two bots, each one of {', '.join(BOT_NAMES)}.")


class _JournalEntry(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def seat(self) -> int: ...
    @property
    def number(self) -> int: ...


JournalEntry = TypeVar("JournalEntry", bound=_JournalEntry)


def log_heading(number: int, game: Played) -> dict[str, Any]:
    winner, reason = game.outcome.winner, game.outcome.reason
    return {"number": number, "first": game.first, "winner": winner, "reason": reason}


def logged_turns(
    journal: Iterable[JournalEntry], tell: Callable[[list[JournalEntry]], list[str]]
) -> list[dict[str, Any]]:
    """Group a journal's lines by turn.

    Turn 0 is the opening hands. A turn with nothing to tell is left out.
    """
    turns: list[tuple[int, int | None, list[JournalEntry]]] = [(0, None, [])]
    for entry in journal:
        if entry.kind == "turn":
            turns.append((entry.number, entry.seat, []))
        else:
            turns[-1][2].append(entry)
    return [
        {"turn": turn, "seat": seat, "lines": lines}
        for turn, seat, entries in turns
        if (lines := tell(entries))
    ]
