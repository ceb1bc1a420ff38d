"""The API's routes for printing, and their parameters."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from cards.web.downloads import FileView
from cards.web.openapi import file_answers
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from decks.library.loading import LoadedDeck, visible_deck
from decks.library.parameters import (
    DECKLIST_BODY,
    ENCODING,
    REVISION,
    SCOPE,
    DecklistParser,
    posted_deck,
)
from decks.printing.options import OPTIONS
from decks.printing.order import Order
from decks.printing.plan import Plan
from decks.printing.reprints import forget_record, last_printed
from decks.printing.requests import (
    LEGAL_HEADER,
    SHEETS_HEADER,
    preview_response,
    requested_order,
    requested_plan,
    require_printing,
    sheets_response,
)
from decks.printing.shapes import PrintPlan, PrintRecord, plan_json, record_json
from decks.printing.sheets.paper import Option
from engine.core.errors import NotFoundError

_TYPES = {"flag": bool, "length": float, "number": int}


def _parameter(name: str, option: Option) -> OpenApiParameter:
    example = option.example
    return OpenApiParameter(
        name,
        _TYPES.get(option.kind, str),
        description=f"{option.help[0].upper()}{option.help[1:]}.",
        enum=list(option.choices) or None,
        many=option.kind == "several",
        examples=[OpenApiExample("None", ""), OpenApiExample("Some", example)] if example else None,
    )


PRINT_OPTIONS = [*SCOPE, *(_parameter(*named) for named in OPTIONS.items())]
DECKS = OpenApiParameter("deck", str, many=True, description="A further deck: SLUG or SLUG@N.")
SUBJECTS = [
    OpenApiParameter("deck", str, many=True, description="Each deck to print: SLUG or SLUG@N."),
    OpenApiParameter("q", str, description="Print what this search finds, in place of decks."),
    OpenApiParameter("all", bool, description="Print the whole release, in place of decks."),
]
PAGE = OpenApiParameter("page", int, default=1, description="A page of the PDF.")
SEEN = OpenApiParameter(
    "seen", str, description="The plan's `digest`. If the deck has changed since, it is a 409."
)
HEADERS = [
    OpenApiParameter(
        LEGAL_HEADER,
        bool,
        OpenApiParameter.HEADER,
        description="An illegal deck still prints, with a warning in the sheets' margins.",
        response=[200],
    ),
    OpenApiParameter(
        SHEETS_HEADER, int, OpenApiParameter.HEADER, description="Sheets of paper.", response=[200]
    ),
]
SHEETS = file_answers("application/pdf")
PREVIEW = file_answers("image/png")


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
        parameters=[*SUBJECTS, *PRINT_OPTIONS, *HEADERS],
        responses=SHEETS,
    )
    def get(self, request: Request) -> HttpResponse:
        """Return a PDF. Each of several decks gets an owner's mark on its cards."""
        return sheets_response(_plan(request))

    @extend_schema(
        operation_id="proxies_create",
        summary="Print a decklist",
        parameters=[DECKS, ENCODING, *PRINT_OPTIONS, *HEADERS],
        request=DECKLIST_BODY,
        responses=SHEETS,
    )
    def post(self, request: Request) -> HttpResponse:
        """Return the kit for the decklist in the body. It needs no token and saves nothing."""
        return sheets_response(_plan(request, posted_deck(request)))


@rate_limit("downloads")
class DeckProxies(PrintView):
    @extend_schema(
        operation_id="decks_proxies_retrieve",
        summary="Print a starter or a saved deck",
        parameters=[REVISION, DECKS, *PRINT_OPTIONS, *HEADERS],
        responses=SHEETS,
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Return a PDF of its cards, and the markers, tokens and counters that it needs."""
        return sheets_response(_plan(request, visible_deck(request, slug)))


@rate_limit("previews")
class ProxiesPlan(PrintView):
    @extend_schema(
        operation_id="proxies_plan_retrieve",
        summary="Count the sheets and list what is on them",
        parameters=[*SUBJECTS, *PRINT_OPTIONS],
        responses=shape(PrintPlan),
    )
    def get(self, request: Request) -> Response:
        """Return the plan, and no PDF. With `since`, it says what to take out and put in."""
        return Response(plan_json(_plan(request)))

    @extend_schema(
        operation_id="proxies_plan_create",
        summary="Count the sheets of a decklist",
        parameters=[DECKS, ENCODING, *PRINT_OPTIONS],
        request=DECKLIST_BODY,
        responses=shape(PrintPlan),
    )
    def post(self, request: Request) -> Response:
        """Return the plan for the decklist in the body. It needs no token and saves nothing."""
        return Response(plan_json(_plan(request, posted_deck(request))))


@rate_limit("previews")
class ProxiesPreview(PrintView):
    @extend_schema(
        operation_id="proxies_preview_retrieve",
        summary="Preview one page",
        parameters=[*SUBJECTS, PAGE, *PRINT_OPTIONS],
        responses=PREVIEW,
    )
    def get(self, request: Request) -> HttpResponse:
        """Return a picture of a page of the PDF that the same query gives."""
        return preview_response(request, _plan(request))


@rate_limit("saves", "PUT")
class Printed(PrintView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="decks_printed_retrieve",
        summary="When you last marked a deck as printed",
        parameters=SCOPE,
        responses=shape(PrintRecord),
    )
    def get(self, request: Request, slug: str) -> Response:
        """Return your own record of printing the deck, or 404 with `never_printed`."""
        return _record_response(requested_order(request, visible_deck(request, slug)))

    @extend_schema(
        operation_id="decks_printed_update",
        summary="Mark a deck as printed",
        parameters=[SEEN, *PRINT_OPTIONS],
        request=None,
        responses=shape(PrintRecord),
    )
    def put(self, request: Request, slug: str) -> Response:
        """Record the kit as printed.

        Send the query that you printed with. `since=@printed` then starts from here.
        """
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
        """Delete your record. The deck itself is untouched."""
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
