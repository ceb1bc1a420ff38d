from django.urls import path

from decks.api import starters, views

urlpatterns = [
    path("decks/", views.Decks.as_view(), name="api-deck-list"),
    path("decks/validate/", views.Validation.as_view(), name="api-deck-validate"),
    path("decks/<slug:slug>/", views.DeckDetail.as_view(), name="api-deck-detail"),
    path("simulations/", views.Simulations.as_view(), name="api-simulation-list"),
    path("simulations/<uuid:id>/", views.SimulationDetail.as_view(), name="api-simulation-detail"),
    path("draft/starters/<str:slug>/", starters.DraftStarter.as_view(), name="api-draft-starter"),
]
