from django.urls import URLPattern, path

from decks.numbers import pages as views

pages = [path("decks/<slug:slug>/numbers/", views.numbers, name="deck-numbers")]

api: list[URLPattern] = []
