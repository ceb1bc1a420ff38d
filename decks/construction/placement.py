"""Which deck a card belongs in, and how many times."""

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import PoolCard, ResolvedPool
from decks.lists.decklist import Zone

ZONE_NAMES: dict[Zone, str] = {"main": "Main Deck", "alien": "Alien Deck"}


def home_zone(card: PoolCard) -> Zone:
    """Only Aliens leave the Main Deck, so a card of unknown type stays in it."""
    return "alien" if ANIMALIA.definition_of(card).type == "alien" else "main"


def copy_limit(card: PoolCard, pool: ResolvedPool) -> int | None:
    """How many copies the two decks may hold together; None for any number."""
    if ANIMALIA.definition_of(card).copy_limit is not None:
        return ANIMALIA.definition_of(card).copy_limit
    return None if ANIMALIA.definition_of(card).basic else ANIMALIA.format_of(pool).copy_limit


def deck_sizes(pool: ResolvedPool) -> dict[Zone, int]:
    return {
        "main": ANIMALIA.format_of(pool).main_size,
        "alien": ANIMALIA.format_of(pool).alien_size,
    }
