"""Histograms of whole numbers, as columns on a page or blocks in a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

Counts = Mapping[int, int]

_MOST_BINS = 32
_MOST_TICKS = 7
# Fewer would stretch one or two columns across the whole chart.
_FEWEST_BINS = 6
_SPARK_BINS = 14
_BLOCKS = "▁▂▃▄▅▆▇█"


class HistogramBar(NamedTuple):
    """One bar of a histogram. Positions are percentages of the chart."""

    label: str
    games: int
    share: float
    x: float
    width: float
    y: float
    height: float


class Histogram(NamedTuple):
    columns: list[HistogramBar]
    ticks: list[tuple[int, float]]


def histogram_of(counts: Counts, beside: Sequence[Counts] = ()) -> Histogram:
    """Lay out a histogram. It shares both axes with those `beside` it, to be compared by eye."""
    all_counts = [one for one in (counts, *beside) if one]
    low, high = min(map(min, all_counts)), max(map(max, all_counts))
    size = next(n for n in _round_numbers() if high - low < n * _MOST_BINS)
    bins = _bins(low - low % size, max(high, low + _FEWEST_BINS - 1), size)
    tallest = max(max(_binned(one, bins)) / sum(one.values()) for one in all_counts)
    step, total = 100 / len(bins), sum(counts.values())
    columns = []
    for place, (values, games) in enumerate(zip(bins, _binned(counts, bins), strict=True)):
        if games:
            height = round(max(3, 100 * games / total / tallest), 1)
            x, width = round((place + 0.08) * step, 2), round(0.84 * step, 2)
            label = f"{values[0]} to {values[-1]}" if len(values) > 1 else str(values[0])
            columns.append(
                HistogramBar(label, games, games / total, x, width, 100 - height, height)
            )
    span = len(bins) * size
    every = next(n for n in _round_numbers() if n % size == 0 and span <= n * _MOST_TICKS)
    ticks = [
        (values[0], round((place + 0.5) * step, 2))
        for place, values in enumerate(bins)
        if values[0] % every == 0
    ]
    return Histogram(columns, ticks)


def sparkline(counts: Counts) -> str:
    """Draw a histogram in block characters, between its least and greatest values."""
    low, high = min(counts), max(counts)
    if low == high:
        return f"{low:2} always"
    heights = _binned(counts, _bins(low, high, ceil((high - low + 1) / _SPARK_BINS)))
    blocks = (_BLOCKS[ceil(len(_BLOCKS) * n / max(heights)) - 1] if n else " " for n in heights)
    return f"{low:2} {''.join(blocks)} {high}"


def _round_numbers() -> Iterator[int]:
    return (n * 10**power for power in count() for n in (1, 2, 5))


def _bins(low: int, high: int, size: int) -> list[range]:
    return [range(start, start + size) for start in range(low, high + 1, size)]


def _binned(counts: Counts, bins: Sequence[range]) -> list[int]:
    return [sum(counts.get(value, 0) for value in values) for values in bins]
