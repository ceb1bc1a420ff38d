"""The parts of a game's log that are the same in every game."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from engine.simulation.arena import Played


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
