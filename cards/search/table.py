"""A game's table of search filters, and the filters that all games share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from cards.names import name_key
from cards.plugins.game import Game
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.search import common
from cards.search.fields import Field, NumberField, unknown_value
from cards.search.scope import Scope

BY_NAME = "name"
ASCENDING, DESCENDING = "asc", "desc"


@dataclass(frozen=True, eq=False)
class SortField(Field):
    # Each way to write a value, and the value that it stands for.
    spellings: dict[str, str]

    control: ClassVar[str] = ""

    def values(self, scope: Scope) -> Sequence[str]:
        return list(dict.fromkeys(self.spellings.values()))

    def chosen(self, word: str, scope: Scope) -> str:
        if value := self.spellings.get(name_key(word)):
            return value
        raise unknown_value(self.key, word, self.values(scope))


class FieldTable:
    """A game's filters by name, with the two terms that sort instead of filtering."""

    def __init__(
        self,
        filters: Sequence[Field],
        placeholder: str = "",
        syntax: Mapping[str, str] | None = None,
        rewritten: Mapping[str, str] | None = None,
    ) -> None:
        self.placeholder = placeholder
        self.syntax = syntax or {}
        # For a word given in place of a number: the term to offer.
        self.rewritten = rewritten or {}
        self.numbers = {name: f for f in filters if isinstance(f, NumberField) for name in f.names}
        plain = (f.key for f in self.numbers.values() if f.control == "number")
        self.order = SortField(
            ("order", "sort"),
            "Order",
            "Sorts by name or by a number field. Cards without the number come last.",
            f"order:{next(plain, BY_NAME)}",
            {BY_NAME: BY_NAME} | {name_key(name): f.key for name, f in self.numbers.items()},
        )
        self.direction = SortField(
            ("direction", "dir"),
            "Direction",
            "Sorts upwards (asc, the default) or downwards (desc).",
            "direction:desc",
            dict.fromkeys([ASCENDING, "ascending"], ASCENDING)
            | dict.fromkeys([DESCENDING, "descending"], DESCENDING),
        )
        self.fields = [*filters, self.order, self.direction]
        self.by_name = {name: field for field in self.fields for name in field.names}


_TABLES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.search)
_PLAIN = FieldTable([common.NAME, common.TEXT, common.kinds(common.STATES), common.HAS])


def table_of(game: Game) -> FieldTable:
    """Return a game's filters. One that has none of its own is searched by name and text."""
    return _TABLES.find(game) or _PLAIN
