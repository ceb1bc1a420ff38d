from django.urls import path

from decks.lab.whatif import api as routes
from decks.lab.whatif import publishing, views

pages = [
    path("lab/what-if/", views.try_a_change, name="whatif"),
    path("lab/what-if/decks/", views.compare_decks, name="whatif-decks"),
    path("lab/what-if/editor/<slug:slug>/", views.try_the_editor, name="whatif-editor"),
    path("lab/impact/", views.impact, name="impact"),
    path("lab/impact/draft/", publishing.start, name="impact-of-draft"),
    path("lab/impact/draft/<uuid:pk>/", publishing.follow, name="impact-progress"),
]

api = [
    path("comparisons/", routes.Comparisons.as_view(), name="api-comparison-list"),
    path("impact/", routes.Impact.as_view(), name="api-impact"),
]
