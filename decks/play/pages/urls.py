"""Empty: `decks/play/urls.py` has the pages. Delete this once `decks/urls.py` drops it."""

from django.urls import URLPattern

pages: list[URLPattern] = []
api: list[URLPattern] = []
