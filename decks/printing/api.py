from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from decks.api.negotiation import WhateverIsAccepted
from decks.api.parsers import DECKLIST_BODY, DecklistParser, posted_deck
from decks.printing.download import LEGAL_HEADER, sheets_response
from decks.printing.sheets.paper import DEFAULT_PAPER, PAPERS
from decks.sources import visible_deck

_PARAMETERS = [
    OpenApiParameter("game", str),
    OpenApiParameter("release", str),
    OpenApiParameter("paper", str, enum=list(PAPERS), default=DEFAULT_PAPER),
    OpenApiParameter(
        LEGAL_HEADER,
        bool,
        OpenApiParameter.HEADER,
        description="An illegal deck still prints, with a warning in the sheets' margins.",
        response=[200],
    ),
]
_SHEETS = {(200, "application/pdf"): OpenApiTypes.BINARY}


class ListProxies(APIView):
    content_negotiation_class = WhateverIsAccepted
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="proxies_create",
        summary="Print a decklist",
        tags=["proxies"],
        parameters=_PARAMETERS,
        request=DECKLIST_BODY,
        responses=_SHEETS,
    )
    def post(self, request: Request) -> HttpResponse:
        """Proxy sheets for the decklist in the body. It needs no token and saves nothing."""
        return sheets_response(request, posted_deck(request))


class DeckProxies(APIView):
    content_negotiation_class = WhateverIsAccepted

    @extend_schema(
        operation_id="decks_proxies_retrieve",
        summary="Print a starter or a saved deck",
        tags=["proxies"],
        parameters=_PARAMETERS,
        responses=_SHEETS,
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Proxy sheets, nine cards to a page, with the Alien Deckend last."""
        return sheets_response(request, visible_deck(request, slug))
