"""One game of a simulation, for reading."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.core.protocol import SEATS


class Turn(NamedTuple):
    """One turn of a game's log. `seat` is None for the opening hands."""

    heading: str
    seat: int | None
    lines: list[str]


@dataclass(frozen=True)
class GameLog:
    """One game of a simulation, ready to be shown."""

    log: Mapping[str, Any]
    players: tuple[str, str]
    score_word: str

    @property
    def number(self) -> int:
        return int(self.log["number"])

    @property
    def seats(self) -> list[tuple[str, str, int]]:
        """Return each seat's letter, deck and final score."""
        return list(zip(SEATS, self.players, self.log["scores"], strict=True))

    @property
    def first(self) -> str:
        return self.players[int(self.log["first"])]

    @property
    def ending(self) -> str:
        winner, words = self.log["winner"], str(self.log["ending"])
        return words if winner is None else self.players[winner] + words.removeprefix(SEATS[winner])

    @property
    def length(self) -> int:
        """Return how many turns the player who moved last had."""
        return _own(self.log["turns"][-1]["turn"])

    @property
    def turns(self) -> list[Turn]:
        return [
            Turn(self._heading(turn), turn["seat"], turn["lines"]) for turn in self.log["turns"]
        ]

    def _heading(self, turn: Mapping[str, Any]) -> str:
        if (seat := turn["seat"]) is None:
            return "Opening hands"
        letter = f" ({SEATS[seat]})"
        return f"Turn {_own(turn['turn'])}: {self.players[seat].removesuffix(letter)}{letter}"


def _own(turn_of_game: int) -> int:
    return (turn_of_game + 1) // 2
