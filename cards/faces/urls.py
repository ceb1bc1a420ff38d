from django.urls import re_path

from cards.faces import views

urlpatterns = [
    re_path(
        r"^faces/(?P<game>[\w-]+)/(?P<release>.+)/(?P<slug>[\w-]+)\.(?P<digest>[0-9a-f]{20})\.png$",
        views.card_image,
        name="card-image",
    ),
]
