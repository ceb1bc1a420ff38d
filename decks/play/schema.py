"""What the table routes take and give. docs/tables-api.md says what the fields mean."""

from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DictField,
    IntegerField,
    ListField,
)

from cards.web.api import Body, ReleaseNameField
from cards.web.openapi import PageSerializer, Serializer, request_example, words
from decks.lab.schema import SlugOrListField
from decks.play.openings import BOT, OPPONENTS
from decks.seeds import MAX_SEED

_MOST_AT_ONCE = 400
_STATUS = "`running`, `finished` or `read_only`."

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


class TableOptionSerializer(Serializer):
    id = CharField()
    label = CharField()  # type: ignore[assignment]
    verb = CharField()
    card = IntegerField(allow_null=True, help_text="The id of the card that it is about.")
    number = IntegerField(allow_null=True, help_text="In the Boss game, the zone: 0 to 2.")


class TableDecisionSerializer(Serializer):
    seat = _seat()
    kind = CharField()
    prompt = CharField()
    options = TableOptionSerializer(many=True)
    about = IntegerField(allow_null=True, help_text="The card that raised the question.")
    effect = CharField(allow_null=True)
    picking = CharField(allow_null=True, help_text="What a pick means, if `effect` leaves it open.")
    chosen = ListField(child=IntegerField(), help_text="The cards picked so far.")
    revealed = ListField(child=DictField(), help_text="Cards that it names and `view` lacks.")
    payment = DictField(allow_null=True, help_text="`{cost, needs, paying}`")
    split = DictField(allow_null=True, help_text="`{left, defenders, shares}`")
    unavailable = ListField(child=DictField(), help_text="`{card, reason, missing}`")


class TableOutcomeSerializer(Serializer):
    winner = _seat(allow_null=True)
    reason = CharField()
    text = CharField()


class TableSeatSerializer(Serializer):
    letter = CharField()
    name = CharField()
    deck = CharField(allow_null=True)
    player = CharField(help_text="`human`, `passive` or a bot's name.")


class TableLineSerializer(Serializer):
    turn = IntegerField()
    active = _seat(allow_null=True)
    text = CharField()
    new = BooleanField()


class _Position(Serializer):
    game = CharField()
    release = CharField()
    seats = TableSeatSerializer(many=True)
    view = DictField(help_text="Every zone, as `view.seat` sees it.")
    cards = DictField(child=DictField(), help_text="By slug, what is printed on those in sight.")
    log = TableLineSerializer(many=True)
    outcome = TableOutcomeSerializer(allow_null=True)


class TableSerializer(_Position):
    id = serializers.UUIDField()
    url = serializers.URLField()
    step = IntegerField()
    status = CharField(help_text=_STATUS)
    opponent = ChoiceField(OPPONENTS)
    seed = IntegerField(allow_null=True, help_text="Null unless you chose it.")
    warnings = words()
    pending = TableDecisionSerializer(allow_null=True)
    can_undo = BooleanField()
    frame = IntegerField()


class ListedTableSerializer(Serializer):
    id = serializers.UUIDField()
    title = CharField()
    release = CharField()
    opponent = ChoiceField(OPPONENTS)
    status = CharField(help_text=_STATUS)
    turn = IntegerField()
    outcome = TableOutcomeSerializer(allow_null=True)
    updated = serializers.DateTimeField()


class TablePageSerializer(PageSerializer):
    results = ListedTableSerializer(many=True)


class TableHintSerializer(Serializer):
    step = IntegerField()
    option = TableOptionSerializer()
    steps = TableOptionSerializer(many=True, help_text="All of a choice that is made in steps.")
    payment = ListField(child=IntegerField(), help_text="The cards that the bot would pay with.")
    fates = ListField(
        child=DictField(), required=False, help_text="During a payment: `{card, fate}` for each."
    )


class ListedFrameSerializer(Serializer):
    number = IntegerField()
    turn = IntegerField()
    active = _seat()
    phase = CharField()


class FrameIndexSerializer(Serializer):
    count = IntegerField()
    frames = ListedFrameSerializer(many=True)


class FrameSerializer(_Position):
    number = IntegerField()
    count = IntegerField()
    take_over = DictField(allow_null=True, help_text="`{seats, opponents}`, or null at the end.")
