"""What Animalia gives the card features."""

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.editor import EDITOR
from cards.games.animalia.face.design import FACE
from cards.games.animalia.files.rows import FILES
from cards.games.animalia.judge import answer_scenarios
from cards.games.animalia.pages import CARD_PAGE, glossary_entries
from cards.games.animalia.search import SEARCH
from cards.games.animalia.wordings.saving import read_wordings
from cards.games.animalia.wordings.trying import read_tried_wording
from cards.plugins.registry import CardPlugin, WordingReader

PLUGIN = CardPlugin(
    game=ANIMALIA,
    face=FACE,
    search=SEARCH,
    card_page=CARD_PAGE,
    editor=EDITOR,
    files=FILES,
    glossary=glossary_entries,
    reader=WordingReader(on_save=read_wordings, on_try=read_tried_wording),
    judge=answer_scenarios,
)
