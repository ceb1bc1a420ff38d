"""A release's starter lists, and how its row stores them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec


@dataclass(frozen=True)
class Starter:
    slug: str
    name: str
    notes: str
    cards: dict[str, int]
    # True for our reconstructions, which an upgrade may replace in the draft.
    shipped: bool = False


def starters_to_json(starters: Iterable[Starter]) -> list[dict[str, Any]]:
    # Cards are pairs because PostgreSQL would reorder an object's keys.
    return [
        vars(starter) | {"cards": [list(pair) for pair in starter.cards.items()]}
        for starter in starters
    ]


def starters_from_json(rows: list[dict[str, Any]]) -> dict[str, Starter]:
    starters = msgspec.convert([row | {"cards": dict(row["cards"])} for row in rows], list[Starter])
    return {starter.slug: starter for starter in starters}
