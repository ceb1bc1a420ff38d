"""Reads a card's type and Habitat, which decide where it may go in the Boss game."""

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard


def is_boss(card: PoolCard) -> bool:
    return BOSS.definition_of(card).type == "boss"


def habitat_key(card: PoolCard) -> str:
    """Return the Habitat in lower case, since designers type it freely, or "" if unknown."""
    return (BOSS.definition_of(card).habitat or "").casefold()
