from django.urls import path

from cards.api import views
from cards.views import releases

pages = [
    path("releases/", releases.release_list, name="release-list"),
]

api = [
    path("releases/", views.ReleaseList.as_view(), name="api-release-list"),
]
