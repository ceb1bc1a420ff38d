"""What a deck's costs ask for, against what its cards can pay. The engine's rules measure both."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.payments import (
    Appetite,
    Cashier,
    Meal,
    Requirement,
    appetite_of,
    meal_of,
)
from cards.games.animalia.tokens import token_index
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.numbers.figures import Amount, Contents, Figure, Held, add_up, is_open
from engine.animalia.cards import costs
from engine.animalia.rules import feeding, needs

_FOOD_ROLES = (*needs.DIET_ROLES, costs.BLOOD, costs.PARAGON)


class Token(Struct, frozen=True):
    card: str
    name: str
    each: int
    proposed: bool


class Balance(Struct, frozen=True):
    """`largest` is the most that one cost is known to ask. `tokens` come on top of `supply`."""

    label: str
    supply: Figure
    demand: Figure
    largest: int
    largest_is_proposed: bool
    tokens: list[Token]

    @property
    def is_asked_for(self) -> bool:
        return self.demand.at_least > 0


class OtherCost(Struct, frozen=True):
    label: str
    demand: Figure


class Supplies(NamedTuple):
    resources: list[Balance]
    yields: list[Balance]
    other_costs: list[OtherCost]


def supplies_of(contents: Contents, pool: ResolvedPool) -> Supplies:
    ledger = _Ledger(contents, pool)
    resources = [
        Requirement(needs.RESOURCE, (name,)) for name in ANIMALIA.format_of(pool).resource_types
    ]
    single = [_single_yield(name) for name in ANIMALIA.format_of(pool).yields]
    foods = dict.fromkeys([*single, *(n for n in ledger.asked if n.role in _FOOD_ROLES)])
    others = [need for need in ledger.asked if not need.is_resource and need not in foods]
    return Supplies(
        ledger.balances(resources),
        ledger.balances(foods),
        [OtherCost(need.label, ledger.demand(need)) for need in others],
    )


def _single_yield(name: str) -> Requirement:
    return Requirement(costs.PARAGON if name == costs.PARAGON else needs.DIET_TOTAL, (name,))


class _Scales(Cashier):
    """Measures costs and payments in units. Its base class only says whether they match."""

    def __init__(self, pool: ResolvedPool) -> None:
        super().__init__(pool)
        self._costs: dict[Appetite, dict[Requirement, int]] = {}
        self._units: dict[tuple[Meal, Requirement], int] = {}
        values = (card.record.values for card in pool.cards.values())
        ends = (v["slug"] for v in values if v.get("type") == "deckend" and not v.get("retired"))
        self.deckend: str | None = min(ends, default=None)

    def cost(self, appetite: Appetite) -> dict[Requirement, int]:
        if appetite not in self._costs:
            printed = self._compiled(**appetite._asdict()).needs
            self._costs[appetite] = {self._requirement(need): need.count for need in printed}
        return self._costs[appetite]

    def units(self, meal: Meal, wanted: Requirement) -> int:
        if (meal, wanted) not in self._units:
            purse = feeding.purse_of(self._as_card(meal))
            units = feeding.units(purse, needs.Need(wanted.role, 1, wanted.symbols))
            self._units[meal, wanted] = units if self.met(meal, [wanted]) else 0
        return self._units[meal, wanted]


_scales: WeakKeyDictionary[ResolvedPool, _Scales] = WeakKeyDictionary()


class _Ledger:
    """Adds up one deck's supply and demand for each column of a cost."""

    def __init__(self, contents: Contents, pool: ResolvedPool) -> None:
        if pool not in _scales:
            _scales[pool] = _Scales(pool)
        self._scales = scales = _scales[pool]
        self._zoo = contents.zoo
        self._paid_for = [*contents.zoo, *contents.aliens]
        if contents.aliens and scales.deckend:
            deckend = pool.cards[scales.deckend]
            self._paid_for.append(Held(deckend.name, 1, deckend))
        cards = [held.card for held in self._paid_for if held.card]
        made = token_index(pool).reachable_from(card.slug for card in cards)
        self._tokens = [pool.cards[slug] for slug in sorted(made)]
        # By card: with its proposals, and without them.
        self._costs = {
            card: (scales.cost(appetite_of(card)), scales.cost(appetite_of(card, False)))
            for card in cards
        }
        self._meals = {card: (meal_of(card), meal_of(card, False)) for card in cards + self._tokens}
        self.asked = list(dict.fromkeys(need for cost, _ in self._costs.values() for need in cost))

    def balances(self, wanted: Iterable[Requirement]) -> list[Balance]:
        """Return the rows that some card asks for or supplies, the most asked for first."""
        rows = [self._balance(need) for need in wanted]
        rows = [row for row in rows if row.is_asked_for or row.supply.at_least or row.tokens]
        return sorted(rows, key=lambda row: (-row.demand.at_least, -row.supply.at_least))

    def demand(self, need: Requirement) -> Figure:
        return add_up(self._paid_for, partial(self._asks, need))

    def _balance(self, need: Requirement) -> Balance:
        asks = [self._asks(need, card) for card in self._costs]
        largest = max((ask.known for ask in asks), default=0)
        stated = max((ask.known - ask.proposed for ask in asks), default=0)
        supply = add_up(self._zoo, partial(self._gives, need))
        tokens = [
            Token(token.slug, token.name, amount.known, amount.proposed > 0)
            for token in self._tokens
            if (amount := self._gives(need, token)).known
        ]
        return Balance(need.label, supply, self.demand(need), largest, largest > stated, tokens)

    def _asks(self, need: Requirement, card: PoolCard) -> Amount:
        return _amount([cost.get(need, 0) for cost in self._costs[card]], is_open(card, "cost"))

    def _gives(self, need: Requirement, card: PoolCard) -> Amount:
        units = [self._scales.units(meal, need) for meal in self._meals[card]]
        kind, field = ("resource", "resource_types") if need.is_resource else ("animalia", "yield")
        may_give = card.record.values.get("type") in (kind, None) and is_open(card, field)
        # Only a total can take more than one unit from a card.
        return _amount(units, may_give and (need.role == needs.DIET_TOTAL or not units[0]))


def _amount(with_and_without_proposals: Sequence[int], is_unknown: bool) -> Amount:
    known, stated = with_and_without_proposals
    return Amount(known, max(known - stated, 0), is_unknown)
