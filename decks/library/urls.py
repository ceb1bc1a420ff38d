"""The library's addresses. A deck's own page shares its address with the builder."""

from django.urls import path

from decks.library import api as routes
from decks.library import starter_views, views

pages = [
    path("decks/", views.deck_list, name="deck-list"),
    path("decks/<slug:slug>/copy/", views.deck_copy, name="deck-copy"),
    path("decks/<slug:slug>/delete/", views.deck_delete, name="deck-delete"),
    path("decks/<slug:slug>/details/", views.deck_details, name="deck-details"),
    path("design/starters/", starter_views.starter_page, name="design-starters"),
]

api = [
    path("decks/validate/", routes.Validation.as_view(), name="api-deck-validate"),
    path("decks/random/", routes.RandomDeckView.as_view(), name="api-deck-random"),
    path("decks/", routes.Decks.as_view(), name="api-deck-list"),
    path("decks/<slug:slug>/", routes.DeckDetail.as_view(), name="api-deck-detail"),
    path("draft/starters/<str:slug>/", routes.DraftStarter.as_view(), name="api-draft-starter"),
]
