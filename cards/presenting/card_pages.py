"""What a game adds to a card's page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cards.faces.images import image_path
from cards.games.base import Game
from cards.games.parts import Part
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard


class CardPage(NamedTuple):
    # It extends cards/detail.html.
    template: str
    context: Callable[[OpenRelease, PoolCard], dict[str, Any]]


_PAGES = Part[CardPage]("cards.games", "card_page")
_PLAIN = CardPage("cards/detail.html", lambda release, card: {})


def card_page_of(game: Game) -> CardPage:
    return _PAGES.find(game) or _PLAIN


def tiles(release: OpenRelease, cards: list[PoolCard]) -> list[tuple[PoolCard, str]]:
    """What `cards/tiles.html` shows."""
    return [(card, image_path(release, card)) for card in cards]
