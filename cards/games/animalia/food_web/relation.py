"""Finds which cards can help pay for which, by the engine's payment rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from cards.games.animalia.food_web.payments import (
    Appetite,
    Cashier,
    Meal,
    Requirement,
    appetite_of,
    meal_of,
)
from cards.pools.resolved import PoolCard, ResolvedPool

EATS_HELP = (
    "Cards whose cost the named card can help pay, as printed: by its Yield (any share of a total, "
    "but the whole of a column such as [Small+Aquatic]), as Blood, as a Baby of their species, as "
    "a Paragon offering, or as a Resource of the type asked for. Tokens count as food."
)
FEEDS_HELP = (
    "Cards that can help pay for the named card: the reverse of eats:. Any, Corpse and plain "
    "sacrifices link nothing, since nearly every card would do. Nor do unknown values, the costs "
    "of abilities, or what only an effect grants, such as a Penguin Chick's species."
)
MOST_NAMES = 14
MOST_LINKS = 12


class FoodRelation:
    """Which of some cards can pay for which.

    Lists keep the order of those cards. Cards that pay alike are put to the engine only once.
    """

    def __init__(self, pool: ResolvedPool, cards: Iterable[PoolCard]) -> None:
        self._rules = Cashier(pool)
        self._cards = list(cards)
        self._by_food: dict[Meal, list[int]] = defaultdict(list)
        self._by_need: dict[Requirement, list[int]] = defaultdict(list)
        self._foods: dict[Requirement, list[Meal]] = {}
        for place, card in enumerate(self._cards):
            self._by_food[meal_of(card)].append(place)
        self._babies = {
            food_profile.species for food_profile in self._by_food if food_profile.species
        }
        for place, card in enumerate(self._cards):
            for requirement in self._rules.requirements(self._cost_of(card)):
                self._by_need[requirement].append(place)

    def eaters(self, food: PoolCard) -> set[str]:
        """Return the slugs of the cards that `food` can help pay for."""
        return self._slugs(self._by_need[need] for need in self.met_by(food))

    def foods(self, eater: PoolCard) -> set[str]:
        """Return the slugs of the cards that can help pay for `eater`."""
        profiles = (
            food_profile
            for need in self.requirements_of(eater)
            for food_profile in self._foods_for(need)
        )
        return self._slugs(self._by_food[food_profile] for food_profile in profiles)

    def requirements_of(self, eater: PoolCard) -> dict[Requirement, int]:
        """Return what a card's cost asks for by name, and how many of each."""
        return self._rules.requirements(self._cost_of(eater))

    def met_by(self, food: PoolCard) -> list[Requirement]:
        """Return the requirements, among those of all the cards, that `food` can help to meet."""
        return self._rules.met(meal_of(food), self._by_need)

    def suppliers(self, need: Requirement) -> list[PoolCard]:
        places = (
            place for food_profile in self._foods_for(need) for place in self._by_food[food_profile]
        )
        return [self._cards[place] for place in sorted(places)]

    def askers(self, need: Requirement) -> list[PoolCard]:
        return [self._cards[place] for place in self._by_need.get(need, ())]

    def supplies_by_proposal(self, food: PoolCard, need: Requirement) -> bool:
        return not self._rules.met(meal_of(food, proposals=False), [need])

    def asks_by_proposal(self, eater: PoolCard, need: Requirement) -> bool:
        return need not in self._rules.requirements(self._cost_of(eater, proposals=False))

    def _cost_of(self, card: PoolCard, proposals: bool = True) -> Appetite:
        # Every species could be paid for by its Baby, but few have one.
        cost = appetite_of(card, proposals)
        return cost if cost.species in self._babies else cost._replace(species="")

    def _foods_for(self, need: Requirement) -> list[Meal]:
        if need not in self._foods:
            self._foods[need] = [
                food_profile
                for food_profile in self._by_food
                if self._rules.met(food_profile, [need])
            ]
        return self._foods[need]

    def _slugs(self, groups: Iterable[list[int]]) -> set[str]:
        return {self._cards[place].slug for group in groups for place in group}


_relations: WeakKeyDictionary[ResolvedPool, FoodRelation] = WeakKeyDictionary()


def food_relation(pool: ResolvedPool) -> FoodRelation:
    """Return the relation over a whole pool. It is kept for as long as the pool is."""
    if pool not in _relations:
        _relations[pool] = FoodRelation(pool, pool.cards.values())
    return _relations[pool]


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
