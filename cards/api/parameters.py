"""The catalog's part of the OpenAPI description. The answers themselves are ready-made JSON."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework import serializers as s

from cards.api.card_schema import CardListField
from cards.games import DEFAULT_GAME, GAMES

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


class CardPageSerializer(s.Serializer[Any]):
    count = s.IntegerField()
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    results = CardListField()


class CardBatchSerializer(s.Serializer[Any]):
    results = CardListField(help_text="One for each name found, in the order asked.")
    not_found = s.ListField(child=s.CharField(), help_text="The other names, as they were sent.")


class ReleaseCardsSerializer(s.Serializer[Any]):
    game = s.CharField()
    release = s.CharField()
    pool_hash = s.CharField()
    format = s.DictField(help_text="Deck sizes, copy limit, victory target and the like.")
    cards = CardListField()
