"""What the reports of all games share, in the OpenAPI description."""

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s

from cards.web.openapi import Serializer, words

PLAYED_KINDS = ("goldfish", "matchup", "round_robin")
WHAT_IF_KINDS = ("comparison", "impact")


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


class _AnyReport(Serializer):
    games = s.IntegerField()
    seed = s.IntegerField()
    release = s.CharField()
    pool_hash = s.CharField()
    summary = s.CharField()
    capped = s.IntegerField(help_text="Games that were stopped at a limit. They are not draws.")
    warnings = words()
    timing = s.DictField(child=s.FloatField())


class ReportSerializer(_AnyReport):
    kind = s.ChoiceField(PLAYED_KINDS)
    draws = s.IntegerField()
    first_player_win_rate = ShareSerializer()
    decks = ReportedDeckSerializer(many=True)


class WhatIfReportSerializer(_AnyReport):
    kind = s.ChoiceField(WHAT_IF_KINDS)
    before = s.DictField(help_text="`release`, `pool_hash`, and whether it has `unsaved` changes.")
    after = s.DictField()
    measures = s.DictField(required=False, help_text="A comparison's shifts.")
    decks = s.ListField(child=s.DictField(), required=False, help_text="An impact's, by deck.")


@extend_schema_field(
    PolymorphicProxySerializer("AnyReport", [ReportSerializer, WhatIfReportSerializer], None)
)
class ReportField(s.DictField):
    """A report of any kind."""
