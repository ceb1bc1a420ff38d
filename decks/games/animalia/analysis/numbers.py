"""Works out a deck's numbers: its types, and what its costs ask against what its cards pay."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.relation import (
    CostProfile,
    FoodProfile,
    PaymentRules,
    Requirement,
    cost_profile_of,
    food_profile_of,
)
from cards.games.animalia.tokens import token_index
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.web.shapes import about
from decks.games.animalia.analysis.figures import (
    Amount,
    CardCopies,
    Contents,
    Exposure,
    Figure,
    Slice,
    add_up,
    contents_of,
    exposure_of,
    is_unknown,
    size_of,
)
from decks.library.display import DISPLAYS
from decks.library.loading import LoadedDeck
from decks.validation.interface import is_proposed
from engine.animalia.cards import costs
from engine.animalia.rules import affordability, needs

_FOOD_ROLES = (*needs.DIET_ROLES, costs.BLOOD, costs.PARAGON)


class SupplyToken(Struct, frozen=True):
    card: str
    name: str
    each: int
    proposed: bool


class Balance(Struct, frozen=True):
    """What a deck supplies of one Resource type or Yield, against what its costs ask for."""

    label: Annotated[str, about("A column of a cost: `Kelp`, `Small+Aquatic`.")]
    supply: Figure
    demand: Figure
    largest: Annotated[int, about("The most that one cost is known to ask.")]
    largest_is_proposed: bool
    tokens: Annotated[list[SupplyToken], about("They come on top of `supply`.")]

    @property
    def is_asked_for(self) -> bool:
        return self.demand.at_least > 0


class CostDemand(Struct, frozen=True):
    """What a deck's costs ask for in a column that is neither a Resource nor food."""

    label: str
    demand: Figure


class TypeCount(Struct, frozen=True):
    type: str | None
    label: str
    copies: Figure


class DeckSummary(Struct, frozen=True):
    """The numbers that are quick enough to work out at each change in the builder."""

    release: str
    zoo_size: int
    aliens: int
    unread_lines: Annotated[list[str], about("No figure counts them.")]
    types: list[TypeCount]
    resources: list[Balance]
    yields: list[Balance]
    other_costs: list[CostDemand]


class DeckNumbers(DeckSummary, frozen=True):
    """A deck's types, supply against demand, and exposure to direct hits."""

    exposure: Exposure
    food_web_url: Annotated[str | None, about("Null for a posted list.")]


def summary_of(deck: LoadedDeck) -> DeckSummary:
    contents, pool = contents_of(deck), deck.release.pool
    totals, card_format = _SupplyAndDemand(contents, pool), ANIMALIA.format_of(pool)
    resources = [Requirement(needs.RESOURCE, (name,)) for name in card_format.resource_types]
    single = [_single_yield(name) for name in card_format.yields]
    foods = dict.fromkeys([*single, *(n for n in totals.asked if n.role in _FOOD_ROLES)])
    others = [need for need in totals.asked if not need.is_resource and need not in foods]
    return DeckSummary(
        release=deck.release.name,
        zoo_size=size_of(contents.zoo),
        aliens=size_of(contents.aliens),
        unread_lines=[line.text for line in deck.decklist.unreadable],
        types=_type_counts(contents.zoo, pool),
        resources=totals.balances(resources),
        yields=totals.balances(foods),
        other_costs=[CostDemand(need.label, totals.demand(need)) for need in others],
    )


def numbers_of(deck: LoadedDeck, food_web_url: str | None = None) -> DeckNumbers:
    exposure = exposure_of(contents_of(deck).zoo, ANIMALIA.format_of(deck.release.pool))
    return DeckNumbers(**asdict(summary_of(deck)), exposure=exposure, food_web_url=food_web_url)


def _type_counts(zoo: list[CardCopies], pool: ResolvedPool) -> list[TypeCount]:
    """Count the Zoo's cards by type: the commonest first, and those of unknown type last."""
    by_type: dict[str | None, list[CardCopies]] = defaultdict(list)
    for held in zoo:
        by_type[held.card.record.values.get("type") if held.card else None].append(held)
    unknown = by_type.pop(None, [])
    labels = pool.game.type_labels
    rows = [TypeCount(t, labels[t], add_up(held, _one)) for t, held in by_type.items() if t]
    rows.sort(key=lambda row: (-row.copies.at_least, row.label))
    return [*rows, TypeCount(None, "Unknown type", _counted(unknown))] if unknown else rows


def _one(card: PoolCard) -> Amount:
    return Amount(1, int(is_proposed(card, "type")))


def _counted(held: list[CardCopies]) -> Figure:
    """Count the copies, which are known even where the cards are not."""
    slices = [Slice(card.slug if card else None, name, n, 1, False) for name, n, card in held]
    return Figure(size_of(held), size_of(held), 0, slices, [])


def require_numbers(deck: LoadedDeck) -> LoadedDeck:
    """Return the deck, or refuse if its game has no Numbers tab.

    The numbers are about food, Corpse Value and mulligans, which not every game has.
    """
    game = deck.release.pool.game
    if not DISPLAYS.of(game).has_numbers_tab:
        raise game.refusal(
            "has no Numbers tab, odds or sample hands. A deck's own page sums up its cards."
        )
    return deck


def _single_yield(name: str) -> Requirement:
    return Requirement(costs.PARAGON if name == costs.PARAGON else needs.DIET_TOTAL, (name,))


class _UnitCounter(PaymentRules):
    """Measures costs and payments in units. Its base class only says whether they match."""

    def __init__(self, pool: ResolvedPool) -> None:
        super().__init__(pool)
        self._costs: dict[CostProfile, dict[Requirement, int]] = {}
        self._units: dict[tuple[FoodProfile, Requirement], int] = {}
        values = (card.record.values for card in pool.cards.values())
        ends = (v["slug"] for v in values if v.get("type") == "deckend" and not v.get("retired"))
        self.deckend: str | None = min(ends, default=None)

    def cost(self, profile: CostProfile) -> dict[Requirement, int]:
        if profile not in self._costs:
            printed = self._compiled(**profile._asdict()).needs
            self._costs[profile] = {self._requirement(need): need.count for need in printed}
        return self._costs[profile]

    def units(self, meal: FoodProfile, wanted: Requirement) -> int:
        if (meal, wanted) not in self._units:
            purse = affordability.payer_with(self._as_card(meal))
            units = affordability.units(purse, needs.Need(wanted.role, 1, wanted.symbols))
            self._units[meal, wanted] = units if self.met(meal, [wanted]) else 0
        return self._units[meal, wanted]


_counter_of = cached_per_pool(_UnitCounter)


class _SupplyAndDemand:
    """Adds up one deck's supply and demand for each column of a cost."""

    def __init__(self, contents: Contents, pool: ResolvedPool) -> None:
        self._counter = counter = _counter_of(pool)
        self._zoo = contents.zoo
        self._paid_for = [*contents.zoo, *contents.aliens]
        if contents.aliens and counter.deckend:
            deckend = pool.cards[counter.deckend]
            self._paid_for.append(CardCopies(deckend.name, 1, deckend))
        cards = [held.card for held in self._paid_for if held.card]
        made = token_index(pool).reachable_from(card.slug for card in cards)
        self._tokens = [pool.cards[slug] for slug in sorted(made)]
        # By card: with its proposals, and without them.
        self._costs = {
            card: (counter.cost(cost_profile_of(card)), counter.cost(cost_profile_of(card, False)))
            for card in cards
        }
        self._meals = {
            card: (food_profile_of(card), food_profile_of(card, False))
            for card in cards + self._tokens
        }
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
            SupplyToken(token.slug, token.name, amount.known, amount.proposed > 0)
            for token in self._tokens
            if (amount := self._gives(need, token)).known
        ]
        return Balance(need.label, supply, self.demand(need), largest, largest > stated, tokens)

    def _asks(self, need: Requirement, card: PoolCard) -> Amount:
        return _amount([cost.get(need, 0) for cost in self._costs[card]], is_unknown(card, "cost"))

    def _gives(self, need: Requirement, card: PoolCard) -> Amount:
        units = [self._counter.units(meal, need) for meal in self._meals[card]]
        kind, field = ("resource", "resource_types") if need.is_resource else ("animalia", "yield")
        may_give = card.record.values.get("type") in (kind, None) and is_unknown(card, field)
        # Only a total can take more than one unit from a card.
        return _amount(units, may_give and (need.role == needs.DIET_TOTAL or not units[0]))


def _amount(with_and_without_proposals: Sequence[int], may_be_more: bool) -> Amount:
    known, stated = with_and_without_proposals
    return Amount(known, max(known - stated, 0), may_be_more)
