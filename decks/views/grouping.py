"""The ways to divide a Main Deck on a page. Each card stands in exactly one group."""

from collections.abc import Callable
from typing import NamedTuple

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import PoolCard
from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.format import Format

# Ranks that follow every number on a card.
LATE, LATER, LAST = 10**6, 10**6 + 1, 10**6 + 2
PLURALS = {"animalia": "Animalia", "ability": "Abilities", "equipment": "Equipment"}


class Heading(NamedTuple):
    rank: int
    title: str


class Grouping(NamedTuple):
    label: str
    # The card's field that decides, so that a group can say when it rests on a proposal.
    field: str
    heading: Callable[[PoolCard, Format], Heading]


def _by_type(card: PoolCard, card_format: Format) -> Heading:
    if (kind := ANIMALIA.definition_of(card).type) is None:
        return Heading(LAST, "Type unknown")
    rank = {"animalia": 0, "resource": 1}.get(kind, 2)
    return Heading(rank, PLURALS.get(kind, f"{kind.capitalize()}s"))


def _by_cost(card: PoolCard, card_format: Format) -> Heading:
    if ANIMALIA.definition_of(card).type == "resource" and not ANIMALIA.definition_of(card).cost:
        return Heading(-1, "Resources")
    if (cost := ANIMALIA.definition_of(card).cost) is None:
        return Heading(LAST, "Cost unknown")
    total = sum(column.count for column in parse_cost(cost, card_format))
    return Heading(total, f"Cost {total}")


def _by_yield(card: PoolCard, card_format: Format) -> Heading:
    if ANIMALIA.definition_of(card).type != "animalia":
        return _no_animal(card)
    if (yields := ANIMALIA.definition_of(card).yields) is None:
        return Heading(LAST, "Yield unknown")
    return Heading(0, ", ".join(sorted(yields))) if yields else Heading(1, "No Yield")


def _by_family(card: PoolCard, card_format: Format) -> Heading:
    if ANIMALIA.definition_of(card).type != "animalia":
        return _no_animal(card)
    family = ANIMALIA.definition_of(card).family
    return Heading(0, family) if family else Heading(1, "Other Animalia")


def _by_corpse_value(card: PoolCard, card_format: Format) -> Heading:
    if ANIMALIA.definition_of(card).type != "animalia":
        return _no_animal(card)
    if (value := ANIMALIA.definition_of(card).corpse_value) is None:
        return Heading(LAST, "Corpse Value unknown")
    return Heading(value, f"Corpse Value {value}")


def _no_animal(card: PoolCard) -> Heading:
    if ANIMALIA.definition_of(card).type is None:
        return Heading(LAST, "Type unknown")
    is_resource = ANIMALIA.definition_of(card).type == "resource"
    return Heading(LATE, "Resources") if is_resource else Heading(LATER, "Other cards")


GROUPINGS = {
    "type": Grouping("Type", "type", _by_type),
    "cost": Grouping("Cost", "cost", _by_cost),
    "yield": Grouping("Yield", "yield", _by_yield),
    "family": Grouping("Family", "family", _by_family),
    "corpse": Grouping("Corpse Value", "corpse_value", _by_corpse_value),
    "none": Grouping("Nothing", "", lambda card, card_format: Heading(0, "Main Deck")),
}
