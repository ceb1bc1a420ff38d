"""What the simulation routes take and give."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField

from cards.web.api import Body
from cards.web.openapi import Serializer, words
from decks.lab.report_schema import ReportField
from decks.lab.setups import DEFAULT_GAMES, DEFAULT_SEED, Seat
from decks.models import Simulation
from decks.seeds import MAX_SEED
from engine.simulation.arena import BOT_NAMES
from engine.simulation.round_robin import MAX_DECKS

_DECKS = {
    "goldfish": ((1,), "one deck"),
    "matchup": ((2,), "two decks"),
    "round_robin": (range(2, MAX_DECKS + 1), f"2 to {MAX_DECKS} decks"),
}
_ONLY_FOR = {"opponent": "goldfish", "seat": "goldfish", "mulligan": "goldfish", "bots": "matchup"}


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "description": "A starter's or saved deck's slug, or SLUG@N."},
            {"type": "object", "properties": {"list": {"type": "string"}}, "required": ["list"]},
        ]
    }
)
class SlugOrListField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: object) -> object:
        is_list = isinstance(data, dict) and isinstance(data.get("list"), str)
        if is_list or (isinstance(data, str) and data.isprintable()):
            return data
        raise serializers.ValidationError('Give a deck\'s slug or {"list": "decklist text"}.')


class NewSimulationSerializer(Body):
    kind = ChoiceField(list(_DECKS))
    decks = ListField(child=SlugOrListField(), max_length=MAX_DECKS)
    games = IntegerField(
        min_value=1, default=DEFAULT_GAMES, help_text="In a round robin, for each pair."
    )
    seed = IntegerField(min_value=0, max_value=MAX_SEED, default=DEFAULT_SEED)
    opponent = SlugOrListField(required=False, help_text="A goldfish's. By default, a copy.")
    seat = ChoiceField(get_args(Seat), required=False, help_text="A goldfish's. By default, both.")
    mulligan = serializers.BooleanField(required=False, help_text="A goldfish's. By default, true.")
    bots = ListField(child=ChoiceField(BOT_NAMES), min_length=2, max_length=2, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs["kind"]
        counts, words = _DECKS[kind]
        faults = {
            name: f"This is only for a {only}."
            for name, only in _ONLY_FOR.items()
            if name in attrs and only != kind
        }
        if len(attrs["decks"]) not in counts:
            faults["decks"] = f"A {kind.replace('_', ' ')} takes {words}."
        if faults:
            raise serializers.ValidationError(faults)
        return attrs


class SimulationSerializer(Serializer):
    id = serializers.UUIDField()
    kind = CharField()
    url = serializers.URLField(help_text="Poll this for the report.")
    page_url = serializers.URLField(help_text="The report's page.")
    status = ChoiceField(Simulation.Status.values)
    games = IntegerField()
    games_done = IntegerField()
    error = CharField(allow_null=True, help_text="Why it failed.")
    report = ReportField(allow_null=True, help_text="Null until the status is `done`.")


class LoggedTurnSerializer(Serializer):
    turn = IntegerField(help_text="Of the game, counting both players'. 0 is the opening hands.")
    seat = IntegerField(allow_null=True, help_text="0 for A, the first deck; 1 for B.")
    lines = words()


class GameLogSerializer(Serializer):
    number = IntegerField()
    first = IntegerField(help_text="The seat that went first.")
    winner = IntegerField(allow_null=True)
    reason = CharField()
    ending = CharField()
    scores = ListField(child=IntegerField(), help_text="In the Boss game, each Boss's HP.")
    turns = LoggedTurnSerializer(many=True)
