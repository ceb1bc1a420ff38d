from django.urls import URLPattern, path

from decks.views import decks, search

pages = [
    path("decks/new/", decks.new_deck, name="deck-new"),
    path("decks/new/cards/", search.card_search, name="deck-card-search"),
]

api: list[URLPattern] = []
