"""Sets of cards as integers: bit N stands for the pool's Nth card in order of name."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import islice
from typing import Generic, TypeAlias, TypeVar

Bits: TypeAlias = int
K = TypeVar("K", bound=Hashable)

# A key of fewer cards keeps their positions: a bitset for each rare word would take gigabytes.
_FEWEST_AS_BITS = 16
_ONE = re.compile("1")


def bits_of(positions: Collection[int]) -> Bits:
    octets = bytearray(max(positions, default=0) // 8 + 1)
    for position in positions:
        octets[position >> 3] |= 1 << (position & 7)
    return int.from_bytes(octets, "little")


def positions_in(
    bits: Bits, start: int = 0, stop: int | None = None, *, backwards: bool = False
) -> list[int]:
    """Return a slice of a set's members, lowest first unless `backwards`."""
    digits = f"{bits:b}"
    ones = islice(_ONE.finditer(digits if backwards else digits[::-1]), start, stop)
    return [len(digits) - one.end() if backwards else one.start() for one in ones]


class Postings(Generic[K]):
    """An index from each key to the cards that have it."""

    def __init__(self, keys_by_card: Iterable[Iterable[K]]) -> None:
        found: defaultdict[K, list[int]] = defaultdict(list)
        for position, keys in enumerate(keys_by_card):
            for key in keys:
                found[key].append(position)
        self._cards: dict[K, Bits | list[int]] = {
            key: cards if len(cards) < _FEWEST_AS_BITS else bits_of(cards)
            for key, cards in found.items()
        }

    def __iter__(self) -> Iterator[K]:
        return iter(self._cards)

    def any_of(self, keys: Iterable[K]) -> Bits:
        common, rare = 0, []
        for key in keys:
            cards = self._cards.get(key, 0)
            if isinstance(cards, int):
                common |= cards
            else:
                rare += cards
        return common | bits_of(rare)
