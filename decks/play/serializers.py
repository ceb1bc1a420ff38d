"""The bodies that the table routes take."""

from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField

from cards.web.forms import Body, ReleaseNameField
from cards.web.openapi import request_example
from decks.lab.core.schema import SlugOrListField
from decks.play.interface import BOT, OPPONENTS
from decks.seeds import MAX_SEED

_MOST_AT_ONCE = 400

NEW_TABLE_EXAMPLES = [
    request_example(
        "Against the bot", {"decks": ["whales", "bears"], "opponent": "default", "seed": 1}
    ),
    request_example(
        "From a position",
        {"scenario": "A:\n  hand: [Sardine]\n  play: [2 Kelp]\n", "opponent": "passive"},
    ),
]


def _seat(**options: Any) -> IntegerField:
    return IntegerField(min_value=0, max_value=1, **options)


@extend_schema_field(
    {"oneOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}, "minItems": 1}]}
)
class OptionIdsField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: object) -> list[str]:
        ids: list[Any] = data if isinstance(data, list) else [data]
        if 0 < len(ids) <= _MOST_AT_ONCE and all(_is_an_id(id) for id in ids):
            return ids
        raise serializers.ValidationError("Give an option's `id`, or a list of them.")


def _is_an_id(id: object) -> bool:
    return isinstance(id, str) and len(id) <= 100 and id.isprintable()


class NewTableSerializer(Body):
    decks = ListField(child=SlugOrListField(), min_length=1, max_length=2, required=False)
    opponent = ChoiceField(OPPONENTS, default=BOT)
    seed = IntegerField(
        min_value=0,
        max_value=MAX_SEED,
        required=False,
        allow_null=True,
        help_text="Left out, it is chosen at random and never told.",
    )
    first = _seat(required=False, allow_null=True, help_text="Left out, the seed decides.")
    seat = _seat(default=0, help_text="Yours.")
    scenario = CharField(
        required=False,
        trim_whitespace=False,
        max_length=settings.LIMITS.scenario_bytes,
        help_text="A judge scenario's text, in place of `decks`, `seed` and `first`.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "scenario" not in attrs and "decks" not in attrs:
            raise serializers.ValidationError({"decks": "Give one deck or two, or a scenario."})
        clashes = [name for name in ("decks", "seed", "first") if attrs.get(name) is not None]
        if "scenario" in attrs and clashes:
            raise serializers.ValidationError(dict.fromkeys(clashes, "The scenario decides this."))
        return attrs


class TableStepSerializer(Body):
    step = IntegerField(help_text="The table's, as you last read it. Any other is 409.")


class TableAnswerSerializer(TableStepSerializer):
    option = OptionIdsField(help_text="A list holds steps of one choice, taken all or not at all.")


class RematchSerializer(Body):
    release = ReleaseNameField(
        required=False, max_length=64, help_text="To play its cards of today."
    )


class TakeOverSerializer(Body):
    seat = _seat(required=False)
    opponent = ChoiceField(OPPONENTS, required=False)
