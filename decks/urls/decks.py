from django.urls import path

from decks.api import decks as routes
from decks.api.starters import DraftStarter
from decks.views import decks, starters

pages = [
    path("decks/", decks.deck_list, name="deck-list"),
    path("decks/<slug:slug>/", decks.deck_detail, name="deck-detail"),
    path("decks/<slug:slug>/copy/", decks.deck_copy, name="deck-copy"),
    path("decks/<slug:slug>/delete/", decks.deck_delete, name="deck-delete"),
    path("design/starters/", starters.starter_page, name="design-starters"),
]

api = [
    path("decks/", routes.Decks.as_view(), name="api-deck-list"),
    path("decks/<slug:slug>/", routes.DeckDetail.as_view(), name="api-deck-detail"),
    path("draft/starters/<str:slug>/", DraftStarter.as_view(), name="api-draft-starter"),
]
