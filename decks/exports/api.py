"""The API routes that convert decklists and download decks."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from cards.web.downloads import FileView
from cards.web.openapi import GAME, RELEASE, file_answers
from cards.web.rates import rate_limit
from decks.exports.formats import DEFAULT_FORMAT, FORMATS
from decks.exports.views import deck_download, export_deck, export_own_decks
from decks.library.parameters import (
    DECKLIST_BODY,
    ENCODING,
    FIVE_SEALS,
    REVISION,
    SLUG,
    DecklistParser,
    posted_deck,
)
from decks.online.api import PICTURE_REACH

FORMAT = OpenApiParameter("format", str, enum=list(FORMATS), default=DEFAULT_FORMAT)
FILES = file_answers(*(one.media_type for one in FORMATS.values()))
AS_CSV = OpenApiExample(
    "CSV",
    "Count,Name,Zone,Deck\r\n66,Kelp,main,Colony\r\n4,Seal,main,Colony\r\n",
    media_type="text/csv",
    response_only=True,
)


@rate_limit("previews")
class Conversion(FileView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="decks_convert",
        summary="Write a decklist in another format",
        parameters=[GAME, RELEASE, ENCODING, FORMAT, PICTURE_REACH],
        request=DECKLIST_BODY,
        examples=[FIVE_SEALS, AS_CSV],
        responses=FILES,
    )
    def post(self, request: Request) -> HttpResponse:
        """It takes what validation takes, needs no token and saves nothing."""
        return deck_download(request, posted_deck(request))


@rate_limit("previews")
class DeckExport(FileView):
    @extend_schema(
        operation_id="decks_export",
        summary="Download a deck",
        parameters=[SLUG, GAME, RELEASE, REVISION, FORMAT, PICTURE_REACH],
        examples=[AS_CSV],
        responses=FILES,
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The order is fixed, and the file reads back as the same deck, except for `tts`.

        That is a saved object for Tabletop Simulator. It points at pictures on this site,
        which every player must be able to reach.
        """
        return export_deck(request, slug)


@rate_limit("downloads")
class OwnDecksExport(FileView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="decks_export_all",
        summary="Download all of your decks",
        parameters=[
            GAME,
            RELEASE,
            OpenApiParameter(
                "format",
                str,
                enum=list(FORMATS),
                description="Without it, both text and JSON.",
                examples=[OpenApiExample("For Cockatrice", "cod")],
            ),
            PICTURE_REACH,
        ],
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> HttpResponse:
        """A ZIP file with a folder for each format, and `index.csv`, which lists the decks."""
        return export_own_decks(request)
