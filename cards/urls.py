"""Each feature has its `pages`, and its routes under /api/v1/ as `api`."""

from cards.catalog import urls as catalog
from cards.draft import urls as draft
from cards.faces import urls as faces
from cards.files import urls as files
from cards.games.animalia import urls as animalia
from cards.reference import urls as reference
from cards.releases import urls as releases
from cards.search import urls as search

# `catalog` comes last, because a card's slug would match the fixed words of the others.
_FEATURES = (faces, search, reference, releases, draft, files, animalia, catalog)

pages = [route for feature in _FEATURES for route in feature.pages]
api = [route for feature in _FEATURES for route in feature.api]
