"""What Animalia gives the deck features."""

from cards.games.animalia.catalog import ANIMALIA
from decks.games.animalia.construction import CONSTRUCTION
from decks.games.animalia.display import DISPLAY
from decks.games.animalia.lab import LAB
from decks.games.animalia.online import ONLINE
from decks.games.animalia.printing.kit import PRINTING
from decks.games.animalia.scenarios import SCENARIOS
from decks.games.animalia.table import TABLE
from decks.plugins import DeckPlugin

PLUGIN = DeckPlugin(
    game=ANIMALIA,
    construction=CONSTRUCTION,
    display=DISPLAY,
    printing=PRINTING,
    online=ONLINE,
    lab=LAB,
    table=TABLE,
    scenarios=SCENARIOS,
)
