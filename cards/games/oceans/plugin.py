"""What Oceans gives the card features."""

from cards.catalog.views import CardPage
from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.editor import EDITOR
from cards.games.oceans.face.design import FACE
from cards.games.oceans.files import FILES
from cards.games.oceans.guide.reader import GUIDE
from cards.games.oceans.reference import REFERENCE
from cards.games.oceans.search import SEARCH
from cards.plugins.registry import CardPlugin
from cards.reference.views import entry_context

PLUGIN = CardPlugin(
    game=OCEANS,
    face=FACE,
    search=SEARCH,
    card_page=CardPage("reference/card.html", entry_context),
    editor=EDITOR,
    files=FILES,
    guide=GUIDE,
    reference=REFERENCE,
)
