"""Decklists in and out."""

import msgspec
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api.answering import FileView
from cards.api.describing import Serializer, file_answers
from cards.api.parameters import GAME, RELEASE
from decks.api.deck_schema import VerdictSerializer
from decks.api.parameters import ENCODING, FORMAT, PICTURE_REACH, REVISION, SLUG
from decks.api.parsers import DECKLIST_BODY, DecklistParser, posted_deck
from decks.lists.decklist import KIND_WORDS
from decks.lists.exports.downloads import deck_download, export_deck, export_own_decks
from decks.lists.exports.formats import FORMATS

FILES = file_answers(*(one.media_type for one in FORMATS.values()))
FIVE_SEALS = OpenApiExample(
    "A fifth Seal",
    "65 Kelp\n5 Seal\n3 Breeding Program",
    media_type="text/plain",
    request_only=True,
)
AS_CSV = OpenApiExample(
    "CSV",
    "Count,Name,Zone,Deck\r\n66,Kelp,main,Colony\r\n4,Seal,main,Colony\r\n",
    media_type="text/csv",
    response_only=True,
)


class ReadLineSerializer(Serializer):
    line = serializers.IntegerField(allow_null=True, help_text="Null for a part of XML or JSON.")
    text = serializers.CharField(allow_blank=True)
    kind = serializers.CharField(help_text=f"One of: {', '.join(KIND_WORDS)}.")
    meaning = serializers.CharField()


class ListVerdictSerializer(VerdictSerializer):
    lines = ReadLineSerializer(many=True, help_text="What each line of the list was taken as.")


class Validation(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="decks_validate",
        summary="Check a decklist",
        parameters=[GAME, RELEASE, ENCODING],
        request=DECKLIST_BODY,
        examples=[FIVE_SEALS],
        responses=ListVerdictSerializer,
    )
    def post(self, request: Request) -> Response:
        """The body is text, CSV, XLSX, JSON, .cod, .dek or .o8d, under any content type.

        The status is 200 whether the deck is legal or not. It needs no token.
        """
        deck = posted_deck(request)
        lines = msgspec.to_builtins(deck.decklist.account)
        return Response(deck.verdict.to_json() | {"lines": lines})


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
