"""The routes of a table."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.plugins.registry import find_game
from cards.pools.lookup import release_for
from cards.web.addresses import absolute_url
from cards.web.api import json_response, page_response, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, RELEASE, request_example
from cards.web.rates import rate_limit
from decks.library.loading import requested_decks
from decks.play import playing, schema
from decks.play.finding import delete_table, find_table, own_tables
from decks.play.interface import TABLES
from decks.play.models import Table
from decks.play.printed import IMAGES
from decks.play.starting import rematch, start_from_scenario, start_table
from decks.viewers import viewer_of

Json = dict[str, Any]


def with_addresses(request: HttpRequest, body: Json) -> Json:
    base = absolute_url(request, "/").removesuffix("/")
    cards = {
        slug: card | {name: card[name] and base + card[name] for name in IMAGES}
        for slug, card in body["cards"].items()
    }
    return body | {"cards": cards}


class TableView(APIView):
    def table(self, id: UUID) -> Table:
        return find_table(id, viewer_of(self.request))

    def respond(self, table: Json, status: int = 200) -> HttpResponse:
        url = absolute_url(self.request, reverse("api-table-detail", args=[table["id"]]))
        body = {"id": table["id"], "url": url} | with_addresses(self.request, table)
        response = json_response(body, status)
        if status == 201:
            response["Location"] = url
        return response

    def started(self, table: Table) -> HttpResponse:
        return self.respond(playing.show(table), 201)


@rate_limit("tables", "POST")
class Tables(TableView):
    @extend_schema(
        summary="List your tables",
        operation_id="tables_list",
        parameters=[GAME, PAGE, PAGE_SIZE],
        responses=schema.TablePageSerializer,
    )
    def get(self, request: Request) -> Response:
        """Of one game, the last played first. Without a token there are none."""
        game = find_game(request.query_params.get("game"))
        TABLES.of(game)
        tables = own_tables(viewer_of(request), game.slug)
        return page_response(
            request, tables, lambda page: schema.ListedTableSerializer(page, many=True).data
        )

    @extend_schema(
        summary="Start a game",
        parameters=[GAME, RELEASE],
        request=schema.NewTableSerializer,
        responses={201: schema.TableSerializer},
        examples=schema.NEW_TABLE_EXAMPLES,
    )
    def post(self, request: Request) -> HttpResponse:
        """It needs no token. With one, the table is yours alone."""
        release = release_for(request)
        TABLES.of(release.pool.game)
        fields, author = read_body(request, schema.NewTableSerializer), viewer_of(request)
        if "scenario" in fields:
            seating = {"opponent": fields["opponent"], "seat": fields["seat"]}
            return self.started(start_from_scenario(fields["scenario"], release, author, **seating))
        decks = requested_decks(request, fields.pop("decks"))
        return self.started(start_table(decks, author, **fields))


class TableDetail(TableView):
    @extend_schema(summary="Read a table", responses=schema.TableSerializer)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        return self.respond(playing.show(self.table(id)))

    @extend_schema(summary="Delete a table", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        delete_table(self.table(id))
        return Response(status=204)


class TableAnswers(TableView):
    @extend_schema(
        summary="Answer the pending decision",
        request=schema.TableAnswerSerializer,
        responses=schema.TableSerializer,
        examples=[request_example("Keep the opening hand", {"step": 0, "option": "done"})],
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """The opponent then plays, up to your next decision."""
        table = self.table(id)
        return self.respond(
            playing.answer(table, **read_body(request, schema.TableAnswerSerializer))
        )


class TableUndo(TableView):
    @extend_schema(
        summary="Take back your last answer",
        request=schema.TableStepSerializer,
        responses=schema.TableSerializer,
        examples=[request_example("After one answer", {"step": 1})],
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """A finished payment goes back with its play. `step` still rises."""
        table = self.table(id)
        return self.respond(playing.undo(table, **read_body(request, schema.TableStepSerializer)))


class TableConcede(TableView):
    @extend_schema(
        summary="Concede",
        request=schema.TableStepSerializer,
        responses=schema.TableSerializer,
        examples=[request_example("At once", {"step": 0})],
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """With both seats yours, the one being asked concedes."""
        table = self.table(id)
        return self.respond(
            playing.concede(table, **read_body(request, schema.TableStepSerializer))
        )


@rate_limit("previews")
class TableHint(TableView):
    @extend_schema(summary="Ask the bot for a hint", responses=schema.TableHintSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """It sees only what you see, and changes nothing."""
        return Response(playing.hint(self.table(id)))


@rate_limit("tables", "POST")
class TableRematch(TableView):
    @extend_schema(
        summary="Start again on the same seed",
        request=schema.RematchSerializer,
        responses={201: schema.TableSerializer},
        examples=[request_example("With today's draft", {"release": "draft"})],
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        table = self.table(id)
        name = read_body(request, schema.RematchSerializer).get("release")
        return self.started(rematch(table, viewer_of(request), name))
