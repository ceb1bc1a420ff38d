"""Each feature has its `pages`, and its routes under /api/v1/ as `api`."""

from decks.builder import urls as builder
from decks.exports import urls as exports
from decks.games.animalia.analysis import urls as analysis
from decks.lab import urls as lab
from decks.library import urls as library
from decks.library.history import urls as history
from decks.online import urls as online
from decks.paper import urls as paper
from decks.play import urls as play
from decks.printing import urls as printing

# The last two match any deck's slug, and so would match the fixed words of the others.
_FEATURES = (
    history,
    exports,
    analysis,
    online,
    paper,
    play,
    lab,
    printing,
    library,
    builder,
)

pages = [route for feature in _FEATURES for route in feature.pages]
api = [route for feature in _FEATURES for route in feature.api]
