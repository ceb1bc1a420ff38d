"""The catalog's addresses. Each module has its `pages`, and its routes under /api/v1/ as `api`."""

from cards.urls import card_page, editing, editor, importing, reading, reference, releases

# `card_page` comes last, because its slug would match the fixed words of the others.
_PARTS = (reading, reference, releases, editing, editor, importing, card_page)

pages = [route for part in _PARTS for route in part.pages]
api = [route for part in _PARTS for route in part.api]
