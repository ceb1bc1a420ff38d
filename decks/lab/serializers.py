"""The request and the answers of the simulation routes, put together from the list of kinds."""

from typing import Any

from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.web.addresses import absolute_url
from cards.web.forms import Body
from cards.web.openapi import Serializer, words
from decks.lab.core.schema import ReportShape, WhatIfReportSerializer
from decks.lab.core.setups import Run, Setup
from decks.lab.registry import KINDS
from decks.models import Simulation

_REQUESTS = {name: kind.request for name, kind in KINDS.items() if kind.request}


def _kinds_with(shape: type[ReportShape]) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.report_shape is shape]


# The settings give these two sets their names in the OpenAPI schema.
PLAYED_KINDS = list(_REQUESTS)
WHAT_IF_KINDS = _kinds_with(WhatIfReportSerializer)


class NewSimulationSerializer(Body):
    # It describes the fields of every kind, and leaves a kind's own request to validate them.

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        by_kind = [request().get_fields() for request in _REQUESTS.values()]
        fields: dict[str, s.Field[Any, Any, Any, Any]] = {"kind": s.ChoiceField(PLAYED_KINDS)}
        for own in by_kind:
            for name, field in own.items():
                field.required &= all(name in other and other[name].required for other in by_kind)
                fields.setdefault(name, field)
        return fields

    def run(self, request: Request) -> Run[Setup]:
        """Validate the body, and return the run that it asks for."""
        given = self.initial_data
        is_of_a_kind = isinstance(given, dict) and given.get("kind") in PLAYED_KINDS
        if not (is_of_a_kind and given.keys() <= self.fields.keys()):
            self.is_valid(raise_exception=True)
        request_type = _REQUESTS[given["kind"]]
        known = request_type().fields
        own = request_type(data={name: given[name] for name in given if name in known})
        own.is_valid()
        misplaced = [name for name in given if name != "kind" and name not in known]
        faults: dict[str, Any] = {name: [_only_for(name)] for name in misplaced} | own.errors
        if faults:
            raise s.ValidationError(faults)
        return own.run(request)


def _only_for(field: str) -> str:
    kinds = (name for name, request in _REQUESTS.items() if field in request().fields)
    return f"This is only for a {' or '.join(kinds).replace('_', ' ')}."


def _report_shapes() -> list[Any]:
    """Return each shape of report, with a `kind` that names the kinds which have it."""
    return [
        type(shape.__name__, (shape,), {"kind": s.ChoiceField(_kinds_with(shape))})
        for shape in dict.fromkeys(kind.report_shape for kind in KINDS.values())
    ]


@extend_schema_field(PolymorphicProxySerializer("AnyReport", _report_shapes(), None))
class ReportField(s.DictField):
    """A report of any kind."""


class SimulationSerializer(Serializer):
    id = s.UUIDField()
    kind = s.CharField()
    url = s.SerializerMethodField(help_text="Poll this for the report.")
    page_url = s.SerializerMethodField(help_text="The report's page.")
    status = s.ChoiceField(Simulation.Status.values)
    games = s.IntegerField(help_text="An impact's can fall before its first game.")
    games_done = s.IntegerField()
    error = s.SerializerMethodField(help_text="Why it failed.")
    report = ReportField(allow_null=True, help_text="Null until the status is `done`.")

    @extend_schema_field(OpenApiTypes.URI)
    def get_url(self, simulation: Simulation) -> str:
        path = reverse("api-simulation-detail", args=[simulation.pk])
        return absolute_url(self.context["request"], path)

    @extend_schema_field(OpenApiTypes.URI)
    def get_page_url(self, simulation: Simulation) -> str:
        return absolute_url(self.context["request"], simulation.get_absolute_url())

    def get_error(self, simulation: Simulation) -> str | None:
        return simulation.error or None


class LoggedTurnSerializer(Serializer):
    turn = s.IntegerField(help_text="Of the game, counting both players'. 0 is the opening hands.")
    seat = s.IntegerField(allow_null=True, help_text="0 for A, the first deck; 1 for B.")
    lines = words()


class GameLogSerializer(Serializer):
    number = s.IntegerField()
    first = s.IntegerField(help_text="The seat that went first.")
    winner = s.IntegerField(allow_null=True)
    reason = s.CharField()
    ending = s.CharField()
    scores = s.ListField(child=s.IntegerField(), help_text="In the Boss game, each Boss's HP.")
    turns = LoggedTurnSerializer(many=True)


class ImpactOutlineSerializer(Serializer):
    before = s.DictField(help_text="`release`, `pool_hash`, and whether it has `unsaved` changes.")
    after = s.DictField()
    unsaved = s.DictField(help_text="How the changes were read: `cards` and `format`.")
    field = words(help_text="The starters that games would be against.")
    not_in_field = words(help_text="The names of the other starters.")
    summary = s.CharField()
    decks = s.ListField(child=s.DictField(), help_text="Each deck's cards, legality and advice.")
    left_out = s.IntegerField(help_text="How many decks are on later pages or past the limit.")
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    other_decks = s.DictField(
        child=s.IntegerField(),
        allow_null=True,
        help_text="For a designer, the saved decks that are not on this page: their `count`, and "
        "how many `become_illegal`, `become_legal` or are `unchecked`.",
    )
