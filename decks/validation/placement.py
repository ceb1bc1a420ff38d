"""Which zone a card belongs in, and how many times, by the rules of its own game."""

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import Zone
from decks.validation.rules import CONSTRUCTIONS


def home_zone(card: PoolCard) -> Zone:
    return CONSTRUCTIONS.of(card.game).home_zone(card)


def copy_limit(card: PoolCard, pool: ResolvedPool) -> int | None:
    """Return how many copies the counted zones may hold together, or None for any number."""
    return CONSTRUCTIONS.of(pool.game).copy_limit(card, pool)
