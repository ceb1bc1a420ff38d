"""Which deck a card belongs in, and how many times."""

from cards.releases.resolved import PoolCard, ResolvedPool
from decks.lists.decklist import Zone

ZONE_NAMES: dict[Zone, str] = {"main": "Main Deck", "alien": "Alien Deck"}


def home_zone(card: PoolCard) -> Zone:
    """Only Aliens leave the Main Deck, so a card of unknown type stays in it."""
    return "alien" if card.definition.type == "alien" else "main"


def copy_limit(card: PoolCard, pool: ResolvedPool) -> int | None:
    """How many copies the two decks may hold together; None for any number."""
    if card.definition.copy_limit is not None:
        return card.definition.copy_limit
    return None if card.definition.basic else pool.format.copy_limit


def deck_sizes(pool: ResolvedPool) -> dict[Zone, int]:
    return {"main": pool.format.main_size, "alien": pool.format.alien_size}
