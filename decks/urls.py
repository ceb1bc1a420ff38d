from django.urls import path

from decks.views import decks, search, simulations, starters

urlpatterns = [
    path("decks/", decks.deck_list, name="deck-list"),
    path("decks/new/", decks.new_deck, name="deck-new"),
    path("decks/new/cards/", search.card_search, name="deck-card-search"),
    path("decks/<slug:slug>/", decks.deck_detail, name="deck-detail"),
    path("decks/<slug:slug>/copy/", decks.deck_copy, name="deck-copy"),
    path("decks/<slug:slug>/delete/", decks.deck_delete, name="deck-delete"),
    path("decks/<slug:slug>/goldfish/", simulations.goldfish, name="deck-goldfish"),
    path("simulations/<uuid:pk>/", simulations.simulation_detail, name="simulation-detail"),
    path("design/starters/", starters.starter_page, name="design-starters"),
]
