"""The addresses of the lab's pages and API routes."""

from django.urls import path

from decks.lab import api as routes
from decks.lab import views, whatif_views
from decks.lab.registry import KINDS

_ONE = "simulations/<uuid:pk>/"
_API_ONE = "simulations/<uuid:id>/"

pages = [
    path("lab/", views.lab, name="lab"),
    *(
        path(f"lab/{kind.slug}/", views.start, {"form_class": kind.form}, name=f"lab-{kind.slug}")
        for kind in KINDS.values()
        if kind.form
    ),
    path("lab/what-if/", whatif_views.try_a_change, name="whatif"),
    path("lab/what-if/decks/", whatif_views.compare_decks, name="whatif-decks"),
    path("lab/what-if/editor/<slug:slug>/", whatif_views.try_the_editor, name="whatif-editor"),
    path("lab/impact/", whatif_views.impact, name="impact"),
    path("lab/impact/draft/", whatif_views.impact_of_draft, name="impact-of-draft"),
    path("lab/impact/draft/<uuid:pk>/", whatif_views.impact_progress, name="impact-progress"),
    path("decks/<slug:slug>/playtest/", views.playtest_tab, name="deck-playtest"),
    path("decks/<slug:slug>/goldfish/", views.goldfish, name="deck-goldfish"),
    path(_ONE, views.simulation_detail, name="simulation-detail"),
    path(f"{_ONE}cancel/", views.cancel, name="simulation-cancel"),
    path(f"{_ONE}again/", views.again, name="simulation-again"),
    path(f"{_ONE}second-opinion/", views.second_opinion, name="simulation-second-opinion"),
    path(f"{_ONE}report.json", views.download, {"suffix": "json"}, name="simulation-json"),
    path(f"{_ONE}report.csv", views.download, {"suffix": "csv"}, name="simulation-csv"),
    path(f"{_ONE}games/", views.choose_game, name="simulation-choose-game"),
    path(f"{_ONE}games/<int:number>/", views.game, name="simulation-game"),
]

api = [
    path("simulations/", routes.Simulations.as_view(), name="api-simulation-list"),
    path(_API_ONE, routes.SimulationDetail.as_view(), name="api-simulation-detail"),
    path(f"{_API_ONE}report.csv", routes.SimulationCsv.as_view(), name="api-simulation-csv"),
    path(f"{_API_ONE}cancel/", routes.SimulationCancel.as_view(), name="api-simulation-cancel"),
    path(
        f"{_API_ONE}games/<int:number>/",
        routes.SimulationGame.as_view(),
        name="api-simulation-game",
    ),
    path("comparisons/", routes.Comparisons.as_view(), name="api-comparison-list"),
    path("impact/", routes.Impact.as_view(), name="api-impact"),
]
