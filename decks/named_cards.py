"""A card that a field of a request names."""

from cards.releases.resolved import PoolCard, ResolvedPool
from engine.errors import InputError

_LONGEST_QUOTED = 100


def card_named(name: str, pool: ResolvedPool) -> PoolCard:
    """By slug or name. A miss is no 404: the address was found, and a value is wrong."""
    if card := pool.cards.get(name) or pool.find(name):
        return card
    missing = pool.no_such_card(name[:_LONGEST_QUOTED])
    raise InputError(missing.code, missing.message, **missing.details)
