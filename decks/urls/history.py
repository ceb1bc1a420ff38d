from django.urls import path

from decks.api import history as routes
from decks.views import comparing, history

pages = [
    path("decks/compare/", comparing.compare, name="deck-compare"),
    path("decks/<slug:slug>/details/", history.details, name="deck-details"),
    path("decks/<slug:slug>/history/", history.history, name="deck-history"),
    path("decks/<slug:slug>/history/<int:number>/note/", history.note, name="deck-note"),
    path("decks/<slug:slug>/history/<int:number>/restore/", history.restore, name="deck-restore"),
    path("decks/<slug:slug>/changes/seen/", history.accept_changes, name="deck-changes-seen"),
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
