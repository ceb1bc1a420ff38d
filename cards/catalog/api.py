"""The API's routes that search and read cards."""

from typing import Annotated

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalog.card_json import Card, encoded_cards
from cards.plugins.game import Values
from cards.pools.lookup import open_release, release_for
from cards.search.matching import search
from cards.search.syntax import check_length
from cards.web import openapi
from cards.web.openapi import GAME, RELEASE
from cards.web.paging import Page, page_response
from cards.web.shapes import about, shape
from engine.core.errors import InputError, over_limit

DEFAULT_PAGE_SIZE = 100


class CardPage(Page[Card]):
    """One page of the cards that were found."""


class CardBatch(Struct):
    results: Annotated[list[Card], about("One for each name found, in the order asked.")]
    not_found: Annotated[list[str], about("The other names, as they were sent.")]


class ReleaseCards(Struct):
    game: str
    release: str
    pool_hash: str
    format: Annotated[Values, about("Deck sizes, copy limit, victory target and the like.")]
    cards: list[Card]


class CardList(APIView):
    @extend_schema(
        operation_id="cards_list",
        summary="Search the cards",
        description="A query that cannot be read is 400 `bad_query`, with `position` (from 1), "
        "`length` and corrected queries as `suggestions`.",
        parameters=[openapi.QUERY, openapi.PAGE, openapi.PAGE_SIZE, GAME, RELEASE],
        responses=shape(CardPage),
    )
    def get(self, request: Request) -> HttpResponse:
        release = release_for(request)
        found = search(release, request.query_params.get("q", ""), request)
        return page_response(
            request, found, lambda page: encoded_cards(request, release, page), DEFAULT_PAGE_SIZE
        )


class CardDetail(APIView):
    @extend_schema(
        summary="Read a card", parameters=[openapi.SLUG, GAME, RELEASE], responses=shape(Card)
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        release = release_for(request)
        return Response(encoded_cards(request, release, [release.card(slug)])[0])


class CardNamed(APIView):
    @extend_schema(
        summary="Find a card by name",
        description="Unless the name clearly means one card, the answer is 404 with `suggestions`.",
        parameters=[openapi.FUZZY, GAME, RELEASE],
        responses=shape(Card),
    )
    def get(self, request: Request) -> HttpResponse:
        name = request.query_params.get("fuzzy", "").strip()
        if not name:
            raise InputError("invalid_request", "Give the card's name as ?fuzzy=NAME.")
        check_length(name)
        release = release_for(request)
        return Response(encoded_cards(request, release, [release.guess(name)])[0])


class CardLookup(APIView):
    @extend_schema(
        operation_id="cards_lookup",
        summary="Read many cards by name",
        description="Case, accents and punctuation never matter, but nothing is guessed.",
        parameters=[openapi.NAMES, GAME, RELEASE],
        responses=shape(CardBatch),
    )
    def get(self, request: Request) -> HttpResponse:
        names, limit = request.query_params.getlist("name"), settings.LIMITS.page_size
        if not names:
            raise InputError("invalid_request", "Give the cards as ?name=NAME&name=NAME.")
        if len(names) > limit:
            message = f"The request has {len(names)} names; the limit is {limit}."
            raise over_limit(message, limit)
        release = release_for(request)
        found = [(name, release.pool.find(name)) for name in names]
        cards = encoded_cards(request, release, [card for _, card in found if card])
        return Response(CardBatch(cards, [name for name, card in found if not card]))


class WholeRelease(APIView):
    @extend_schema(
        summary="Download a whole release",
        parameters=[openapi.RELEASE_NAME, GAME],
        responses=shape(ReleaseCards),
    )
    def get(self, request: Request, name: str) -> HttpResponse:
        release = open_release(request.query_params.get("game"), name)
        pool, cards = (
            release.pool,
            encoded_cards(request, release, list(release.pool.cards.values())),
        )
        return Response(
            ReleaseCards(release.game, release.name, pool.hash, pool.format_values, cards)
        )
