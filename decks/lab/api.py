"""The API routes that start, read and cancel simulations, comparisons and impacts."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.web.downloads import FileView
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, RELEASE, request_example
from cards.web.paging import neighbours, page_asked_for
from cards.web.rates import rate_limit
from decks.lab.core.interface import require_lab
from decks.lab.core.setups import Run, Setup
from decks.lab.kinds.comparison import NewComparisonSerializer
from decks.lab.kinds.impact import NewImpactSerializer, impact_page
from decks.lab.serializers import (
    GameLogSerializer,
    ImpactOutlineSerializer,
    NewSimulationSerializer,
    SimulationSerializer,
)
from decks.lab.simulations import (
    cancel_simulation,
    find_simulation,
    game_log,
    report_file,
    start_simulation,
)
from decks.lab.whatif.forms import CHANGES_HELP, FROM_HELP, TO_HELP
from decks.models import Simulation
from decks.viewers import viewer_of


@rate_limit("simulations", "POST")
class Simulations(APIView):
    @extend_schema(
        summary="Start a simulation",
        parameters=[GAME, RELEASE],
        request=NewSimulationSerializer,
        responses={201: SimulationSerializer},
        examples=[
            request_example(
                "Two starters",
                {"kind": "matchup", "decks": ["whales", "bears"], "games": 200, "seed": 1},
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Poll its `url` for the report. A small simulation needs no token."""
        require_lab(request)
        return _start(request, NewSimulationSerializer(data=request.data).run(request))


class SimulationDetail(APIView):
    @extend_schema(summary="Read a simulation", responses=SimulationSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(_to_json(request, find_simulation(id, viewer_of(request))))


class SimulationCsv(FileView):
    @extend_schema(
        operation_id="simulations_report_download",
        summary="Download a report as CSV",
        responses={(200, "text/csv"): OpenApiTypes.STR},
        examples=[
            OpenApiExample(
                "Two rows",
                "deck,measure,card,detail,at,value,low,high\nWhales,win_rate,,,,0.48,0.45,0.51\n",
                media_type="text/csv",
                response_only=True,
            )
        ],
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """One figure a row. Until there is a report, the answer is 409."""
        return report_file(find_simulation(id, viewer_of(request)), "csv")


class SimulationCancel(APIView):
    @extend_schema(summary="Cancel a simulation", request=None, responses=SimulationSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """One that has ended stays as it is."""
        return Response(_to_json(request, cancel_simulation(id, viewer_of(request))))


@rate_limit("previews")
class SimulationGame(APIView):
    @extend_schema(summary="Read one game of a simulation", responses=GameLogSerializer)
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """Games count from 0. The first 20 are kept, or 4 of the expert's. Others are replayed."""
        return Response(game_log(find_simulation(id, viewer_of(request)), number))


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
        return _start(request, NewComparisonSerializer(data=request.data).run(request))


@rate_limit("simulations", "POST")
@rate_limit("impact_listings", "GET")
class Impact(APIView):
    @extend_schema(
        summary="List what a change does to every deck, without games",
        parameters=[
            GAME,
            RELEASE,
            OpenApiParameter(
                "from", description=FROM_HELP, examples=[OpenApiExample("0.56", "0.56")]
            ),
            OpenApiParameter("to", description=TO_HELP),
            OpenApiParameter(
                "changes",
                {"type": "array", "items": {"type": "string"}},
                description=f"{CHANGES_HELP} Repeat it for each.",
                examples=[OpenApiExample("A rule", ["victory at 30"])],
            ),
            PAGE,
            PAGE_SIZE,
        ],
        responses=ImpactOutlineSerializer,
    )
    def get(self, request: Request) -> Response:
        """Changed cards, legality and advice, for the starters, public decks and the caller's.

        A page has 12 saved decks by default, and the first also has the starters.
        """
        query = request.query_params
        named = {side: query[side] for side in ("from", "to") if query.get(side)}
        asked = NewImpactSerializer(data=named | {"changes": query.getlist("changes")})
        paged = partial(page_asked_for, request)
        setup, page = impact_page(asked.contrast(request), viewer_of(request), paged)
        return Response(ImpactOutlineSerializer(setup.outline() | neighbours(request, page)).data)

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
        """Its report has the decks of all of GET's pages, with shifts in speed and win rate."""
        return _start(request, NewImpactSerializer(data=request.data).run(request))


def _start(request: Request, run: Run[Setup]) -> Response:
    body = _to_json(request, start_simulation(*run, viewer_of(request)))
    return Response(body, 201, headers={"Location": body["url"]})


def _to_json(request: Request, simulation: Simulation) -> dict[str, Any]:
    return SimulationSerializer(simulation, context={"request": request}).data
