"""The parameters, file answers and examples that routes share in the OpenAPI schema."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework import serializers as s

from cards.plugins.registry import DEFAULT_GAME, GAMES

Serializer = s.Serializer[Any]


def words(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


def file_answers(*media_types: str) -> dict[tuple[int, str], OpenApiTypes]:
    """Describe file answers. Clients parse JSON and YAML, so those are objects and not bytes."""
    kinds = (media_type.partition(";")[0] for media_type in media_types)
    return {
        (200, kind): OpenApiTypes.OBJECT if kind.endswith(("json", "yaml")) else OpenApiTypes.BINARY
        for kind in kinds
    }


def request_example(name: str, body: object) -> OpenApiExample:
    return OpenApiExample(name, body, request_only=True)


GAME = OpenApiParameter("game", str, enum=list(GAMES), default=DEFAULT_GAME)
RELEASE = OpenApiParameter(
    "release", str, description="A release's name, or `draft`. Without it, the site's default."
)
QUERY = OpenApiParameter(
    "q",
    str,
    description="A query in the [search language](/search/). Without it, every card.",
    examples=[
        OpenApiExample("A word", "krill"),
        OpenApiExample("Fields", "t:animalia y:aquatic dmg>=3 -kw:dive order:dmg"),
        OpenApiExample("The food web", 'eats:"Ice Krill"'),
    ],
)
NAMES = OpenApiParameter(
    "name",
    {"type": "array", "items": {"type": "string"}, "minItems": 1},
    required=True,
    explode=True,
    style="form",
    description="A whole name or a slug. Repeat it for each card, up to a page's limit.",
    examples=[OpenApiExample("Three names", ["Orca", "ice-krill", "Unicorn"])],
)
SLUG = OpenApiParameter("slug", str, "path", examples=[OpenApiExample("Orca", "orca")])
RELEASE_NAME = OpenApiParameter("name", str, "path", examples=[OpenApiExample("0.56", "0.56")])
PAGE = OpenApiParameter("page", {"type": "integer", "minimum": 1})
PAGE_SIZE = OpenApiParameter("page_size", {"type": "integer", "minimum": 1})
FUZZY = OpenApiParameter(
    "fuzzy",
    str,
    required=True,
    description="A name, which may be a former one, partial or misspelt.",
    examples=[OpenApiExample("A misspelling", "humpbak")],
)
