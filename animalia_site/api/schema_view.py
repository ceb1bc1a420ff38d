"""The route that serves the OpenAPI schema."""

from functools import cache

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from cards.web.downloads import FileView
from cards.web.rates import rate_limit


@cache
def schema_json() -> bytes:
    """Return the schema. It is made once a process, since that takes about a second."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(JSONRenderer().render(schema))


@rate_limit("downloads")
class Schema(FileView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(schema_json(), "application/json")
