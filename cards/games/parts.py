"""Finds a game's own search fields, face, construction rules and so on, by their module's name.

The catalog sits below decks, and a part may import any shared code, so no registry can list them.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, TypeVar, cast

from cards.games.base import Game

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    """`Part("decks.games", "lab")` is `LAB` in `decks/games/<slug>/lab.py`, where that exists."""

    package: str
    name: str
    # Follows the game's name in a refusal.
    lacking: str = "does not have this."

    def find(self, game: Game) -> T | None:
        return cast("T | None", _exported(f"{self.package}.{game.slug}", self.name))

    def of(self, game: Game) -> T:
        if (part := self.find(game)) is None:
            raise game.refusal(self.lacking)
        return part


@cache
def _exported(package: str, name: str) -> object:
    if not (find_spec(package) and find_spec(f"{package}.{name}")):
        return None
    return getattr(import_module(f"{package}.{name}"), name.upper())
