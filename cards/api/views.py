from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api import schema
from cards.api.schema import GAME, RELEASE
from cards.paging import page_json, page_of
from cards.presenting import cards_json
from cards.releases.lookup import list_releases, open_release, release_for
from cards.search import search
from cards.search.query import check_length
from engine.errors import InputError

DEFAULT_PAGE_SIZE = 100


class CardList(APIView):
    @extend_schema(
        operation_id="cards_list",
        summary="Search the cards",
        parameters=[schema.QUERY, schema.PAGE, schema.PAGE_SIZE, GAME, RELEASE],
        responses=schema.CardPageSerializer,
    )
    def get(self, request: Request) -> Response:
        release = release_for(request)
        found = search(release, request.query_params.get("q", ""))
        page = page_of(found, request.query_params, DEFAULT_PAGE_SIZE)
        return Response(page_json(request, page, cards_json(request, release, list(page))))


class CardDetail(APIView):
    @extend_schema(
        summary="Read a card", parameters=[GAME, RELEASE], responses=schema.CardSerializer
    )
    def get(self, request: Request, slug: str) -> Response:
        release = release_for(request)
        return Response(cards_json(request, release, [release.card(slug)])[0])


class CardNamed(APIView):
    @extend_schema(
        summary="Find a card by name",
        description="Unless the name clearly means one card, the answer is 404 with `suggestions`.",
        parameters=[schema.FUZZY, GAME, RELEASE],
        responses=schema.CardSerializer,
    )
    def get(self, request: Request) -> Response:
        name = request.query_params.get("fuzzy", "").strip()
        if not name:
            raise InputError("invalid_request", "Give the card's name as ?fuzzy=NAME.")
        check_length(name)
        release = release_for(request)
        return Response(cards_json(request, release, [release.guess(name)])[0])


class ReleaseList(APIView):
    @extend_schema(
        summary="List the releases",
        description="Newest first, and the draft last.",
        parameters=[GAME],
        responses=schema.ReleaseSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        releases = list_releases(request.query_params.get("game"))
        return Response(schema.ReleaseSerializer(releases, many=True).data)


class ReleaseCards(APIView):
    @extend_schema(
        summary="Download a whole release",
        parameters=[GAME],
        responses=schema.ReleaseCardsSerializer,
    )
    def get(self, request: Request, name: str) -> Response:
        release = open_release(request.query_params.get("game"), name)
        return Response(
            {
                "game": release.game,
                "release": release.name,
                "pool_hash": release.pool.hash,
                "format": release.pool.format_values,
                "cards": cards_json(request, release, list(release.pool.cards.values())),
            }
        )
