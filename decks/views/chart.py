"""The coordinates of a report's chart: the share of games that reached a milestone, by turn."""

from dataclasses import dataclass
from typing import NamedTuple

from decks.playtests.readout import MILESTONES, Readout

LEFT, RIGHT, TOP, BOTTOM = 44, 468, 12, 222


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
        return [(turn, self._x(turn)) for turn in (1, *range(5, self._last_turn + 1, 5))]

    @property
    def share_ticks(self) -> list[tuple[int, float]]:
        return [(percent, _y(percent / 100)) for percent in range(0, 101, 25)]

    @property
    def _last_turn(self) -> int:
        return len(self._shares("win"))

    def _shares(self, key: str) -> list[float]:
        return list(self.readout.deck["turns"][key]["by_turn"])

    def _points(self, key: str) -> str:
        by_turn = enumerate(self._shares(key), start=1)
        return " ".join(f"{self._x(turn)},{_y(share)}" for turn, share in by_turn)

    def _x(self, turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (turn - 1) / (self._last_turn - 1), 1)


def _y(share: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)
