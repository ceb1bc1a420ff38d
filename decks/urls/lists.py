from django.urls import path

from decks.api import lists
from decks.api.random_deck import RandomDeckView
from decks.lists.exports import downloads

pages = [
    path("decks/export/", downloads.export_own_decks, name="deck-export-all"),
    path("decks/<slug:slug>/export/", downloads.export_deck, name="deck-export"),
]

api = [
    path("decks/validate/", lists.Validation.as_view(), name="api-deck-validate"),
    path("decks/random/", RandomDeckView.as_view(), name="api-deck-random"),
    path("decks/convert/", lists.Conversion.as_view(), name="api-deck-convert"),
    path("decks/export/", lists.OwnDecksExport.as_view(), name="api-deck-export-all"),
    path("decks/<slug:slug>/export/", lists.DeckExport.as_view(), name="api-deck-export"),
]
