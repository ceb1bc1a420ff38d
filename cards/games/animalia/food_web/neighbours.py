"""One card's place in the food web: what it eats and what eats it, by requirement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.games.animalia.food_web.payments import Requirement
from cards.games.animalia.food_web.relation import food_relation
from cards.pools.resolved import PoolCard, ResolvedPool

MOST_NAMES = 14
MOST_LINKS = 12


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
