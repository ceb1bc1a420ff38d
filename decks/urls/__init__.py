"""The decks' addresses. Each module has its `pages`, and its routes under /api/v1/ as `api`."""

from decks.urls import (
    builder,
    decks,
    history,
    lists,
    numbers,
    online,
    paper,
    play,
    playtests,
    printing,
    tables,
    whatif,
)

# `decks` comes last, because its slug would match the fixed words of the others.
_PARTS = (
    builder,
    history,
    lists,
    numbers,
    online,
    paper,
    play,
    playtests,
    printing,
    tables,
    whatif,
    decks,
)

pages = [route for part in _PARTS for route in part.pages]
api = [route for part in _PARTS for route in part.api]
