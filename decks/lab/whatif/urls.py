"""The what-if addresses are in `decks/lab/urls.py`."""

from django.urls import URLPattern

pages: list[URLPattern] = []
api: list[URLPattern] = []
