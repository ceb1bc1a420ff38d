"""What decides where a card of the Boss game may go."""

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard


def is_boss(card: PoolCard) -> bool:
    return BOSS.definition_of(card).type == "boss"


def habitat_key(card: PoolCard) -> str:
    """Habitats are a designer's own words, so case tells none apart. "" if it is unknown."""
    return (BOSS.definition_of(card).habitat or "").casefold()
