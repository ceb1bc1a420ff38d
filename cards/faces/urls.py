"""The addresses of card images."""

from django.urls import URLPattern, re_path

from cards.faces import views

_FACE = r"^faces/(?P<game>[\w-]+)/(?P<release>.+)/(?P<slug>[\w-]+)\.(?P<digest>[0-9a-f]{20})"

pages = [
    re_path(rf"{_FACE}\.png$", views.card_image, name="card-image"),
    re_path(rf"{_FACE}\.portrait\.png$", views.card_portrait, name="card-portrait"),
]

api: list[URLPattern] = []
