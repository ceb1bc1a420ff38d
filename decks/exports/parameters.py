"""The OpenAPI parameters of the export routes."""

from drf_spectacular.utils import OpenApiParameter

from decks.exports.formats import DEFAULT_FORMAT, FORMATS

FORMAT = OpenApiParameter("format", str, enum=list(FORMATS), default=DEFAULT_FORMAT)
