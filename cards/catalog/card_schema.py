"""A card in the OpenAPI description: what every game's has, and one of the games' own shapes."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s

from cards.plugins.registry import CARD_PLUGINS, GAMES, GameFeature
from cards.web.openapi import PageSerializer, Serializer, words


class RulingSerializer(Serializer):
    date = s.DateField(allow_null=True, help_text="Null for one from a reference guide.")
    kind = s.CharField(help_text="`clarification` or `erratum`.")
    text = s.CharField()


class PlainCardSerializer(Serializer):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    slug = s.SlugField()
    game = s.CharField()
    name = s.CharField()
    other_names = words()
    type = s.CharField(allow_null=True)
    free_text = s.CharField(allow_null=True, help_text="A designer's own wording.")
    retired = s.BooleanField()
    text = s.CharField(help_text="What prints.")
    rulings = RulingSerializer(many=True)
    url = s.URLField(help_text="The card's page.")
    image_url = s.URLField()
    sources = s.DictField(
        child=s.CharField(),
        help_text="By field: `rulebook`, `partial`, `unknown`, `proposal` or a layer's name.",
    )


_SHAPES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.card_json)


def card_shapes() -> dict[str, Any]:
    """By game: its serializer class."""
    return {slug: _SHAPES.find(game) or PlainCardSerializer for slug, game in GAMES.items()}


CARD = PolymorphicProxySerializer("Card", card_shapes, resource_type_field_name="game")


@extend_schema_field(CARD)
class CardField(s.DictField):
    """A card of any game."""


class CardListField(s.ListField):
    child = CardField()


class CardPageSerializer(PageSerializer):
    results = CardListField()


class CardBatchSerializer(Serializer):
    results = CardListField(help_text="One for each name found, in the order asked.")
    not_found = words(help_text="The other names, as they were sent.")


class ReleaseCardsSerializer(Serializer):
    game = s.CharField()
    release = s.CharField()
    pool_hash = s.CharField()
    format = s.DictField(help_text="Deck sizes, copy limit, victory target and the like.")
    cards = CardListField()
