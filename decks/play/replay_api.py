"""The routes of a replay. Each serves a table's game and, given a `number`, a simulation's."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cards.web.api import FileView, read_body
from cards.web.openapi import file_answers, request_example
from cards.web.rates import rate_limit
from decks.lab.simulations import find_simulation
from decks.play import schema
from decks.play.api import TableView, with_addresses
from decks.play.downloads import YAML, scenario_file
from decks.play.replays import Replay, SimulationReplay, TableReplay
from decks.play.starting import take_over
from decks.viewers import viewer_of


class ReplayView(TableView):
    def replay(self, id: UUID, number: int | None) -> Replay:
        if number is None:
            return TableReplay(self.table(id), present=(0, 1))
        return SimulationReplay(find_simulation(id, viewer_of(self.request)), number)


class TableFrames(ReplayView):
    @extend_schema(
        summary="List a game's positions",
        operation_id="tables_frames_list",
        responses=schema.FrameIndexSerializer,
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(self.replay(id, None).index())


@rate_limit("previews")
class SimulationFrames(ReplayView):
    @extend_schema(
        summary="List a simulated game's positions",
        operation_id="simulations_games_frames_list",
        responses=schema.FrameIndexSerializer,
    )
    def get(self, request: Request, id: UUID, number: int) -> Response:
        return Response(self.replay(id, number).index())


@rate_limit("previews")
class Frame(ReplayView):
    @extend_schema(summary="Read one position of a game", responses=schema.FrameSerializer)
    def get(self, request: Request, id: UUID, frame: int, number: int | None = None) -> Response:
        """Frames count from 0. A simulated game shows both hands.

        Until a game with both seats is over, only the hand of the seat now being asked is shown.
        """
        return Response(with_addresses(request, self.replay(id, number).frame(frame)))


@rate_limit("tables", "POST")
class TakeOver(ReplayView):
    @extend_schema(
        summary="Play on from a position",
        request=schema.TakeOverSerializer,
        responses={201: schema.TableSerializer},
        examples=[request_example("Against the bot", {"seat": 0, "opponent": "default"})],
    )
    def post(
        self, request: Request, id: UUID, frame: int, number: int | None = None
    ) -> HttpResponse:
        """It makes a new table. The frame's `take_over` lists the choices."""
        replay = self.replay(id, number)
        seating = read_body(request, schema.TakeOverSerializer)
        return self.started(take_over(replay, frame, viewer_of(request), **seating))


@rate_limit("previews")
class FrameScenario(ReplayView, FileView):
    @extend_schema(
        summary="Save a position as a judge scenario",
        responses=file_answers(YAML),
        examples=[
            OpenApiExample(
                "A small position",
                {"turn": 3, "A": {"hand": ["Sardine"], "play": ["2 Kelp"]}},
                media_type=YAML,
                response_only=True,
            )
        ],
    )
    def get(
        self, request: Request, id: UUID, frame: int, number: int | None = None
    ) -> HttpResponse:
        """What the frame hides, the scenario leaves out."""
        return scenario_file(self.replay(id, number), frame)
