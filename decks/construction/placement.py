"""Which deck a card belongs in."""

from cards.releases.resolved import PoolCard
from decks.lists.decklist import Zone

ZONE_NAMES: dict[Zone, str] = {"main": "Main Deck", "alien": "Alien Deck"}


def home_zone(card: PoolCard) -> Zone:
    """Only Aliens leave the Main Deck, so a card of unknown type stays in it."""
    return "alien" if card.definition.type == "alien" else "main"
