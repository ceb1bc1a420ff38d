"""The games that have decks. Each registers one plugin, in `DecksConfig.ready`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cards.plugins.game import Game

if TYPE_CHECKING:
    from decks.lab.core.interface import Lab
    from decks.library.display import DeckDisplay
    from decks.online.interface import Online
    from decks.play.interface import GameTable, Scenarios
    from decks.printing.interface import Printing
    from decks.validation.interface import Construction
    from decks.validation.random_decks import RandomDealer


@dataclass(frozen=True, kw_only=True)
class DeckPlugin:
    """What a game gives the deck features. A feature that it leaves out is not offered."""

    game: Game
    construction: "Construction"
    display: "DeckDisplay"
    random_deck: "RandomDealer | None" = None
    printing: "Printing | None" = None
    online: "Online | None" = None
    lab: "Lab | None" = None
    table: "GameTable[Any] | None" = None
    scenarios: "Scenarios | None" = None


DECK_PLUGINS: dict[str, DeckPlugin] = {}


def register(plugin: DeckPlugin) -> None:
    DECK_PLUGINS[plugin.game.slug] = plugin
