"""The addresses of the online pages, their pictures and the card database."""

from django.urls import path, re_path

from decks.online import views
from decks.online.api import CockatriceDatabase

pages = [
    re_path(r"^online/(?P<digest>[0-9a-f]{20})\.jpg$", views.picture, name="online-picture"),
    path("decks/<slug:slug>/online/", views.deck_online, name="deck-online"),
    path("releases/<str:name>/online/", views.release_online, name="release-online"),
    path("releases/<str:name>/cockatrice.xml", views.card_database, name="release-cockatrice"),
]

api = [
    path(
        "releases/<str:name>/cockatrice.xml",
        CockatriceDatabase.as_view(),
        name="api-release-cockatrice",
    ),
]
