"""Each feature has its `pages`, and its routes under /api/v1/ as `api`."""

from decks.builder import urls as builder
from decks.exports import urls as exports
from decks.games.animalia.numbers import urls as numbers
from decks.lab import urls as lab
from decks.lab.whatif import urls as whatif
from decks.library import urls as library
from decks.library.history import urls as history
from decks.online import urls as online
from decks.paper import urls as paper
from decks.play import urls as play
from decks.play.pages import urls as play_pages
from decks.printing import urls as printing

# The last two match any deck's slug, and so would match the fixed words of the others.
_FEATURES = (
    history,
    exports,
    numbers,
    online,
    paper,
    play_pages,
    play,
    lab,
    whatif,
    printing,
    library,
    builder,
)

pages = [route for feature in _FEATURES for route in feature.pages]
api = [route for feature in _FEATURES for route in feature.api]
