"""The API of tables and replays. The play pages' scripts call it too, with their session."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.plugins.registry import find_game
from cards.pools.lookup import release_for
from cards.web.addresses import absolute_url
from cards.web.downloads import FileView, attachment
from cards.web.forms import Body, checked, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, RELEASE, file_answers, request_example
from cards.web.paging import Page, page_response
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from decks.library.loading import requested_decks
from decks.play import playing, serializers
from decks.play.hotseat import cover_hands, seats_present
from decks.play.interface import TABLES
from decks.play.models import Table
from decks.play.printed_cards import IMAGES, PrintedCards
from decks.play.replays import Replay, find_replay
from decks.play.responses import Frame, FrameIndex, ListedTable, TableHint, TableState
from decks.play.starting import rematch, start_from_scenario, start_table, take_over
from decks.play.storage import find_table, own_tables
from decks.viewers import GUEST_KEY, viewer_of
from engine.core.errors import NotFoundError

YAML = "application/yaml"


def _is_from_page(request: HttpRequest) -> bool:
    """Whether a request has no token, and either a session or the pages' `seated` parameter."""
    if request.headers.get("Authorization", "").lower().startswith(("token ", "bearer ")):
        return False
    # A page has no session at a table that was started over the API without a token.
    return "seated" in request.GET or request.user.is_authenticated or GUEST_KEY in request.session


class TableView(APIView):
    # Unlike the rest of the API, these routes take a browser's session, a user's or a guest's.

    is_from_page = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.is_from_page = _is_from_page(request)
        if not self.is_from_page:
            return super().dispatch(request, *args, **kwargs)
        self.authentication_classes = [*self.authentication_classes, SessionAuthentication]
        # SessionAuthentication alone would check no guest's CSRF token.
        return never_cache(csrf_protect(super().dispatch))(request, *args, **kwargs)

    def handle_exception(self, error: Exception) -> Response:
        is_page_post = self.is_from_page and self.request.method == "POST"
        if isinstance(error, NotFoundError) and is_page_post and self.request.user.is_anonymous:
            error.message += " If your sign-in has ended, sign in again in another tab."
        return super().handle_exception(error)

    def table(self, id: UUID) -> Table:
        return find_table(id, viewer_of(self.request))

    def replay(self, id: UUID, number: int | None) -> Replay:
        return find_replay(id, number, viewer_of(self.request), self.seats_present())

    def seats_present(self) -> list[int]:
        """Return the seats whose hands may be sent. A program with both seats plays them both."""
        return seats_present(self.request) if self.is_from_page else [0, 1]

    def with_image_urls(self, cards: PrintedCards) -> PrintedCards:
        # A page loads only from its own host, which need not be the site's public address.
        base = "" if self.is_from_page else absolute_url(self.request, "/").removesuffix("/")
        return {
            slug: card | {name: card[name] and base + card[name] for name in IMAGES}
            for slug, card in cards.items()
        }

    def respond(self, table: TableState, status: int = 200) -> Response:
        table = cover_hands(table, self.seats_present())
        url, cards = absolute_url(self.request, table["url"]), self.with_image_urls(table["cards"])
        headers = {"Location": url} if status == 201 else None
        return Response(table | {"url": url, "cards": cards}, status, headers=headers)

    def move(self, id: UUID, make: Callable[..., TableState], body: type[Body]) -> Response:
        return self.respond(make(self.table(id), **read_body(self.request, body)))

    def started(self, table: Table) -> Response:
        return self.respond(playing.show(table), 201)


@rate_limit("tables", "POST")
class Tables(TableView):
    @extend_schema(
        summary="List your tables",
        operation_id="tables_list",
        parameters=[GAME, PAGE, PAGE_SIZE],
        responses=shape(Page[ListedTable]),
    )
    def get(self, request: Request) -> Response:
        """Lists the tables of one game, the last played first. Without a token there are none."""
        game = find_game(request.query_params.get("game"))
        TABLES.of(game)
        tables = own_tables(viewer_of(request), game.slug)
        return page_response(
            request,
            tables,
            lambda page: msgspec.convert(page, list[ListedTable], from_attributes=True),
        )

    @extend_schema(
        summary="Start a game",
        parameters=[GAME, RELEASE],
        request=serializers.NewTableSerializer,
        responses={201: shape(TableState)},
        examples=serializers.NEW_TABLE_EXAMPLES,
    )
    def post(self, request: Request) -> Response:
        """Starting a game needs no token. With one, the table is yours alone."""
        release = release_for(request)
        TABLES.of(release.pool.game)
        fields, author = read_body(request, serializers.NewTableSerializer), viewer_of(request)
        if "scenario" in fields:
            seating = {"opponent": fields["opponent"], "seat": fields["seat"]}
            return self.started(start_from_scenario(fields["scenario"], release, author, **seating))
        decks = requested_decks(request, fields.pop("decks"))
        return self.started(start_table(decks, author, **fields))


class TableDetail(TableView):
    @extend_schema(summary="Read a table", responses=shape(TableState))
    def get(self, request: Request, id: UUID) -> Response:
        return self.respond(playing.show(self.table(id)))

    @extend_schema(summary="Delete a table", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        self.table(id).delete()
        return Response(status=204)


class TableAnswers(TableView):
    @extend_schema(
        summary="Answer the pending decision",
        request=serializers.TableAnswerSerializer,
        responses=shape(TableState),
        examples=[request_example("Keep the opening hand", {"step": 0, "option": "done"})],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The opponent then plays, up to your next decision."""
        return self.move(id, playing.answer, serializers.TableAnswerSerializer)


class TableUndo(TableView):
    @extend_schema(
        summary="Take back your last answer",
        request=serializers.TableStepSerializer,
        responses=shape(TableState),
        examples=[request_example("After one answer", {"step": 1})],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A finished payment goes back with its play. `step` still rises."""
        return self.move(id, playing.undo, serializers.TableStepSerializer)


class TableConcede(TableView):
    @extend_schema(
        summary="Concede",
        request=serializers.TableStepSerializer,
        responses=shape(TableState),
        examples=[request_example("At once", {"step": 0})],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """With both seats yours, the one being asked concedes."""
        return self.move(id, playing.concede, serializers.TableStepSerializer)


@rate_limit("previews")
class TableHints(TableView):
    @extend_schema(summary="Ask the expert for a hint", responses=shape(TableHint))
    def get(self, request: Request, id: UUID) -> Response:
        """The bot sees only what you see, and changes nothing."""
        table, step = self.table(id), None
        if self.is_from_page and "step" in request.query_params:
            # In a stale tab, the hint could by now be for the other seat.
            asked = {"step": request.query_params["step"]}
            step = checked(serializers.TableStepSerializer(data=asked))["step"]
        return Response(playing.hint(table, step))


@rate_limit("tables", "POST")
class TableRematch(TableView):
    @extend_schema(
        summary="Start again on the same seed",
        request=serializers.RematchSerializer,
        responses={201: shape(TableState)},
        examples=[request_example("With today's draft", {"release": "draft"})],
    )
    def post(self, request: Request, id: UUID) -> Response:
        table = self.table(id)
        name = read_body(request, serializers.RematchSerializer).get("release")
        return self.started(rematch(table, viewer_of(request), name))


class TableFrames(TableView):
    @extend_schema(
        summary="List a game's positions",
        operation_id="tables_frames_list",
        responses=shape(FrameIndex),
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(self.replay(id, None).index())


@rate_limit("previews")
class SimulationFrames(TableView):
    @extend_schema(
        summary="List a simulated game's positions",
        operation_id="simulations_games_frames_list",
        responses=shape(FrameIndex),
    )
    def get(self, request: Request, id: UUID, number: int) -> Response:
        return Response(self.replay(id, number).index())


@rate_limit("previews")
class FrameDetail(TableView):
    @extend_schema(summary="Read one position of a game", responses=shape(Frame))
    def get(self, request: Request, id: UUID, frame: int, number: int | None = None) -> Response:
        """Frames count from 0. A simulated game shows both hands.

        Until a game with both seats is over, only the hand of the seat now being asked is shown.
        """
        shown = self.replay(id, number).frame(frame)
        return Response(shown | {"cards": self.with_image_urls(shown["cards"])})


@rate_limit("tables", "POST")
class TakeOver(TableView):
    @extend_schema(
        summary="Play on from a position",
        request=serializers.TakeOverSerializer,
        responses={201: shape(TableState)},
        examples=[request_example("Against the bot", {"seat": 0, "opponent": "default"})],
    )
    def post(self, request: Request, id: UUID, frame: int, number: int | None = None) -> Response:
        """Makes a new table. The frame's `take_over` lists the choices."""
        replay = self.replay(id, number)
        seating = read_body(request, serializers.TakeOverSerializer)
        return self.started(take_over(replay, frame, viewer_of(request), **seating))


@rate_limit("previews")
class FrameScenario(TableView, FileView):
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
        text = self.replay(id, number).scenario(frame)
        return attachment(text, f"position-{frame}.yaml", f"{YAML}; charset=utf-8")
