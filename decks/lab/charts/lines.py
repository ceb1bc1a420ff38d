"""Line charts of shares, from 0 to 1, over whole numbers such as turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from decks.lab.charts.shares import precise_percent

# As many labels as fit on a phone.
_MOST_TICKS = 12
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200)


class Series(NamedTuple):
    """One line's shares.

    `tone` is 1 to 4. `dash` (dashed, dotted, dash-dot) tells series apart without colour.
    """

    label: str
    shares: Sequence[float]
    tone: int = 1
    dash: str = "solid"


class Curve(NamedTuple):
    series: Series
    points: str
    marked_y: float | None


class ChartStep(NamedTuple):
    step: int
    x: float
    left: float
    width: float
    is_labelled: bool
    readings: list[tuple[str, str]]


@dataclass(frozen=True)
class LineChart:
    """A chart of lines.

    Each series has a share for each of at least two `steps`. One step can be `marked`.
    """

    title: str
    axis: str
    steps: range
    series: Sequence[Series]
    marked: int | None = None
    wording: Callable[[float], str] = precise_percent

    @property
    def curves(self) -> list[Curve]:
        return [self._curve(series) for series in self.series]

    @property
    def columns(self) -> list[ChartStep]:
        every = next((n for n in _TICK_STEPS if len(self.steps) <= n * _MOST_TICKS), 500)
        return [self._column(step, step % every == 0) for step in self.steps]

    @property
    def levels(self) -> list[tuple[int, float]]:
        return [(percent, _y(percent / 100)) for percent in range(0, 101, 25)]

    @property
    def marked_x(self) -> float | None:
        return None if self.marked is None else self._x(self.marked)

    def _curve(self, series: Series) -> Curve:
        heights = dict(zip(self.steps, map(_y, series.shares), strict=True))
        points = " ".join(f"{self._x(step)},{y}" for step, y in heights.items())
        return Curve(series, points, None if self.marked is None else heights[self.marked])

    def _column(self, step: int, is_labelled: bool) -> ChartStep:
        place = self.steps.index(step)
        left, right = max(self._x(step - 0.5), 0), min(self._x(step + 0.5), 100)
        readings = [(one.label, self.wording(one.shares[place])) for one in self.series]
        return ChartStep(step, self._x(step), left, round(right - left, 2), is_labelled, readings)

    def _x(self, step: float) -> float:
        return round(100 * (step - self.steps[0]) / (len(self.steps) - 1), 2)


def _y(share: float) -> float:
    return round(100 * (1 - share), 2)
