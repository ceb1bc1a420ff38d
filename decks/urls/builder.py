from django.urls import URLPattern, path

from decks.views import decks, reading, search

pages = [
    path("decks/new/", decks.new_deck, name="deck-new"),
    path("decks/new/cards/", search.card_search, name="deck-card-search"),
    path("decks/new/cards/<slug:slug>/", search.card_closeup, name="deck-card"),
    path("decks/new/read/", reading.read_list, name="deck-read-list"),
]

api: list[URLPattern] = []
