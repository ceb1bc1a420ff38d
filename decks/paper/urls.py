"""The addresses of the paper games' pages and API routes."""

from django.urls import path, re_path

from decks.paper import api as routes
from decks.paper import views
from decks.paper.card_notes import SHEET_KINDS

_SHEET = rf"card-notes\.(?P<kind>{'|'.join(SHEET_KINDS)})\Z"

pages = [
    path("lab/paper/", views.own, name="paper-games"),
    path("lab/paper/new/", views.new, name="paper-new"),
    path("lab/paper/<uuid:pk>/", views.detail, name="paper-game"),
    path("lab/paper/<uuid:pk>/correct/", views.correct, name="paper-correct"),
    path("lab/paper/<uuid:pk>/delete/", views.delete, name="paper-delete"),
    path("simulations/<uuid:pk>/paper/", views.from_report, name="paper-from-report"),
    path("design/paper/", views.everyones, name="design-paper"),
    path("design/paper/cards/<slug:slug>/", views.notes_on_card, name="paper-card-notes"),
    re_path(f"^design/paper/{_SHEET}", views.download_notes, name="paper-notes-file"),
]

api = [
    path("paper-games/", routes.PaperGames.as_view(), name="api-paper-games"),
    path("paper-games/<uuid:id>/", routes.PaperGameDetail.as_view(), name="api-paper-game"),
    path("paper-results/", routes.PaperResultsView.as_view(), name="api-paper-results"),
    path(
        "simulations/<uuid:id>/paper-results/",
        routes.ResultsBesideReport.as_view(),
        name="api-simulation-paper-results",
    ),
    path("card-notes/", routes.CardNotes.as_view(), name="api-card-notes"),
    re_path(f"^{_SHEET}", routes.CardNotesFile.as_view(), name="api-card-notes-file"),
]
