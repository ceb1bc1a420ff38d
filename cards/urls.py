from django.urls import path

from cards.views import cards, releases

urlpatterns = [
    path("cards/", cards.card_list, name="card-list"),
    path("cards/<str:slug>/", cards.card_detail, name="card-detail"),
    path("releases/", releases.release_list, name="release-list"),
]
