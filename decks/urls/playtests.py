from django.urls import path

from decks.api import simulations as routes
from decks.views import lab, simulations
from decks.views.forms import GoldfishForm, MatchupForm, RoundRobinForm

_ONE = "simulations/<uuid:pk>/"

pages = [
    path("lab/", lab.lab, name="lab"),
    path("lab/goldfish/", lab.start, {"form_class": GoldfishForm}, name="lab-goldfish"),
    path("lab/matchup/", lab.start, {"form_class": MatchupForm}, name="lab-matchup"),
    path("lab/round-robin/", lab.start, {"form_class": RoundRobinForm}, name="lab-round-robin"),
    path("decks/<slug:slug>/playtest/", lab.playtest_tab, name="deck-playtest"),
    path("decks/<slug:slug>/goldfish/", lab.goldfish, name="deck-goldfish"),
    path(_ONE, simulations.simulation_detail, name="simulation-detail"),
    path(f"{_ONE}cancel/", simulations.cancel, name="simulation-cancel"),
    path(f"{_ONE}again/", simulations.again, name="simulation-again"),
    path(f"{_ONE}report.json", simulations.download, {"suffix": "json"}, name="simulation-json"),
    path(f"{_ONE}report.csv", simulations.download, {"suffix": "csv"}, name="simulation-csv"),
    path(f"{_ONE}games/", simulations.choose_game, name="simulation-choose-game"),
    path(f"{_ONE}games/<int:number>/", simulations.game, name="simulation-game"),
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
