from django.urls import path

from decks.printing.api import DeckProxies, ListProxies

urlpatterns = [
    path("proxies/", ListProxies.as_view(), name="api-proxies"),
    path("decks/<slug:slug>/proxies.pdf", DeckProxies.as_view(), name="api-deck-proxies"),
]
