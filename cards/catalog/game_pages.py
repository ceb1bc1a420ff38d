"""What a game adds to a card's page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cards.faces.images import image_path
from cards.plugins.game import Game
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard


class CardPage(NamedTuple):
    """A game's template for a card's page, and what it adds to the context."""

    # It extends catalog/detail.html.
    template: str
    context: Callable[[OpenRelease, PoolCard], dict[str, Any]]


_PAGES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.card_page)
_PLAIN = CardPage("catalog/detail.html", lambda release, card: {})


def card_page_of(game: Game) -> CardPage:
    return _PAGES.find(game) or _PLAIN


def tiles(release: OpenRelease, cards: list[PoolCard]) -> list[tuple[PoolCard, str]]:
    """Return each card with its image's address, for `catalog/tiles.html`."""
    return [(card, image_path(release, card)) for card in cards]
