"""The addresses of the card pages and of the API's card routes."""

from django.urls import path

from cards.catalog import api as routes
from cards.catalog import views

pages = [
    path("cards/<str:slug>/", views.card_detail, name="card-detail"),
    path("cards/", views.card_list, name="card-list"),
]

api = [
    path("cards/", routes.CardList.as_view(), name="api-card-list"),
    path("card-lookup/", routes.CardLookup.as_view(), name="api-card-batch"),
    path("cards/named/", routes.CardNamed.as_view(), name="api-card-named"),
    path("cards/<str:slug>/", routes.CardDetail.as_view(), name="api-card-detail"),
    path("releases/<str:name>/cards/", routes.WholeRelease.as_view(), name="api-release-cards"),
]
