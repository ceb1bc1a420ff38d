"""The catalog's part of the OpenAPI description. The answers themselves are ready-made JSON."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework import serializers as s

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


def _words(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


class RulingSerializer(s.Serializer[Any]):
    date = s.DateField()
    kind = s.CharField(help_text="`clarification` or `erratum`.")
    text = s.CharField()


class CardSerializer(s.Serializer[Any]):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    slug = s.SlugField()
    game = s.CharField()
    name = s.CharField()
    other_names = _words()
    type = s.CharField(allow_null=True)
    cost = s.CharField(allow_null=True, help_text="Such as `2[Kelp] [Aquatic+Bird]`.")
    damage = s.IntegerField(allow_null=True)
    defense = s.IntegerField(allow_null=True)
    corpse_value = s.IntegerField(allow_null=True)
    keywords = _words(allow_null=True)
    family = s.CharField(allow_null=True)
    species = s.CharField(allow_null=True)
    traits = _words(allow_null=True)
    resource_types = _words(allow_null=True)
    basic = s.BooleanField(allow_null=True)
    token = s.BooleanField()
    abilities = s.ListField(child=s.DictField(), allow_null=True)
    free_text = s.CharField(allow_null=True, help_text="A designer's own wording.")
    copy_limit = s.IntegerField(allow_null=True, help_text="Null: the format's limit.")
    retired = s.BooleanField()
    text = s.CharField(help_text="What prints. A proposed ability ends in †.")
    rulings = RulingSerializer(many=True)
    url = s.URLField(help_text="The card's page.")
    image_url = s.URLField()
    sources = s.DictField(
        child=s.CharField(),
        help_text="By field: `rulebook`, `partial`, `unknown`, `proposal` or a layer's name.",
    )

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # `yield` cannot be an attribute's name.
        return super().get_fields() | {
            "yield": s.DictField(child=s.IntegerField(), allow_null=True)
        }


class CardPageSerializer(s.Serializer[Any]):
    count = s.IntegerField()
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    results = CardSerializer(many=True)


class CardBatchSerializer(s.Serializer[Any]):
    results = CardSerializer(many=True, help_text="One for each name found, in the order asked.")
    not_found = _words(help_text="The other names, as they were sent.")


class ReleaseCardsSerializer(s.Serializer[Any]):
    game = s.CharField()
    release = s.CharField()
    pool_hash = s.CharField()
    format = s.DictField(help_text="Deck sizes, copy limit, victory target and the like.")
    cards = CardSerializer(many=True)
