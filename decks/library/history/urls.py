"""The addresses of a deck's history."""

from django.urls import path

from decks.library.history import api as routes
from decks.library.history import views
from decks.library.history import views as compare_view

pages = [
    path("decks/compare/", compare_view.compare, name="deck-compare"),
    path("decks/<slug:slug>/history/", views.history, name="deck-history"),
    path("decks/<slug:slug>/history/<int:number>/note/", views.note, name="deck-note"),
    path("decks/<slug:slug>/history/<int:number>/restore/", views.restore, name="deck-restore"),
    path("decks/<slug:slug>/changes/seen/", views.accept_changes, name="deck-changes-seen"),
]

_REVISION = "decks/<slug:slug>/revisions/<int:number>/"

api = [
    path("decks/compare/", routes.Comparison.as_view(), name="api-deck-compare"),
    path("decks/<slug:slug>/revisions/", routes.Revisions.as_view(), name="api-deck-revisions"),
    path(_REVISION, routes.RevisionDetail.as_view(), name="api-deck-revision"),
    path(f"{_REVISION}restore/", routes.Restoration.as_view(), name="api-deck-restore"),
    path("decks/<slug:slug>/forks/", routes.Forks.as_view(), name="api-deck-forks"),
    path("decks/<slug:slug>/changes/", routes.Changes.as_view(), name="api-deck-changes"),
    path(
        "decks/<slug:slug>/changes/seen/",
        routes.ChangesSeen.as_view(),
        name="api-deck-changes-seen",
    ),
]
