"""The bases of a kind's API request and of its report's description in the OpenAPI schema."""

from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.web.forms import Body
from cards.web.openapi import Serializer, words
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED, Options, Run, Setup
from decks.library.loading import requested_decks
from decks.seeds import MAX_SEED
from engine.simulation.round_robin import MAX_DECKS


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "description": "A starter's or saved deck's slug, or SLUG@N."},
            {"type": "object", "properties": {"list": {"type": "string"}}, "required": ["list"]},
        ]
    }
)
class SlugOrListField(s.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: object) -> object:
        is_list = isinstance(data, dict) and isinstance(data.get("list"), str)
        if is_list or (isinstance(data, str) and data.isprintable()):
            return data
        raise s.ValidationError('Give a deck\'s slug or {"list": "decklist text"}.')


class RunRequest(Body):
    # The body that starts one kind of run, apart from `kind`.

    games = s.IntegerField(
        min_value=1, default=DEFAULT_GAMES, help_text="In a round robin, for each pair."
    )
    seed = s.IntegerField(min_value=0, max_value=MAX_SEED, default=DEFAULT_SEED)

    def run(self, request: Request) -> Run:
        """Return the run that the validated data asks for."""
        raise NotImplementedError


class DecksRequest(RunRequest):
    # A request for a kind that takes decks, and otherwise only the fields of `Options`.

    setup_type: ClassVar[type[Setup]]
    deck_counts: ClassVar[range]
    deck_advice: ClassVar[str]

    decks = s.ListField(child=SlugOrListField(), max_length=MAX_DECKS)

    def validate_decks(self, decks: list[Any]) -> list[Any]:
        if len(decks) not in self.deck_counts:
            raise s.ValidationError(self.deck_advice)
        return decks

    def run(self, request: Request) -> Run:
        options = dict(self.validated_data)
        decks = requested_decks(request, options.pop("decks"))
        return Run(self.setup_type.of(decks, Options(**options)), decks)


class ShareSerializer(Serializer):
    """With its 95% interval."""

    value = s.FloatField()
    low = s.FloatField()
    high = s.FloatField()


class ReportedCardSerializer(Serializer):
    invoked = ShareSerializer()
    invoked_by_turn = s.ListField(
        child=s.FloatField(), help_text="30 shares of the games, from the deck's own turn 1."
    )


class ReportedDeckSerializer(Serializer):
    """Each game adds figures of its own."""

    games = s.IntegerField()
    wins = s.IntegerField()
    win_rate = ShareSerializer()
    routes = s.DictField(child=s.IntegerField(), help_text="Its wins, by how they were won.")
    turns = s.DictField(help_text="By milestone, when it was reached.")
    measures = s.DictField()
    cards = s.DictField(child=ReportedCardSerializer(), help_text="By slug.")


class ReportShape(Serializer):
    # Describes a stored report, which the engine builds. The list of kinds adds `kind`.

    games = s.IntegerField()
    seed = s.IntegerField()
    release = s.CharField()
    pool_hash = s.CharField()
    summary = s.CharField()
    capped = s.IntegerField(help_text="Games that were stopped at a limit. They are not draws.")
    warnings = words()
    timing = s.DictField(child=s.FloatField())


class ReportSerializer(ReportShape):
    draws = s.IntegerField()
    first_player_win_rate = ShareSerializer()
    decks = ReportedDeckSerializer(many=True)


class WhatIfReportSerializer(ReportShape):
    before = s.DictField(help_text="`release`, `pool_hash`, and whether it has `unsaved` changes.")
    after = s.DictField()
    measures = s.DictField(required=False, help_text="A comparison's shifts.")
    decks = s.ListField(child=s.DictField(), required=False, help_text="An impact's, by deck.")
