from django.urls import path

from cards.api.food_web import FoodWeb
from cards.api.reference import Glossary
from cards.views import cards, food_web, glossary

pages = [
    path("food-web/", food_web.food_web, name="food-web"),
    path("glossary/", glossary.glossary_page, name="glossary"),
    path("cards/<str:slug>/", cards.card_detail, name="card-detail"),
]

api = [
    path("food-web/", FoodWeb.as_view(), name="api-food-web"),
    path("glossary/", Glossary.as_view(), name="api-glossary"),
]
