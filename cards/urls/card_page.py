from django.urls import URLPattern, path

from cards.views import cards

pages = [
    path("cards/<str:slug>/", cards.card_detail, name="card-detail"),
]

api: list[URLPattern] = []
