"""Shuffles, picks and coins that a seed replays on any machine.

`random()` is the one method of `Random` whose sequence Python keeps from version to version.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from hashlib import shake_128
from itertools import count
from random import Random
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")


def shuffle(random: Random, items: list[Any]) -> None:
    draw = random.random
    items.sort(key=lambda _: draw())


def pick(random: Random, items: Sequence[T]) -> T:
    return items[int(random.random() * len(items))]


def slotted(counts: Mapping[str, int], like: Mapping[str, int]) -> list[tuple[str, int]]:
    """Return each copy in a list, sorted by slug, with the slot that decides its shuffles.

    A copy that the list `like` has too gets the slot that it has there. The others take over the
    slots of the copies that are gone, and then new ones.
    """
    copies = _copies(counts)
    slots = {each: slot for slot, each in enumerate(_copies(like))}
    taken = {slots[each] for each in copies if each in slots}
    free, slotted_copies = count(), []
    for each in copies:
        slot = slots[each] if each in slots else next(n for n in free if n not in taken)
        slotted_copies.append((each[0], slot))
    return slotted_copies


def _copies(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    # Sorted, so that the order of a list's lines does not change its games.
    return [(slug, n) for slug in sorted(counts) for n in range(counts[slug])]


class Streams:
    """A game's chance, in which no event depends on how much chance the others used.

    An event's numbers are a hash of the seed, its purpose, its seat, its turn, and how many such
    events came before it in that turn. A deck is sorted by one number for each slot, so two decks
    that differ by a card have all their other cards in the same order.
    """

    def __init__(self, seed: int, slots: dict[int, int]) -> None:
        """`slots` has the slot of every card that can be in a deck, by the id of its piece.

        If it is empty, a piece's id is its slot.
        """
        self._seed, self._slots = seed, slots
        self._events: dict[tuple[str, int, int], int] = {}

    def copy(self) -> "Streams":
        twin = Streams(self._seed, self._slots)
        twin._events = self._events.copy()
        return twin

    def _bytes(self, purpose: str, seat: int, turn: int, size: int) -> bytes:
        """Return a new event's numbers. Asking for more of them leaves the first as they are."""
        kind = purpose, seat, turn
        nth = self._events[kind] = self._events.get(kind, 0) + 1
        return shake_128(f"{self._seed} {purpose} {seat} {turn} {nth}".encode()).digest(4 * size)

    def shuffle_deck(self, purpose: str, seat: int, turn: int, pieces: list[Any]) -> None:
        if len(pieces) > 1:
            slots: list[int] = [piece.id for piece in pieces]
            if self._slots:
                slots = [self._slots[id] for id in slots]
            _sort(pieces, slots, self._bytes(purpose, seat, turn, _greatest(slots) + 1))

    def shuffle(self, seat: int, turn: int, items: list[Any]) -> None:
        _sort(items, list(range(len(items))), self._bytes("order", seat, turn, len(items)))

    def flip(self, seat: int, turn: int) -> bool:
        return _number(self._bytes("coin", seat, turn, 1), 0) % 2 == 1


def _number(data: bytes, index: int) -> int:
    at = 4 * index
    return data[at] + 256 * (data[at + 1] + 256 * (data[at + 2] + 256 * data[at + 3]))


def _greatest(numbers: list[int]) -> int:
    greatest = 0
    for number in numbers:
        greatest = max(greatest, number)
    return greatest


def _sort(items: list[Any], slots: list[int], data: bytes) -> None:
    """Sort the items by their slots' numbers.

    Each key also holds its item's place. Plain floats sort several times as fast as any pairs.
    """
    size = len(items)
    keys = [float(_number(data, slot) * size + place) for place, slot in enumerate(slots)]
    keys.sort()
    items[:] = [items[int(key) % size] for key in keys]


class SingleStream:
    """A game's chance, all drawn from one sequence: that of engine version 1, and of scenarios."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def copy(self) -> "SingleStream":
        return SingleStream(copy(self._random))

    def shuffle_deck(self, purpose: str, seat: int, turn: int, pieces: list[Any]) -> None:
        shuffle(self._random, pieces)

    def shuffle(self, seat: int, turn: int, items: list[Any]) -> None:
        shuffle(self._random, items)

    def flip(self, seat: int, turn: int) -> bool:
        return self._random.random() < 0.5


Chance: TypeAlias = Streams | SingleStream
