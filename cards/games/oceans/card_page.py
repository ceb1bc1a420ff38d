from cards.presenting.card_pages import CardPage
from cards.reference.pages import entry_context

CARD_PAGE = CardPage("cards/reference/card.html", entry_context)
