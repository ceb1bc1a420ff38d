"""The addresses of a deck's history."""

from django.urls import path

from decks.library.history import api as routes
from decks.library.history import views

pages = [
    path("decks/compare/", views.compare, name="deck-compare"),
    path("decks/<slug:slug>/history/", views.history, name="deck-history"),
    path("decks/<slug:slug>/history/<int:number>/note/", views.note, name="deck-note"),
    path("decks/<slug:slug>/history/<int:number>/restore/", views.restore, name="deck-restore"),
    path("decks/<slug:slug>/changes/seen/", views.accept_changes, name="deck-changes-seen"),
]

_DECK = "decks/<slug:slug>/"
_REVISION = f"{_DECK}revisions/<int:number>/"

api = [
    path("decks/compare/", routes.Comparison.as_view(), name="api-deck-compare"),
    path(f"{_DECK}revisions/", routes.Revisions.as_view(), name="api-deck-revisions"),
    path(_REVISION, routes.RevisionDetail.as_view(), name="api-deck-revision"),
    path(f"{_REVISION}restore/", routes.Restoration.as_view(), name="api-deck-restore"),
    path(f"{_DECK}forks/", routes.Forks.as_view(), name="api-deck-forks"),
    path(f"{_DECK}changes/", routes.Changes.as_view(), name="api-deck-changes"),
    path(f"{_DECK}changes/seen/", routes.ChangesSeen.as_view(), name="api-deck-changes-seen"),
]
