from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from cards.web.api import FileView
from cards.web.rates import rate_limit
from decks.library.loading import LoadedDeck, visible_deck
from decks.library.parameters import ENCODING, REVISION, SCOPE
from decks.library.parsers import DECKLIST_BODY, DecklistParser, posted_deck
from decks.printing import schema
from decks.printing.as_json import plan_json, record_json
from decks.printing.download import preview_response, sheets_response
from decks.printing.job import Plan
from decks.printing.order import Order
from decks.printing.records import forget_record, last_printed
from decks.printing.requests import (
    requested_order,
    requested_page,
    requested_plan,
    require_printing,
)
from engine.core.errors import NotFoundError


class PrintView(FileView):
    parser_classes = [DecklistParser]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        require_printing(request)


@rate_limit("downloads")
class Proxies(PrintView):
    @extend_schema(
        operation_id="proxies_retrieve",
        summary="Print several decks, a search or a release",
        parameters=[*schema.SUBJECTS, *schema.PRINT_OPTIONS, *schema.HEADERS],
        responses=schema.SHEETS,
    )
    def get(self, request: Request) -> HttpResponse:
        """Each of several decks gets an owner's mark on its cards."""
        return sheets_response(_plan(request))

    @extend_schema(
        operation_id="proxies_create",
        summary="Print a decklist",
        parameters=[schema.DECKS, ENCODING, *schema.PRINT_OPTIONS, *schema.HEADERS],
        request=DECKLIST_BODY,
        responses=schema.SHEETS,
    )
    def post(self, request: Request) -> HttpResponse:
        """The kit for the decklist in the body. It needs no token and saves nothing."""
        return sheets_response(_plan(request, posted_deck(request)))


@rate_limit("downloads")
class DeckProxies(PrintView):
    @extend_schema(
        operation_id="decks_proxies_retrieve",
        summary="Print a starter or a saved deck",
        parameters=[REVISION, schema.DECKS, *schema.PRINT_OPTIONS, *schema.HEADERS],
        responses=schema.SHEETS,
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Its cards, and the markers, tokens and counters that it needs at the table."""
        return sheets_response(_plan(request, visible_deck(request, slug)))


@rate_limit("previews")
class PrintPlan(PrintView):
    @extend_schema(
        operation_id="proxies_plan_retrieve",
        summary="Count the sheets and list what is on them",
        parameters=[*schema.SUBJECTS, *schema.PRINT_OPTIONS],
        responses=schema.PrintPlanSerializer,
        examples=[schema.PLAN_EXAMPLE],
    )
    def get(self, request: Request) -> Response:
        """It makes no PDF. With `since`, it also says what to take out and put in."""
        return Response(plan_json(_plan(request)))

    @extend_schema(
        operation_id="proxies_plan_create",
        summary="Count the sheets of a decklist",
        parameters=[schema.DECKS, ENCODING, *schema.PRINT_OPTIONS],
        request=DECKLIST_BODY,
        responses=schema.PrintPlanSerializer,
        examples=[schema.PLAN_EXAMPLE],
    )
    def post(self, request: Request) -> Response:
        """For the decklist in the body. It needs no token and saves nothing."""
        return Response(plan_json(_plan(request, posted_deck(request))))


@rate_limit("previews")
class PrintPreview(PrintView):
    @extend_schema(
        operation_id="proxies_preview_retrieve",
        summary="Preview one page",
        parameters=[*schema.SUBJECTS, schema.PAGE, *schema.PRINT_OPTIONS],
        responses=schema.PREVIEW,
    )
    def get(self, request: Request) -> HttpResponse:
        """A picture of a page of the PDF that the same query gives."""
        plan = _plan(request)
        return preview_response(plan, requested_page(request, plan))


@rate_limit("saves", "PUT")
class Printed(PrintView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="decks_printed_retrieve",
        summary="When you last marked a deck as printed",
        parameters=SCOPE,
        responses=schema.PrintRecordSerializer,
        examples=[schema.RECORD_EXAMPLE],
    )
    def get(self, request: Request, slug: str) -> Response:
        """404 with `never_printed` if you have not. Each user has their own record."""
        return _record_response(requested_order(request, visible_deck(request, slug)))

    @extend_schema(
        operation_id="decks_printed_update",
        summary="Mark a deck as printed",
        parameters=[schema.SEEN, *schema.PRINT_OPTIONS],
        request=None,
        responses=schema.PrintRecordSerializer,
        examples=[schema.RECORD_EXAMPLE],
    )
    def put(self, request: Request, slug: str) -> Response:
        """Send the query that you printed with. `since=@printed` then starts from here."""
        plan = _plan(request, visible_deck(request, slug))
        plan.mark_printed(request.GET.get("seen", ""))
        return _record_response(plan.order)

    @extend_schema(
        operation_id="decks_printed_destroy",
        summary="Forget that you printed a deck",
        parameters=SCOPE,
        responses={204: None},
    )
    def delete(self, request: Request, slug: str) -> Response:
        """The deck itself is untouched."""
        order = requested_order(request, visible_deck(request, slug))
        forget_record(order, order.decks[0])
        return Response(status=204)


def _plan(request: Request, first: LoadedDeck | None = None) -> Plan:
    return requested_plan(request, requested_order(request, first))


def _record_response(order: Order) -> Response:
    ordered = order.decks[0]
    if record := last_printed(order, ordered):
        return Response(record_json(record))
    raise NotFoundError("never_printed", f"You have not marked {ordered.deck.name} as printed.")
