"""Abilities follow renames: the engine compares present names only, so resolution supplies them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Protocol

from cards.names import name_key


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def other_names(self) -> Sequence[str]: ...


class PresentNames:
    """Finds cards' present names for the abilities that name them. The engine knows no others."""

    def __init__(self, cards: Iterable[Named]) -> None:
        self._cards = list(cards)

    def of(self, name: str) -> str:
        """Return what the card that has or had this name is called now, or in doubt the name."""
        key = name_key(name)
        meant = self._present.get(key) or self._by_other_name.get(key, set())
        return next(iter(meant)) if len(meant) == 1 else name

    @cached_property
    def _present(self) -> dict[str, set[str]]:
        return _by_key((card.name, card.name) for card in self._cards)

    @cached_property
    def _by_other_name(self) -> dict[str, set[str]]:
        return _by_key((other, card.name) for card in self._cards for other in card.other_names)


def _by_key(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    names = defaultdict(set)
    for known_as, present in pairs:
        names[name_key(known_as)].add(present)
    return names
