"""What the Boss game gives the card features."""

from cards.games.boss.catalog import BOSS
from cards.games.boss.editor import EDITOR
from cards.games.boss.face.design import FACE
from cards.games.boss.files.rows import FILES
from cards.games.boss.pages import CARD_PAGE, glossary_entries
from cards.games.boss.search import SEARCH
from cards.plugins.registry import CardPlugin

PLUGIN = CardPlugin(
    game=BOSS,
    face=FACE,
    search=SEARCH,
    card_page=CARD_PAGE,
    editor=EDITOR,
    files=FILES,
    glossary=glossary_entries,
)
