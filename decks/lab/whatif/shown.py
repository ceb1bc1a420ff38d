"""One figure before and after, in words and as a mark on a scale, for page and terminal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from decks.lab.charts.shares import precise_percent
from engine.simulation.shifts import Shift

LABELS = {"win_turn": "Goldfish win turn", "win_rate": "Win rate"}
# For a fall and for a rise.
_WAYS = {"win_turn": ("faster", "slower"), "win_rate": ("wins less", "wins more")}
# The least that a scale reaches to either side, so that a trifle does not fill it.
_LEAST_REACH = {True: 1.0, False: 0.1}
_HALF_WIDTH = 47


class Mark(NamedTuple):
    """A shift's place on a scale, in percentages of its width. No difference is at 50."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Shown:
    """One figure before and after, in words and on a scale whose ends are at ±`reach`."""

    measure: str
    label: str
    shift: Shift
    reach: float

    @property
    def in_turns(self) -> bool:
        return self.measure == "win_turn"

    @property
    def before(self) -> str:
        return self._level("before")

    @property
    def after(self) -> str:
        return self._level("after")

    @property
    def is_same(self) -> bool:
        return bool(self.shift["verdict"] == "same")

    @property
    def difference(self) -> str:
        return "0" if self.is_same else self._signed("value")

    @property
    def unit(self) -> str:
        return "turns" if self.in_turns else "points"

    @property
    def interval(self) -> str:
        return "" if self.is_same else f"{self._signed('low')} to {self._signed('high')}"

    @property
    def verdict(self) -> str:
        way = _WAYS.get(self.measure, ("less often", "more often"))[self._has_risen]
        words = {"same": "the same", "unclear": "no clear difference", "possible": f"perhaps {way}"}
        return words.get(self.shift["verdict"], way).capitalize()

    @property
    def tone(self) -> str:
        """Return a colour by direction, not merit: a designer may well want a deck to be weaker."""
        if not self.shift["clear"]:
            return ""
        return "gain" if self._has_risen != self.in_turns else "loss"

    @property
    def mark(self) -> Mark:
        ends = (self.shift["difference"][end] for end in Mark._fields)
        return Mark(*(round(50 + _HALF_WIDTH * end / self.reach, 1) for end in ends))

    @property
    def _has_risen(self) -> bool:
        return bool(self.shift["difference"]["value"] > 0)

    def _level(self, side: str) -> str:
        value = self.shift[side]["value"]
        return f"{value:.2f}" if self.in_turns else precise_percent(value)

    def _signed(self, end: str) -> str:
        value = self.shift["difference"][end]
        text = f"{value:+z.2f}" if self.in_turns else f"{value * 100:+z.1f}"
        return text.replace("-", "−") if float(text) else text[1:]


def reach_of(measure: str, shifts: Iterable[Shift]) -> float:
    ends = (abs(shift["difference"][end]) for shift in shifts for end in ("low", "high"))
    return float(max([_LEAST_REACH[measure == "win_turn"], *ends]))
