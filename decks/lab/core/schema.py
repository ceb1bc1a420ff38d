"""The base of every API request for a run, and the reports' description in the OpenAPI schema."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.web.forms import Body
from cards.web.openapi import Serializer, words
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED, Run, Setup
from decks.seeds import MAX_SEED
from engine.simulation.second_opinion import OVERTURNED, STANDS, UNSETTLED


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

    def run(self, request: Request) -> Run[Setup]:
        """Validate the body, and return the run that it asks for."""
        raise NotImplementedError


class SecondOpinionRequest(RunRequest):
    second_opinion = s.IntegerField(
        min_value=0,
        required=False,
        help_text="How many of the games the expert plays too.",
    )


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


class LoopSerializer(Serializer):
    cards = words(help_text="Their slugs.")
    game = s.IntegerField(help_text="The number of the first game that met it.")
    turn = s.IntegerField(help_text="Of that game, counting both players'.")
    games = s.IntegerField(help_text="How many met it.")
    grows = words()
    text = s.CharField()


class SecondOpinionSerializer(Serializer):
    games = s.IntegerField()
    verdict = s.ChoiceField([STANDS, UNSETTLED, OVERTURNED])
    summary = s.CharField()
    measures = s.DictField(help_text="Each as `default` and `expert` found it in those games.")
    cards = s.ListField(child=s.DictField(), help_text="Those used much more or less, each game.")


class ReportShape(Serializer):
    # Describes a stored report, which the engine builds. The list of kinds adds `kind`.

    games = s.IntegerField()
    seed = s.IntegerField()
    release = s.CharField()
    pool_hash = s.CharField()
    summary = s.CharField()
    capped = s.IntegerField(help_text="Games that were stopped at a limit. They are not draws.")
    loops = LoopSerializer(many=True, required=False, help_text="Absent from engine version 1.")
    second_opinion = SecondOpinionSerializer(required=False)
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
