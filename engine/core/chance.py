"""Shuffles and picks that a seed replays on any machine.

`random()` is the one method whose sequence Python keeps from version to version.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


def shuffle(random: Random, items: list[Any]) -> None:
    draw = random.random
    items.sort(key=lambda _: draw())


def pick(random: Random, items: Sequence[T]) -> T:
    return items[int(random.random() * len(items))]
