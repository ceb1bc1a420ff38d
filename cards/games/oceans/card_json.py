from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from cards.catalog.card_schema import PlainCardSerializer, RulingSerializer
from cards.web.openapi import words


@extend_schema_field({"oneOf": [{"type": "integer", "nullable": True}, {"type": "string"}]})
class _Stat(s.JSONField):
    def __init__(self) -> None:
        super().__init__(allow_null=True, help_text="A number, or as printed: `?`, `x2` or `+2`.")


class OceansCardSerializer(PlainCardSerializer):
    """Null is a number that the card lacks. Text and rulings come from an imported guide."""

    type = s.CharField(allow_null=True, help_text="`trait`, `event` or `scenario`.")
    version = s.IntegerField(allow_null=True, help_text="From 1, where cards share a name.")
    migrate = s.IntegerField(allow_null=True)
    resolution = s.IntegerField(allow_null=True)
    forage = _Stat()
    attack = _Stat()
    defense = _Stat()
    gain = _Stat()
    aggressive = s.IntegerField(allow_null=True)
    complex = s.IntegerField(allow_null=True)
    icons = words()
    icon_notes = s.DictField(child=s.CharField(), help_text="By icon: when it counts.")
    set = s.CharField(allow_null=True)
    free_text = s.CharField(help_text="The same as `text`.")
    rulings = RulingSerializer(many=True, help_text="Without the errata.")
    errata = RulingSerializer(many=True)
    mentions = words(help_text="Slugs of the cards that its text, errata and rulings name.")
    mentioned_by = words(help_text="Slugs of the cards that name it.")
    mentioned_in = words(help_text="Slugs of the rules sections that name it.")


CARD_JSON = OceansCardSerializer
