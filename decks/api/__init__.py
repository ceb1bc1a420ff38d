"""The routes under /api/v1/ for decks and all that is done with them."""
