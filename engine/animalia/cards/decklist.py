"""A deck as the engine takes it."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Decklist:
    """How many of each card, by slug, the Main Deck and the Alien Deck hold."""

    main: Mapping[str, int]
    aliens: Mapping[str, int]
