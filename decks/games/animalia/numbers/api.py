from typing import Any

import msgspec
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import release_for
from cards.web.addresses import absolute_url
from cards.web.api import read_body
from cards.web.openapi import GAME, RELEASE
from cards.web.rates import rate_limit
from decks.games.animalia.numbers import examples, schema
from decks.games.animalia.numbers.hands import deal
from decks.games.animalia.numbers.odds import Group, odds_of
from decks.games.animalia.numbers.offered import with_numbers
from decks.games.animalia.numbers.panels import web_query
from decks.games.animalia.numbers.profile import Profile
from decks.library.loading import LoadedDeck, deck_from_text, requested_deck, visible_deck
from decks.library.parameters import ENCODING, REVISION
from decks.library.parsers import DECKLIST_BODY, DecklistParser, posted_deck
from decks.seeds import fresh_seed

_described = extend_schema(parameters=[GAME, RELEASE])


@rate_limit("previews")
@_described
class DeckNumbers(APIView):
    @extend_schema(
        operation_id="decks_numbers_retrieve",
        summary="Read a deck's numbers",
        parameters=[REVISION],
        responses=schema.DeckNumbersSerializer,
        examples=[examples.NUMBERS],
    )
    def get(self, request: Request, slug: str) -> Response:
        """Types, supply against demand, and the Corpse Value exposed to direct hits."""
        deck = with_numbers(visible_deck(request, slug))
        web = absolute_url(request, reverse("api-food-web") + web_query(deck))
        return Response(Profile(deck).to_json() | {"food_web_url": web})


@rate_limit("previews")
@_described
class ListNumbers(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="numbers_create",
        summary="Work out a decklist's numbers",
        parameters=[ENCODING],
        request=DECKLIST_BODY,
        responses=schema.DeckNumbersSerializer,
        examples=[examples.LIST, examples.NUMBERS],
    )
    def post(self, request: Request) -> Response:
        """The same for the decklist in the body. It needs no token and saves nothing."""
        return Response(
            Profile(with_numbers(posted_deck(request))).to_json() | {"food_web_url": None}
        )


@rate_limit("previews")
@_described
class DrawOdds(APIView):
    @extend_schema(
        operation_id="odds_create",
        summary="Work out the odds of drawing cards",
        request=schema.OddsQuestionSerializer,
        responses=schema.OddsSerializer,
        examples=examples.ODDS,
    )
    def post(self, request: Request) -> Response:
        """The exact chance that every group is met by a turn, on either seat. It saves nothing."""
        deck, asked = _question(request, schema.OddsQuestionSerializer)
        groups = [Group(**group, number=n) for n, group in enumerate(asked["groups"], 1)]
        return Response(odds_of(deck, groups, asked["turn"], asked["overlap"], request).to_json())


@rate_limit("previews")
@_described
class SampleHands(APIView):
    @extend_schema(
        operation_id="hands_create",
        summary="Deal a sample hand",
        request=schema.HandQuestionSerializer,
        responses=schema.SampleHandSerializer,
        examples=examples.HANDS,
    )
    def post(self, request: Request) -> Response:
        """To take the mulligan, ask again with the answer's `seed`, and `redraw`."""
        deck, asked = _question(request, schema.HandQuestionSerializer)
        hand = deal(
            deck, asked.get("seed", fresh_seed()), asked["seat"], asked["redraw"], asked["turns"]
        )
        return Response(msgspec.to_builtins(hand))


def _question(request: Request, kind: type[schema.AboutADeck]) -> tuple[LoadedDeck, dict[str, Any]]:
    asked = read_body(request, kind)
    if "deck" in asked:
        return with_numbers(requested_deck(request, asked["deck"])), asked
    return with_numbers(deck_from_text(asked["list"], release_for(request))), asked
