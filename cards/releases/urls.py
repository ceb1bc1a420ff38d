from django.urls import path

from cards.releases import api as routes
from cards.releases import views

pages = [
    path("releases/", views.release_list, name="release-list"),
    path("releases/<str:name>/", views.release_detail, name="release-detail"),
    path("releases/<str:name>/changes/", views.release_changes, name="release-changes"),
    path("releases/<str:name>/default/", views.make_default, name="release-default"),
    path("design/publish/", views.publish_page, name="design-publish"),
]

api = [
    path("releases/", routes.ReleaseList.as_view(), name="api-release-list"),
    path("releases/<str:name>/", routes.ReleaseDetail.as_view(), name="api-release-detail"),
    path(
        "releases/<str:name>/changes/", routes.ReleaseChanges.as_view(), name="api-release-changes"
    ),
]
