"""Starting, reading and cancelling simulations."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.web.addresses import absolute_url
from cards.web.api import FileView, read_body
from cards.web.openapi import GAME, RELEASE, request_example
from cards.web.rates import rate_limit
from decks.lab.choosing import require_lab
from decks.lab.downloads import report_file
from decks.lab.kinds import KINDS
from decks.lab.schema import GameLogSerializer, NewSimulationSerializer, SimulationSerializer
from decks.lab.setups import Options
from decks.lab.simulations import cancel_simulation, find_simulation, game_log, start_simulation
from decks.library.loading import requested_decks
from decks.models import Simulation
from decks.viewers import viewer_of


def simulation_to_json(simulation: Simulation, request: HttpRequest) -> dict[str, Any]:
    return {
        "id": simulation.pk,
        "kind": simulation.kind,
        "url": absolute_url(request, reverse("api-simulation-detail", args=[simulation.pk])),
        "page_url": absolute_url(request, simulation.get_absolute_url()),
        "status": simulation.status,
        "games": simulation.games,
        "games_done": simulation.games_done,
        "error": simulation.error or None,
        "report": simulation.report,
    }


def started(request: Request, simulation: Simulation) -> Response:
    body = simulation_to_json(simulation, request)
    return Response(body, 201, headers={"Location": body["url"]})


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
        fields = read_body(request, NewSimulationSerializer)
        kind, named = fields.pop("kind"), fields.pop("decks")
        named += [fields.pop("opponent")] if "opponent" in fields else []
        decks = requested_decks(request, named)
        setup = KINDS[kind].of(decks, Options(**fields))
        return started(request, start_simulation(setup, decks, viewer_of(request)))


class SimulationDetail(APIView):
    @extend_schema(summary="Read a simulation", responses=SimulationSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(simulation_to_json(find_simulation(id, viewer_of(request)), request))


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
        return Response(simulation_to_json(cancel_simulation(id, viewer_of(request)), request))


@rate_limit("previews")
class SimulationGame(APIView):
    @extend_schema(summary="Read one game of a simulation", responses=GameLogSerializer)
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """Games count from 0. The first 20 are kept; any other is played again."""
        return Response(game_log(find_simulation(id, viewer_of(request)), number))
