from rest_framework import serializers as s

from cards.catalog.card_schema import PlainCardSerializer
from cards.web.openapi import words


class BossCardSerializer(PlainCardSerializer):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    type = s.CharField(allow_null=True, help_text="`animal` or `boss`.")
    habitat = s.CharField(allow_null=True)
    power = s.IntegerField(allow_null=True)
    endanger_level = s.IntegerField(allow_null=True)
    hp = s.IntegerField(allow_null=True, help_text="Null for a Boss: the format's `boss_hp`.")
    keywords = words(allow_null=True, help_text="Its abilities.")


CARD_JSON = BossCardSerializer
