"""The pages and routes that only Animalia's cards have."""

from django.urls import path

from cards.games.animalia.food_web.views import FoodWebView, food_web
from cards.games.animalia.wordings.queue import wording_queue

pages = [
    path("food-web/", food_web, name="food-web"),
    path("design/wordings/", wording_queue, name="design-wordings"),
]

api = [
    path("food-web/", FoodWebView.as_view(), name="api-food-web"),
]
