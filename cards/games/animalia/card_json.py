from typing import Any

from rest_framework import serializers as s

from cards.catalog.card_schema import PlainCardSerializer
from cards.web.openapi import words


class AnimaliaCardSerializer(PlainCardSerializer):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    cost = s.CharField(allow_null=True, help_text="Such as `2[Kelp] [Aquatic+Bird]`.")
    damage = s.IntegerField(allow_null=True)
    defense = s.IntegerField(allow_null=True)
    corpse_value = s.IntegerField(allow_null=True)
    keywords = words(allow_null=True)
    family = s.CharField(allow_null=True)
    species = s.CharField(allow_null=True)
    traits = words(allow_null=True)
    resource_types = words(allow_null=True)
    basic = s.BooleanField(allow_null=True)
    token = s.BooleanField()
    abilities = s.ListField(child=s.DictField(), allow_null=True)
    copy_limit = s.IntegerField(allow_null=True, help_text="Null: the format's limit.")
    text = s.CharField(help_text="What prints. A proposed ability ends in †.")

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # `yield` cannot be an attribute's name.
        return super().get_fields() | {
            "yield": s.DictField(child=s.IntegerField(), allow_null=True)
        }


CARD_JSON = AnimaliaCardSerializer
