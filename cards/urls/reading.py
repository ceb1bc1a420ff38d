from django.urls import path

from cards.api import cards as views
from cards.views import search

pages = [
    path("cards/", search.card_list, name="card-list"),
    path("search/", search.search_help, name="search-help"),
    path("search/complete/", search.completions, name="search-complete"),
]

api = [
    path("cards/", views.CardList.as_view(), name="api-card-list"),
    path("card-lookup/", views.CardBatch.as_view(), name="api-card-batch"),
    path("cards/named/", views.CardNamed.as_view(), name="api-card-named"),
    path("cards/<str:slug>/", views.CardDetail.as_view(), name="api-card-detail"),
    path("releases/<str:name>/cards/", views.ReleaseCards.as_view(), name="api-release-cards"),
]
