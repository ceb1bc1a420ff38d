"""Remembers the latest results of slow work, under keys that name all that a result depends on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


class Memo(Generic[T]):
    """A least-recently-used cache that keeps only keys and results, and not the inputs."""

    def __init__(self, size: int) -> None:
        self._slot = lru_cache(size)(_empty_slot)
        _clearers.append(self._slot.cache_clear)

    def get(self, key: Hashable, work_out: Callable[[], T]) -> T:
        slot: list[T] = self._slot(key)
        if not slot:
            slot.append(work_out())
        return slot[0]


def forget_results() -> None:
    for clear in _clearers:
        clear()


def _empty_slot(key: Hashable) -> list[Any]:
    return []
