"""The API routes for a deck's numbers, odds and sample hands."""

from typing import Any, get_args

from django.urls import reverse
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import release_for
from cards.web.addresses import absolute_url
from cards.web.forms import Body, read_body
from cards.web.openapi import request_example
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from decks.games.animalia.analysis.hands import SampleHand, deal
from decks.games.animalia.analysis.numbers import DeckNumbers, numbers_of, require_numbers
from decks.games.animalia.analysis.odds import (
    DEFAULT_TURN,
    MOST_GROUPS,
    MOST_TURNS,
    SEATS,
    CardGroup,
    Odds,
    Overlap,
    odds_of,
)
from decks.games.animalia.analysis.views import web_query
from decks.library.loading import LoadedDeck, deck_from_text, requested_deck, visible_deck
from decks.library.parameters import (
    DECKLIST_BODY,
    ENCODING,
    REVISION,
    SCOPE,
    DecklistParser,
    posted_deck,
)
from decks.seeds import MAX_SEED, fresh_seed
from engine.core.schema import LARGEST_NUMBER

LIST_EXAMPLE = OpenApiExample("Nine Bushes", "9 Bush", media_type="text/plain", request_only=True)
ODDS_EXAMPLES = [
    request_example(
        "A single Seal", {"list": "69 Kelp\n1 Seal", "groups": [{"cards": ["Seal"]}], "turn": 0}
    ),
    request_example(
        "Two Kelp and a Krill",
        {"deck": "whales", "groups": [{"at_least": 2, "cards": ["kelp"]}, {"q": "name:krill"}]},
    ),
]
HAND_EXAMPLES = [
    request_example(
        "Redraw two cards of a Zoo of Kelp",
        {"list": "70 Kelp", "seed": 7, "redraw": [1, 4], "turns": 1},
    ),
    request_example("A random hand of a starter", {"deck": "whales"}),
]


class DeckOrList(Body):
    deck = s.CharField(required=False, help_text="A slug, or SLUG@N for a revision.")
    list = s.CharField(
        required=False, trim_whitespace=False, help_text="A decklist, instead of `deck`."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("deck" in attrs) == ("list" in attrs):
            raise s.ValidationError("Give either `deck` or `list`.")
        return attrs


class CardGroupSerializer(Body):
    at_least = s.IntegerField(min_value=1, max_value=LARGEST_NUMBER, default=1)
    cards = s.ListField(
        child=s.CharField(), default=list, max_length=200, help_text="Slugs or whole names."
    )
    q = s.CharField(default="", allow_blank=True, help_text="A search, whose finds join `cards`.")


class OddsQuestionSerializer(DeckOrList):
    groups = s.ListField(child=CardGroupSerializer(), min_length=1, max_length=MOST_GROUPS)
    turn = s.IntegerField(
        min_value=0,
        max_value=MOST_TURNS,
        default=DEFAULT_TURN,
        help_text="The player's own turn. 0 is the opening hand.",
    )
    overlap = s.ChoiceField(
        get_args(Overlap),
        default="separate",
        help_text="Whether a drawn card counts for one group only, or for each that it is in.",
    )


class HandQuestionSerializer(DeckOrList):
    seed = s.IntegerField(
        min_value=0, max_value=MAX_SEED, required=False, help_text="Without it, a random one."
    )
    seat = s.ChoiceField(SEATS, default="first")
    redraw = s.ListField(
        child=s.IntegerField(min_value=1),
        default=list,
        help_text="The mulligan: places in this seed's `opening`, from 1.",
    )
    turns = s.IntegerField(min_value=0, max_value=MOST_TURNS, default=0)


@rate_limit("previews")
@extend_schema(parameters=SCOPE)
class SavedDeckNumbers(APIView):
    @extend_schema(
        operation_id="decks_numbers_retrieve",
        summary="Read a deck's numbers",
        parameters=[REVISION],
        responses=shape(DeckNumbers),
    )
    def get(self, request: Request, slug: str) -> Response:
        """Types, supply against demand, and the Corpse Value exposed to direct hits."""
        deck = require_numbers(visible_deck(request, slug))
        web = absolute_url(request, reverse("api-food-web") + web_query(deck))
        return Response(numbers_of(deck, web))


@rate_limit("previews")
@extend_schema(parameters=SCOPE)
class ListNumbers(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="numbers_create",
        summary="Work out a decklist's numbers",
        parameters=[ENCODING],
        request=DECKLIST_BODY,
        responses=shape(DeckNumbers),
        examples=[LIST_EXAMPLE],
    )
    def post(self, request: Request) -> Response:
        """The same for the decklist in the body. It needs no token and saves nothing."""
        return Response(numbers_of(require_numbers(posted_deck(request))))


@rate_limit("previews")
@extend_schema(parameters=SCOPE)
class DrawOdds(APIView):
    @extend_schema(
        operation_id="odds_create",
        summary="Work out the odds of drawing cards",
        request=OddsQuestionSerializer,
        responses=shape(Odds),
        examples=ODDS_EXAMPLES,
    )
    def post(self, request: Request) -> Response:
        """The exact chance that every group is met by a turn, on either seat. It saves nothing."""
        deck, asked = _question(request, OddsQuestionSerializer)
        groups = [CardGroup(**group, number=n) for n, group in enumerate(asked["groups"], 1)]
        return Response(odds_of(deck, groups, asked["turn"], asked["overlap"], request))


@rate_limit("previews")
@extend_schema(parameters=SCOPE)
class SampleHands(APIView):
    @extend_schema(
        operation_id="hands_create",
        summary="Deal a sample hand",
        request=HandQuestionSerializer,
        responses=shape(SampleHand),
        examples=HAND_EXAMPLES,
    )
    def post(self, request: Request) -> Response:
        """To take the mulligan, ask again with the answer's `seed`, and `redraw`."""
        deck, asked = _question(request, HandQuestionSerializer)
        seed = asked.get("seed", fresh_seed())
        return Response(deal(deck, seed, asked["seat"], asked["redraw"], asked["turns"]))


def _question(request: Request, kind: type[DeckOrList]) -> tuple[LoadedDeck, dict[str, Any]]:
    asked = read_body(request, kind)
    if "deck" in asked:
        return require_numbers(requested_deck(request, asked["deck"])), asked
    return require_numbers(deck_from_text(asked["list"], release_for(request))), asked
