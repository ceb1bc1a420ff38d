from django.urls import URLPattern, path

from decks.views import history

pages = [
    path("decks/<slug:slug>/details/", history.details, name="deck-details"),
    path("decks/<slug:slug>/history/", history.history, name="deck-history"),
    path("decks/<slug:slug>/history/<int:number>/note/", history.note, name="deck-note"),
    path("decks/<slug:slug>/history/<int:number>/restore/", history.restore, name="deck-restore"),
    path("decks/<slug:slug>/changes/seen/", history.accept_changes, name="deck-changes-seen"),
]

api: list[URLPattern] = []
