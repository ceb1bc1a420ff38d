from django.urls import path

from decks.lab import api as routes
from decks.lab import report_views, views
from decks.lab.forms import GoldfishForm, MatchupForm, RoundRobinForm

_ONE = "simulations/<uuid:pk>/"

pages = [
    path("lab/", views.lab, name="lab"),
    path("lab/goldfish/", views.start, {"form_class": GoldfishForm}, name="lab-goldfish"),
    path("lab/matchup/", views.start, {"form_class": MatchupForm}, name="lab-matchup"),
    path("lab/round-robin/", views.start, {"form_class": RoundRobinForm}, name="lab-round-robin"),
    path("decks/<slug:slug>/playtest/", views.playtest_tab, name="deck-playtest"),
    path("decks/<slug:slug>/goldfish/", views.goldfish, name="deck-goldfish"),
    path(_ONE, report_views.simulation_detail, name="simulation-detail"),
    path(f"{_ONE}cancel/", report_views.cancel, name="simulation-cancel"),
    path(f"{_ONE}again/", report_views.again, name="simulation-again"),
    path(f"{_ONE}report.json", report_views.download, {"suffix": "json"}, name="simulation-json"),
    path(f"{_ONE}report.csv", report_views.download, {"suffix": "csv"}, name="simulation-csv"),
    path(f"{_ONE}games/", report_views.choose_game, name="simulation-choose-game"),
    path(f"{_ONE}games/<int:number>/", report_views.game, name="simulation-game"),
]

api = [
    path("simulations/", routes.Simulations.as_view(), name="api-simulation-list"),
    path("simulations/<uuid:id>/", routes.SimulationDetail.as_view(), name="api-simulation-detail"),
    path(
        "simulations/<uuid:id>/report.csv",
        routes.SimulationCsv.as_view(),
        name="api-simulation-csv",
    ),
    path(
        "simulations/<uuid:id>/cancel/",
        routes.SimulationCancel.as_view(),
        name="api-simulation-cancel",
    ),
    path(
        "simulations/<uuid:id>/games/<int:number>/",
        routes.SimulationGame.as_view(),
        name="api-simulation-game",
    ),
]
