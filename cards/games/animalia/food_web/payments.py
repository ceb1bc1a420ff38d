"""Puts cards to the engine's payment rules, cut down to the values that those rules read."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from engine.animalia.cards import costs
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.pool import CardPool
from engine.animalia.rules import feeding
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.needs import Need

_LINKING_ROLES = (*feeding.FOOD_ROLES, roles.RESOURCE, costs.PARAGON)


class Requirement(NamedTuple):
    """One kind of column in a cost, whatever its count. Its symbols are in the format's order."""

    role: str
    symbols: tuple[str, ...]

    @property
    def is_baby(self) -> bool:
        return self.role == roles.BABY

    @property
    def is_resource(self) -> bool:
        return self.role == roles.RESOURCE

    @property
    def is_offering(self) -> bool:
        return self.role == costs.PARAGON

    @property
    def label(self) -> str:
        return f"Baby {self.symbols[0]}" if self.is_baby else "+".join(self.symbols)


class Meal(NamedTuple):
    """The values of a card that the payment rules read when it pays. Only a Baby has `species`."""

    type: Any
    token: bool
    yields: tuple[tuple[str, int], ...]
    whole_yield_known: bool
    traits: tuple[str, ...]
    resource_types: tuple[str, ...]
    species: str


class Appetite(NamedTuple):
    """The values of a card that the payment rules read when it is paid for."""

    type: Any
    cost: str
    resource_types: tuple[str, ...]
    basic: bool
    species: str


def meal_of(card: PoolCard, proposals: bool = True) -> Meal:
    values = card.record.values if proposals else _without_proposals(card)
    yields = values.get("yield") or {}
    in_doubt = (UNKNOWN, PARTIAL) if proposals else (UNKNOWN, PARTIAL, PROPOSAL)
    is_baby = BABY in yields or BABY in (values.get("keywords") or ())
    return Meal(
        values.get("type"),
        card.is_token,
        tuple(({BABY: 1} | yields if is_baby else yields).items()),
        card.sources.get("yield") not in in_doubt,
        tuple(values.get("traits") or ()),
        tuple(values.get("resource_types") or ()),
        _species(card, values) if is_baby else "",
    )


def appetite_of(card: PoolCard, proposals: bool = True) -> Appetite:
    values = card.record.values if proposals else _without_proposals(card)
    # The Deckend is the one token that is paid for.
    if card.is_token and values.get("type") != "deckend":
        return Appetite(None, "", (), False, "")
    return Appetite(
        values.get("type"),
        values.get("cost") or "",
        tuple(values.get("resource_types") or ()),
        bool(values.get("basic")),
        _species(card, values),
    )


def _species(card: PoolCard, values: Values) -> str:
    return card.name if values.get("species") is None else str(values["species"])


def _without_proposals(card: PoolCard) -> Values:
    stated = {k: v for k, v in card.record.values.items() if card.sources.get(k) != PROPOSAL}
    return stated | card.record.known_parts


class Cashier:
    """Applies the engine's payment rules in one pool, compiling each kind of card once."""

    def __init__(self, pool: ResolvedPool) -> None:
        # A Resource inherits its Basics' costs.
        self._pool = pool_of_basics(pool)
        self._order = {name: place for place, name in enumerate(ANIMALIA.format_of(pool).yields)}
        self._foods: dict[Meal, Card] = {}
        self._requirements: dict[Appetite, dict[Requirement, int]] = {}

    def requirements(self, cost: Appetite) -> dict[Requirement, int]:
        if cost not in self._requirements:
            needs = feeding.ways_to_pay(self._compiled(**cost._asdict()))
            self._requirements[cost] = {
                self._requirement(need): need.count for need in needs if need.role in _LINKING_ROLES
            }
        return self._requirements[cost]

    def met(self, food: Meal, requirements: Iterable[Requirement]) -> list[Requirement]:
        """Return those of the requirements that this food can help to meet."""
        purse = feeding.purse_of(self._as_card(food))
        return [
            wanted
            for wanted in requirements
            if feeding.units(purse, Need(wanted.role, 1, wanted.symbols))
            # Blood goes by what a card is not, which a Yield known in part cannot tell.
            and (food.whole_yield_known or wanted.role != costs.BLOOD)
        ]

    def _as_card(self, food: Meal) -> Card:
        if food not in self._foods:
            fields = food._asdict() | {"yields": dict(food.yields)}
            del fields["whole_yield_known"]
            self._foods[food] = self._compiled(**fields)
        return self._foods[food]

    def _compiled(self, **fields: Any) -> Card:
        return Card(CardDefinition(slug="card", name="Card", **fields), self._pool)

    def _requirement(self, need: Need) -> Requirement:
        symbols = sorted(need.symbols, key=lambda symbol: self._order.get(symbol, 0))
        return Requirement(need.role, tuple(symbols))


def pool_of_basics(pool: ResolvedPool) -> CardPool:
    """Return a pool of the Basics, without their abilities, which would bring tokens along."""
    basics = (card for card in pool.cards.values() if card.record.values.get("basic"))
    return CardPool(
        (replace(ANIMALIA.definition_of(card), abilities=None) for card in basics),
        ANIMALIA.format_of(pool),
    )
