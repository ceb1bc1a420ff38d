"""What the Boss game gives the deck features."""

from cards.games.boss.catalog import BOSS
from decks.games.boss.construction import CONSTRUCTION
from decks.games.boss.display import DISPLAY
from decks.games.boss.lab import LAB
from decks.games.boss.online import ONLINE
from decks.games.boss.printing.kit import PRINTING
from decks.games.boss.random_deck import RANDOM_DECK
from decks.games.boss.table import TABLE
from decks.plugins import DeckPlugin

PLUGIN = DeckPlugin(
    game=BOSS,
    construction=CONSTRUCTION,
    display=DISPLAY,
    random_deck=RANDOM_DECK,
    printing=PRINTING,
    online=ONLINE,
    lab=LAB,
    table=TABLE,
)
