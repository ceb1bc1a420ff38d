from django.urls import path

from cards.catalog import api as views
from cards.catalog import card_list
from cards.catalog.card_page import card_detail

pages = [
    path("cards/<str:slug>/", card_detail, name="card-detail"),
    path("cards/", card_list.card_list, name="card-list"),
]

api = [
    path("cards/", views.CardList.as_view(), name="api-card-list"),
    path("card-lookup/", views.CardBatch.as_view(), name="api-card-batch"),
    path("cards/named/", views.CardNamed.as_view(), name="api-card-named"),
    path("cards/<str:slug>/", views.CardDetail.as_view(), name="api-card-detail"),
    path("releases/<str:name>/cards/", views.ReleaseCards.as_view(), name="api-release-cards"),
]
