"""Finds which cards can help pay for which, by the engine's payment rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.tokens import pool_of_basics
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from engine.animalia.cards import costs
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import affordability
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need

MOST_NAMES = 14
MOST_LINKS = 12
_LINKING_ROLES = (*affordability.FOOD_ROLES, roles.RESOURCE, costs.PARAGON)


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


class FoodProfile(NamedTuple):
    """The values of a card that the payment rules read when it pays. Only a Baby has `species`."""

    type: Any
    token: bool
    yields: tuple[tuple[str, int], ...]
    whole_yield_known: bool
    traits: tuple[str, ...]
    resource_types: tuple[str, ...]
    species: str


class CostProfile(NamedTuple):
    """The values of a card that the payment rules read when it is paid for."""

    type: Any
    cost: str
    resource_types: tuple[str, ...]
    basic: bool
    species: str


def food_profile_of(card: PoolCard, proposals: bool = True) -> FoodProfile:
    values = card.record.values if proposals else _without_proposals(card)
    yields = values.get("yield") or {}
    in_doubt = (UNKNOWN, PARTIAL) if proposals else (UNKNOWN, PARTIAL, PROPOSAL)
    is_baby = BABY in yields or BABY in (values.get("keywords") or ())
    return FoodProfile(
        values.get("type"),
        card.is_token,
        tuple(({BABY: 1} | yields if is_baby else yields).items()),
        card.sources.get("yield") not in in_doubt,
        tuple(values.get("traits") or ()),
        tuple(values.get("resource_types") or ()),
        _species(card, values) if is_baby else "",
    )


def cost_profile_of(card: PoolCard, proposals: bool = True) -> CostProfile:
    values = card.record.values if proposals else _without_proposals(card)
    # The Deckend is the one token that is paid for.
    if card.is_token and values.get("type") != "deckend":
        return CostProfile(None, "", (), False, "")
    return CostProfile(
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


class PaymentRules:
    """Applies the engine's payment rules in one pool, compiling each kind of card once."""

    def __init__(self, pool: ResolvedPool) -> None:
        # A Resource inherits its Basics' costs.
        self._pool = pool_of_basics(pool)
        self._order = {name: place for place, name in enumerate(ANIMALIA.format_of(pool).yields)}
        self._foods: dict[FoodProfile, Card] = {}
        self._requirements: dict[CostProfile, dict[Requirement, int]] = {}

    def requirements(self, cost: CostProfile) -> dict[Requirement, int]:
        if cost not in self._requirements:
            needs = affordability.ways_to_pay(self._compiled(**cost._asdict()))
            self._requirements[cost] = {
                self._requirement(need): need.count for need in needs if need.role in _LINKING_ROLES
            }
        return self._requirements[cost]

    def met(self, food: FoodProfile, requirements: Iterable[Requirement]) -> list[Requirement]:
        """Return those of the requirements that this food can help to meet."""
        purse = affordability.payer_with(self._as_card(food))
        return [
            wanted
            for wanted in requirements
            if affordability.units(purse, Need(wanted.role, 1, wanted.symbols))
            # Blood goes by what a card is not, which a Yield known in part cannot tell.
            and (food.whole_yield_known or wanted.role != costs.BLOOD)
        ]

    def _as_card(self, food: FoodProfile) -> Card:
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


class FoodRelation:
    """Which of some cards can pay for which.

    Lists keep the order of those cards. Cards that pay alike are put to the engine only once.
    """

    def __init__(self, pool: ResolvedPool, cards: Iterable[PoolCard]) -> None:
        self._rules = PaymentRules(pool)
        self._cards = list(cards)
        self._by_food: dict[FoodProfile, list[int]] = defaultdict(list)
        self._by_need: dict[Requirement, list[int]] = defaultdict(list)
        self._foods: dict[Requirement, list[FoodProfile]] = {}
        for place, card in enumerate(self._cards):
            self._by_food[food_profile_of(card)].append(place)
        self._babies = {food.species for food in self._by_food if food.species}
        for place, card in enumerate(self._cards):
            for requirement in self.requirements_of(card):
                self._by_need[requirement].append(place)

    def eaters(self, food: PoolCard) -> set[str]:
        """Return the slugs of the cards that `food` can help pay for."""
        return self._slugs(self._by_need[need] for need in self.met_by(food))

    def foods(self, eater: PoolCard) -> set[str]:
        """Return the slugs of the cards that can help pay for `eater`."""
        profiles = (food for need in self.requirements_of(eater) for food in self._foods_for(need))
        return self._slugs(self._by_food[food] for food in profiles)

    def requirements_of(self, eater: PoolCard, proposals: bool = True) -> dict[Requirement, int]:
        """Return what a card's cost asks for by name, and how many of each."""
        cost = cost_profile_of(eater, proposals)
        # Every species could be paid for by its Baby, but few have one.
        if cost.species not in self._babies:
            cost = cost._replace(species="")
        return self._rules.requirements(cost)

    def met_by(self, food: PoolCard) -> list[Requirement]:
        """Return the requirements, among those of all the cards, that `food` can help to meet."""
        return self._rules.met(food_profile_of(food), self._by_need)

    def suppliers(self, need: Requirement) -> list[PoolCard]:
        places = (place for food in self._foods_for(need) for place in self._by_food[food])
        return [self._cards[place] for place in sorted(places)]

    def askers(self, need: Requirement) -> list[PoolCard]:
        return [self._cards[place] for place in self._by_need.get(need, ())]

    def supplies_by_proposal(self, food: PoolCard, need: Requirement) -> bool:
        return not self._rules.met(food_profile_of(food, proposals=False), [need])

    def asks_by_proposal(self, eater: PoolCard, need: Requirement) -> bool:
        return need not in self.requirements_of(eater, proposals=False)

    def _foods_for(self, need: Requirement) -> list[FoodProfile]:
        if need not in self._foods:
            self._foods[need] = [food for food in self._by_food if self._rules.met(food, [need])]
        return self._foods[need]

    def _slugs(self, groups: Iterable[list[int]]) -> set[str]:
        return {self._cards[place].slug for group in groups for place in group}


@cached_per_pool
def food_relation(pool: ResolvedPool) -> FoodRelation:
    """Return the relation over all of a pool's cards."""
    return FoodRelation(pool, pool.cards.values())


@dataclass(frozen=True)
class FoodLink:
    """One requirement and the cards at its other end, each with whether a proposal put it there."""

    need: Requirement
    count: int
    proposed: bool
    cards: Sequence[tuple[PoolCard, bool]]
    more: int


def foods_of(pool: ResolvedPool, card: PoolCard) -> list[FoodLink]:
    """Return what a card's cost asks for, and the cards that supply it."""
    relation = food_relation(pool)
    return [
        FoodLink(
            need,
            count,
            relation.asks_by_proposal(card, need),
            *_first(relation.suppliers(need), need, relation.supplies_by_proposal),
        )
        for need, count in relation.requirements_of(card).items()
    ]


def eaters_of(pool: ResolvedPool, card: PoolCard) -> list[FoodLink]:
    """Return the requirements that a card can meet and who has them, the commonest first."""
    relation = food_relation(pool)
    askers = {need: relation.askers(need) for need in relation.met_by(card)}
    return [
        FoodLink(
            need,
            1,
            relation.supplies_by_proposal(card, need),
            *_first(askers[need], need, relation.asks_by_proposal),
        )
        for need in sorted(askers, key=lambda need: -len(askers[need]))[:MOST_LINKS]
    ]


def _first(
    cards: Sequence[PoolCard],
    need: Requirement,
    is_proposed: Callable[[PoolCard, Requirement], bool],
) -> tuple[list[tuple[PoolCard, bool]], int]:
    shown = [(card, is_proposed(card, need)) for card in cards[:MOST_NAMES]]
    return shown, len(cards) - len(shown)
