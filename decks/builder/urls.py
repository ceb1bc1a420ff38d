"""The builder's addresses."""

from django.urls import URLPattern, path

from decks.builder import card_views, views

pages = [
    path("decks/new/", views.new_deck, name="deck-new"),
    path("decks/new/cards/", card_views.card_search, name="deck-card-search"),
    path("decks/new/cards/<slug:slug>/", card_views.card_closeup, name="deck-card"),
    path("decks/new/read/", card_views.read_list, name="deck-read-list"),
    path("decks/<slug:slug>/", views.deck_detail, name="deck-detail"),
]

api: list[URLPattern] = []
