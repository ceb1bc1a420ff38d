"""What if, over the API. Reports are read like any simulation's."""

from typing import Any

from django.http import QueryDict
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, DictField, IntegerField, ListField
from rest_framework.views import APIView

from cards.pools.lookup import open_release, release_for
from cards.web.api import Body, ReleaseNameField, checked, read_body
from cards.web.openapi import GAME, RELEASE, Serializer, request_example, words
from cards.web.rates import rate_limit
from decks.lab.api import started
from decks.lab.schema import SimulationSerializer, SlugOrListField
from decks.lab.setups import DEFAULT_GAMES, DEFAULT_SEED
from decks.lab.simulations import start_simulation
from decks.lab.whatif.asking import ask, impact_for
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.setups import IMPACT_GAMES
from decks.lab.whatif.survey import Survey
from decks.library.loading import deck_from_text, find_deck
from decks.seeds import MAX_SEED
from decks.viewers import viewer_of

_FROM = "The release before. By default, the same as `to`."
_TO = "The release after, or `draft`. By default, the request's release."
_CHANGES = "Unsaved changes in words, tried on top of `to`."


class NewImpactSerializer(Body):
    to = ReleaseNameField(required=False, help_text=_TO)
    changes = ListField(child=CharField(max_length=20_000), default=list, help_text=_CHANGES)
    games = IntegerField(min_value=1, default=IMPACT_GAMES, help_text="For each deck.")
    seed = IntegerField(min_value=0, max_value=MAX_SEED, default=DEFAULT_SEED)

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {"from": ReleaseNameField(required=False, help_text=_FROM)} | super().get_fields()


class NewComparisonSerializer(NewImpactSerializer):
    decks = ListField(
        child=SlugOrListField(),
        min_length=1,
        max_length=2,
        help_text="One deck for both sides, or the deck before and the deck after.",
    )
    games = IntegerField(min_value=1, default=DEFAULT_GAMES)


class ImpactOutlineSerializer(Serializer):
    before = DictField(help_text="`release`, `pool_hash`, and whether it has `unsaved` changes.")
    after = DictField()
    unsaved = DictField(help_text="How the changes were read: `cards` and `format`.")
    field = words(help_text="The starters that games would be against.")
    not_in_field = words(help_text="The names of the other starters.")
    summary = CharField()
    decks = ListField(child=DictField(), help_text="Each deck's cards, legality and advice.")
    left_out = IntegerField(help_text="How many decks are past the limit.")
    other_decks = DictField(
        child=IntegerField(),
        allow_null=True,
        help_text="For a designer, the saved decks that are not listed: their `count`, and how "
        "many `become_illegal`, `become_legal` or are `unchecked`.",
    )


def _contrast(request: Request, given: dict[str, Any]) -> Contrast:
    game = request.GET.get("game")
    after = open_release(game, given["to"]) if "to" in given else release_for(request)
    before = open_release(game, given["from"]) if "from" in given else after
    return Contrast.of(before, after, given["changes"])


def _asked_in(query: QueryDict) -> dict[str, Any]:
    named = {side: query[side] for side in ("from", "to") if query.get(side)}
    return checked(NewImpactSerializer(data=named | {"changes": query.getlist("changes")}))


@rate_limit("simulations", "POST")
class Comparisons(APIView):
    @extend_schema(
        summary="Compare a deck before and after a change",
        parameters=[GAME, RELEASE],
        request=NewComparisonSerializer,
        responses={201: SimulationSerializer},
        examples=[
            request_example(
                "An unsaved change", {"decks": ["whales"], "changes": ["Orca: damage = 6"]}
            ),
            request_example("Two decks", {"decks": ["whales", "bears"], "games": 200}),
            request_example(
                "Two releases", {"decks": ["bears"], "from": "0.56-playtest.1", "to": "draft"}
            ),
        ],
    )
    def post(self, request: Request) -> Response:
        """Both sides play the same seeds. Poll its `url` for the report. It needs no token."""
        given = read_body(request, NewComparisonSerializer)
        contrast, viewer = _contrast(request, given), viewer_of(request)
        decks = [
            find_deck(deck, contrast.saved, viewer)
            if isinstance(deck, str)
            else deck_from_text(deck["list"], contrast.saved)
            for deck in given["decks"]
        ]
        asked = ask(contrast, decks, viewer, given["games"], given["seed"])
        return started(request, start_simulation(*asked, viewer))


@rate_limit("simulations", "POST")
@rate_limit("impact_listings", "GET")
class Impact(APIView):
    @extend_schema(
        summary="List what a change does to every deck, without games",
        parameters=[
            GAME,
            RELEASE,
            OpenApiParameter("from", description=_FROM, examples=[OpenApiExample("0.56", "0.56")]),
            OpenApiParameter("to", description=_TO),
            OpenApiParameter(
                "changes",
                {"type": "array", "items": {"type": "string"}},
                description=f"{_CHANGES} Repeat it for each.",
                examples=[OpenApiExample("A rule", ["victory at 30"])],
            ),
        ],
        responses=ImpactOutlineSerializer,
    )
    def get(self, request: Request) -> Response:
        """Changed cards, legality and advice, for the starters, public decks and the caller's."""
        contrast = _contrast(request, _asked_in(request.query_params))
        viewer = viewer_of(request)
        setup = impact_for(Survey(contrast, viewer.owns), viewer)
        return Response(setup.outline())

    @extend_schema(
        summary="Play every deck before and after a change",
        parameters=[GAME, RELEASE],
        request=NewImpactSerializer,
        responses={201: SimulationSerializer},
        examples=[
            request_example("The draft", {"from": "0.56-playtest.1", "to": "draft"}),
            request_example("An unsaved change", {"changes": ["victory at 30"], "games": 100}),
        ],
    )
    def post(self, request: Request) -> Response:
        """Its report adds each deck's shift in speed and win rate to what GET lists."""
        given, viewer = read_body(request, NewImpactSerializer), viewer_of(request)
        asked = ask(_contrast(request, given), [], viewer, given["games"], given["seed"])
        return started(request, start_simulation(*asked, viewer))
