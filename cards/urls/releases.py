from django.urls import path

from cards.api import releases as routes
from cards.views import publishing, releases

pages = [
    path("releases/", releases.release_list, name="release-list"),
    path("releases/<str:name>/", releases.release_detail, name="release-detail"),
    path("releases/<str:name>/changes/", releases.release_changes, name="release-changes"),
    path("releases/<str:name>/default/", publishing.make_default, name="release-default"),
    path("design/publish/", publishing.publish_page, name="design-publish"),
]

api = [
    path("releases/", routes.ReleaseList.as_view(), name="api-release-list"),
    path("releases/<str:name>/", routes.ReleaseDetail.as_view(), name="api-release-detail"),
    path(
        "releases/<str:name>/changes/", routes.ReleaseChanges.as_view(), name="api-release-changes"
    ),
]
