from django.urls import path

from decks.exports import api as lists
from decks.exports import downloads

pages = [
    path("decks/export/", downloads.export_own_decks, name="deck-export-all"),
    path("decks/<slug:slug>/export/", downloads.export_deck, name="deck-export"),
]

api = [
    path("decks/convert/", lists.Conversion.as_view(), name="api-deck-convert"),
    path("decks/export/", lists.OwnDecksExport.as_view(), name="api-deck-export-all"),
    path("decks/<slug:slug>/export/", lists.DeckExport.as_view(), name="api-deck-export"),
]
