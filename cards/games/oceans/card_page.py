from cards.catalog.game_pages import CardPage
from cards.reference.pages import entry_context

CARD_PAGE = CardPage("reference/card.html", entry_context)
