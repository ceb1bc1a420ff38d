"""The search's help page and autocomplete."""

from django.urls import URLPattern, path

from cards.search import views

pages = [
    path("search/", views.search_help, name="search-help"),
    path("search/complete/", views.completions, name="search-complete"),
]

api: list[URLPattern] = []
