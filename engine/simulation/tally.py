"""Counts of whole numbers, which add up to the same in any order and on any machine."""

from collections import Counter
from collections.abc import Iterable

Key = tuple[str | int, ...]
Tally = Counter[Key]
Histogram = dict[int, int]


def to_rows(tally: Tally) -> list[list[str | int]]:
    """Convert a tally to JSON rows, for a chunk that is kept until the others are done."""
    return [[*key, count] for key, count in tally.items()]


def from_rows(rows: Iterable[list[str | int]]) -> Tally:
    return Counter({tuple(key): int(count) for *key, count in rows})


class Histograms(dict[Key, Histogram]):
    """A tally regrouped by all but the last part of each key, where that part is a number."""

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        for (*name, value), count in tally.items():
            if isinstance(value, int):
                self.setdefault(tuple(name), {})[value] = count

    def __missing__(self, name: Key) -> Histogram:
        return {}
