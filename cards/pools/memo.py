"""Remembers the latest results of slow work, under keys that name all that a result depends on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """A least-recently-used cache that keeps only keys and results, and so no pool alive."""

    def __init__(self, size: int) -> None:
        self._slot: Callable[[Hashable], list[T]] = lru_cache(size)(lambda key: [])

    def get(self, key: Hashable, work_out: Callable[[], T]) -> T:
        slot = self._slot(key)
        if not slot:
            slot.append(work_out())
        return slot[0]
