from django.urls import URLPattern, path

from decks.api import views

pages: list[URLPattern] = []

api = [path("decks/validate/", views.Validation.as_view(), name="api-deck-validate")]
