"""All of a deck's figures that need no question: types, supply and demand, and exposure."""

from collections import defaultdict
from functools import cached_property
from typing import Any

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard
from decks.games.animalia.numbers.exposure import Exposure, exposure_of
from decks.games.animalia.numbers.figures import (
    Amount,
    Figure,
    Held,
    Part,
    add_up,
    contents_of,
    is_proposed,
    size_of,
)
from decks.games.animalia.numbers.supply import Supplies, supplies_of
from decks.library.loading import LoadedDeck


class TypeCount(msgspec.Struct, frozen=True):
    type: str | None
    label: str
    copies: Figure


class Profile:
    def __init__(self, deck: LoadedDeck) -> None:
        self._deck = deck
        self._pool = deck.release.pool
        self.contents = contents_of(deck)
        self.zoo_size = size_of(self.contents.zoo)
        self.aliens = size_of(self.contents.aliens)

    @cached_property
    def types(self) -> list[TypeCount]:
        """Of the Zoo: the commonest first, and the cards of unknown type last."""
        by_type: dict[str | None, list[Held]] = defaultdict(list)
        for held in self.contents.zoo:
            by_type[held.card.record.values.get("type") if held.card else None].append(held)
        unknown = by_type.pop(None, [])
        labels = self._pool.game.type_labels
        rows = [TypeCount(t, labels[t], add_up(held, _one)) for t, held in by_type.items() if t]
        rows.sort(key=lambda row: (-row.copies.at_least, row.label))
        return [*rows, TypeCount(None, "Unknown type", _counted(unknown))] if unknown else rows

    @cached_property
    def supplies(self) -> Supplies:
        return supplies_of(self.contents, self._pool)

    @cached_property
    def exposure(self) -> Exposure:
        return exposure_of(self.contents.zoo, ANIMALIA.format_of(self._pool))

    @property
    def unread_lines(self) -> list[str]:
        return [line.text for line in self._deck.decklist.unreadable]

    @property
    def unknown_names(self) -> list[str]:
        held = [*self.contents.zoo, *self.contents.aliens]
        return list(dict.fromkeys(one.name for one in held if one.card is None))

    def to_json(self) -> dict[str, Any]:
        figures = {"types": self.types, **self.supplies._asdict(), "exposure": self.exposure}
        return {
            "release": self._deck.release.name,
            "zoo_size": self.zoo_size,
            "aliens": self.aliens,
            "unread_lines": self.unread_lines,
            **msgspec.to_builtins(figures),
        }


def _one(card: PoolCard) -> Amount:
    return Amount(1, int(is_proposed(card, "type")))


def _counted(held: list[Held]) -> Figure:
    """How many they are is known, even where the cards are not."""
    parts = [Part(card.slug if card else None, name, n, 1, False) for name, n, card in held]
    return Figure(size_of(held), size_of(held), 0, parts, [])
