from django.urls import path

from decks.printing import views
from decks.printing.api import DeckProxies, ListProxies

pages = [path("decks/<slug:slug>/proxies.pdf", views.deck_proxies, name="deck-proxies")]

api = [
    path("proxies/", ListProxies.as_view(), name="api-proxies"),
    path("decks/<slug:slug>/proxies.pdf", DeckProxies.as_view(), name="api-deck-proxies"),
]
