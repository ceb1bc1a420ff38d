from typing import Any
from uuid import UUID

from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.exceptions import PermissionDenied, Throttled
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.addresses import absolute_url
from cards.api.schema import GAME, PAGE, PAGE_SIZE, RELEASE
from cards.paging import page_json, page_of
from cards.releases.lookup import OpenRelease, release_for
from decks.api.parsers import DecklistParser, posted_deck
from decks.api.serializers import (
    DeckChangeSerializer,
    DeckPageSerializer,
    DeckSerializer,
    NewDeckSerializer,
    NewSimulationSerializer,
    Serializer,
    SimulationSerializer,
    VerdictSerializer,
    deck_to_json,
    simulation_to_json,
)
from decks.listing import listed_decks
from decks.playtests.setups import Options
from decks.playtests.simulations import find_simulation, start_goldfish
from decks.playtests.throttle import SimulationThrottle
from decks.saving import create_deck, delete_deck, update_deck
from decks.sources import LoadedDeck, deck_from_text, find_deck, visible_deck
from decks.viewers import Viewer, viewer_of

SCOPE = [GAME, RELEASE]
DEFAULT_PAGE_SIZE = 50


class Validation(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="decks_validate",
        summary="Check a decklist",
        parameters=SCOPE,
        request={"text/plain": OpenApiTypes.STR},
        examples=[
            OpenApiExample(
                "A fifth Seal",
                "65 Kelp\n5 Seal\n3 Breeding Program",
                media_type="text/plain",
                request_only=True,
            )
        ],
        responses=VerdictSerializer,
    )
    def post(self, request: Request) -> Response:
        """The status is 200 whether the deck is legal or not. It needs no token."""
        return Response(posted_deck(request).verdict.to_json())


@extend_schema(parameters=SCOPE)
class Decks(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="decks_list",
        summary="List decks",
        parameters=[PAGE, PAGE_SIZE],
        responses=DeckPageSerializer,
    )
    def get(self, request: Request) -> Response:
        """The starters, then public decks and your own, most recently changed first."""
        decks = listed_decks(release_for(request), viewer_of(request))
        page = page_of(decks, request.query_params, DEFAULT_PAGE_SIZE)
        return Response(page_json(request, page, [deck_to_json(deck, request) for deck in page]))

    @extend_schema(
        summary="Save a deck", request=NewDeckSerializer, responses={201: DeckSerializer}
    )
    def post(self, request: Request) -> Response:
        """An illegal deck is saved too, with its unknown cards and unreadable lines."""
        fields = _checked(NewDeckSerializer(data=request.data))
        source = deck_from_text(fields.pop("list"), release_for(request))
        deck = create_deck(source, viewer_of(request), **fields)
        address = absolute_url(request, reverse("api-deck-detail", args=[deck.slug]))
        return Response(_as_saved(request, deck.slug, source), 201, headers={"Location": address})


@extend_schema(parameters=SCOPE)
class DeckDetail(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(summary="Read a deck", responses=DeckSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(deck_to_json(visible_deck(request, slug), request))

    @extend_schema(summary="Change a deck", request=DeckChangeSerializer, responses=DeckSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Each change makes a revision."""
        release = _own_deck(request, slug).release
        fields = _checked(DeckChangeSerializer(data=request.data, partial=True))
        source = deck_from_text(fields.pop("list"), release) if "list" in fields else None
        based_on = fields.pop("revision", None)
        update_deck(slug, viewer_of(request), based_on=based_on, source=source, **fields)
        return Response(_as_saved(request, slug, source))

    @extend_schema(summary="Delete a deck", responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        _own_deck(request, slug)
        delete_deck(slug, viewer_of(request))
        return Response(status=204)


class Simulations(APIView):
    throttle_classes = [SimulationThrottle]

    @extend_schema(
        summary="Start a simulation",
        parameters=SCOPE,
        request=NewSimulationSerializer,
        responses={201: SimulationSerializer},
    )
    def post(self, request: Request) -> Response:
        """Poll its `url` for the report. A small simulation needs no token."""
        fields = _checked(NewSimulationSerializer(data=request.data))
        viewer = viewer_of(request)
        deck = _slug_or_list(fields["decks"][0], release_for(request), viewer)
        simulation = start_goldfish(deck, Options(fields["games"], fields["seed"]), viewer)
        body = simulation_to_json(simulation, request)
        return Response(body, 201, headers={"Location": body["url"]})

    def throttled(self, request: Request, wait: float) -> Any:
        raise Throttled(wait, SimulationThrottle().refusal)


class SimulationDetail(APIView):
    @extend_schema(summary="Read a simulation", responses=SimulationSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(simulation_to_json(find_simulation(id, viewer_of(request)), request))


def _checked(serializer: Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def _own_deck(request: Request, slug: str) -> LoadedDeck:
    deck = visible_deck(request, slug)
    if not deck.is_owned_by(viewer_of(request)):
        raise PermissionDenied("This deck is not yours. Save a copy of its list, and change that.")
    return deck


def _as_saved(request: Request, slug: str, source: LoadedDeck | None) -> dict[str, Any]:
    """With the verdict on the list as it was sent, whose line numbers the caller can use."""
    saved = deck_to_json(visible_deck(request, slug), request)
    return saved | source.verdict.to_json() if source else saved


def _slug_or_list(given: str | dict[str, str], release: OpenRelease, viewer: Viewer) -> LoadedDeck:
    if isinstance(given, str):
        return find_deck(given, release, viewer)
    return deck_from_text(given["list"], release)
