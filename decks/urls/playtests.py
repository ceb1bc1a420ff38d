from django.urls import path

from decks.api import simulations as routes
from decks.views import simulations

pages = [
    path("decks/<slug:slug>/goldfish/", simulations.goldfish, name="deck-goldfish"),
    path("simulations/<uuid:pk>/", simulations.simulation_detail, name="simulation-detail"),
]

api = [
    path("simulations/", routes.Simulations.as_view(), name="api-simulation-list"),
    path("simulations/<uuid:id>/", routes.SimulationDetail.as_view(), name="api-simulation-detail"),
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
