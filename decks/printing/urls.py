"""The addresses of the print page, its downloads and its API."""

from django.urls import path

from decks.printing import views
from decks.printing.api import DeckProxies, Printed, Proxies, ProxiesPlan, ProxiesPreview

pages = [
    path("print/", views.print_page, name="print"),
    path("print/proxies.pdf", views.proxies, name="print-proxies"),
    path("print/preview.png", views.preview, name="print-preview"),
    path("print/printed/", views.mark_printed, name="print-mark"),
    path("decks/<slug:slug>/print/", views.print_page, name="deck-print"),
    path("decks/<slug:slug>/proxies.pdf", views.proxies, name="deck-proxies"),
]

api = [
    path("proxies/", Proxies.as_view(), name="api-proxies"),
    path("proxies/plan/", ProxiesPlan.as_view(), name="api-proxies-plan"),
    path("proxies/preview.png", ProxiesPreview.as_view(), name="api-proxies-preview"),
    path("decks/<slug:slug>/proxies.pdf", DeckProxies.as_view(), name="api-deck-proxies"),
    path("decks/<slug:slug>/printed/", Printed.as_view(), name="api-deck-printed"),
]
