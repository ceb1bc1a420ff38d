"""The addresses of a deck's numbers, odds and sample hands."""

from django.urls import path

from decks.games.animalia.analysis import api as routes
from decks.games.animalia.analysis.views import numbers_page

pages = [path("decks/<slug:slug>/numbers/", numbers_page, name="deck-numbers")]

api = [
    path("decks/<slug:slug>/numbers/", routes.SavedDeckNumbers.as_view(), name="api-deck-numbers"),
    path("numbers/", routes.ListNumbers.as_view(), name="api-list-numbers"),
    path("odds/", routes.DrawOdds.as_view(), name="api-odds"),
    path("hands/", routes.SampleHands.as_view(), name="api-hands"),
]
