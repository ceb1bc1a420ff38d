"""The coordinates of a report's chart: the share of games that reached a milestone, by turn."""

from dataclasses import dataclass
from typing import NamedTuple

from decks.playtests.readout import MILESTONES, Readout

LEFT, RIGHT, TOP, BOTTOM = 44, 468, 12, 222
FEWEST_TURNS = 10


class Curve(NamedTuple):
    key: str
    label: str
    points: str


@dataclass(frozen=True)
class TurnChart:
    readout: Readout

    left, right = LEFT, RIGHT

    @property
    def curves(self) -> list[Curve]:
        return [Curve(key, label, self._points(key)) for key, label in MILESTONES.items()]

    @property
    def turn_ticks(self) -> list[tuple[int, float]]:
        step = 1 if self._last_turn <= 15 else 2
        return [(turn, self._x(turn)) for turn in range(1, self._last_turn + 1, step)]

    @property
    def share_ticks(self) -> list[tuple[int, float]]:
        return [(percent, _y(percent / 100)) for percent in range(0, 101, 25)]

    @property
    def _last_turn(self) -> int:
        return max(self.readout.last_turn, FEWEST_TURNS)

    def _shares(self, key: str) -> list[float]:
        return list(self.readout.deck["turns"][key]["by_turn"][: self._last_turn])

    def _points(self, key: str) -> str:
        by_turn = enumerate(self._shares(key), start=1)
        return " ".join(f"{self._x(turn)},{_y(share)}" for turn, share in by_turn)

    def _x(self, turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (turn - 1) / (self._last_turn - 1), 1)


def _y(share: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)
