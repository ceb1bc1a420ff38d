"""All of the site's addresses."""

from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from animalia_site import errors, home_page
from animalia_site.api.schema_view import Schema
from animalia_site.operations.health import health
from cards import urls as cards_urls
from decks import urls as decks_urls

_api_docs = SpectacularSwaggerSplitView.as_view(
    url_name="api-schema", template_name="api_docs.html"
)

api: list[URLPattern | URLResolver] = [
    path("schema/", Schema.as_view(), name="api-schema"),
    path("docs/", _api_docs, name="api-docs"),
    path("", include(cards_urls.api)),
    path("", include(decks_urls.api)),
]

urlpatterns = [
    path("", home_page.home, name="home"),
    path("healthz", health, name="health"),
    path("accounts/", include("animalia_site.accounts.urls")),
    path("api/v1/", include(api)),
    path("", include(cards_urls.pages)),
    path("", include(decks_urls.pages)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
