"""The addresses of deck downloads."""

from django.urls import path

from decks.exports import api as routes
from decks.exports import views

pages = [
    path("decks/export/", views.export_own_decks, name="deck-export-all"),
    path("decks/<slug:slug>/export/", views.export_deck, name="deck-export"),
]

api = [
    path("decks/convert/", routes.Conversion.as_view(), name="api-deck-convert"),
    path("decks/export/", routes.OwnDecksExport.as_view(), name="api-deck-export-all"),
    path("decks/<slug:slug>/export/", routes.DeckExport.as_view(), name="api-deck-export"),
]
