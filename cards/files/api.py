"""The API routes that import card files and export releases."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.files.downloads import export_download
from cards.files.export import CONTENT_TYPES
from cards.files.importing.importer import apply_import, preview_import
from cards.files.importing.remembered_sheets import all_sheets, find_sheet, link_of
from cards.files.importing.request import (
    PREFER,
    REPEATED_OPTIONS,
    SHEET,
    SIDES,
    SWITCHES,
    ImportRequest,
    posted_files,
)
from cards.files.importing.shapes import ImportReport, ImportSheet, ImportSheets
from cards.pools.lookup import open_release
from cards.web.access import IsDesigner
from cards.web.downloads import FileView
from cards.web.forms import Body, read_body
from cards.web.openapi import GAME, RELEASE_NAME, file_answers, words
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from cards.web.visit import game_of


class ImportSerializer(Body):
    file = s.ListField(
        child=s.FileField(allow_empty_file=True),
        required=False,
        help_text="In order: later files lie on top.",
    )
    link = s.CharField(required=False, allow_blank=True, help_text="A link, in place of a file.")
    sheet = s.CharField(
        required=False, help_text=f"NAME: {SHEET}. Alone, it reads the sheet's link."
    )
    preview = s.CharField(required=False, help_text="The `preview` of an answer, to apply it.")
    reason = s.CharField(required=False, allow_blank=True, help_text="For the draft's log.")
    encoding = s.CharField(required=False, allow_blank=True)
    prefer = s.ChoiceField(SIDES, required=False, allow_blank=True, help_text=PREFER)

    def get_fields(self) -> dict[str, Any]:
        repeated = {
            name: words(required=False, help_text=f"{shape}: {meaning}")
            for name, (shape, meaning) in REPEATED_OPTIONS.items()
        }
        switches = {n: s.BooleanField(default=False, help_text=why) for n, why in SWITCHES.items()}
        return super().get_fields() | repeated | switches


@rate_limit("previews")
class Imports(APIView):
    permission_classes = [IsDesigner]
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="draft_import",
        summary="Preview card files, or apply a preview",
        description="Without `preview` nothing is written. If the draft, the files or the options "
        "have changed since that preview, the answer is 409.",
        parameters=[GAME],
        request=ImportSerializer,
        responses=shape(ImportReport),
    )
    def post(self, request: Request) -> Response:
        options = read_body(request, ImportSerializer)
        game, link = game_of(request), options.get("link", "")
        if "sheet" in options and not (link or request.FILES):
            link = link_of(game, options["sheet"])
        uploads, source = posted_files(request, link)
        asked = ImportRequest(game, uploads, options, source)
        if "preview" not in options:
            return Response(preview_import(asked))
        reason = options.get("reason", "")
        return Response(apply_import(asked, request.user, reason, options["preview"]))


class Sheets(APIView):
    permission_classes = [IsDesigner]

    @extend_schema(
        operation_id="draft_sheets_list",
        summary="List the remembered sheets",
        parameters=[GAME],
        responses=shape(ImportSheets),
    )
    def get(self, request: Request) -> Response:
        return Response(ImportSheets(list(map(ImportSheet.of, all_sheets(game_of(request))))))


class OneSheet(APIView):
    permission_classes = [IsDesigner]

    @extend_schema(
        operation_id="draft_sheets_forget",
        summary="Forget a sheet. Its cards stay as they are",
        parameters=[GAME],
        responses={204: None},
    )
    def delete(self, request: Request, name: str) -> Response:
        find_sheet(game_of(request), name).delete()
        return Response(status=204)


_KIND = OpenApiParameter(
    "kind", str, "path", enum=list(CONTENT_TYPES), examples=[OpenApiExample("A workbook", "xlsx")]
)


@rate_limit("downloads")
class Export(FileView):
    @extend_schema(
        operation_id="releases_export",
        summary="Download a release as a file that can be edited and imported",
        parameters=[RELEASE_NAME, _KIND, GAME],
        responses=file_answers(*CONTENT_TYPES.values()),
    )
    def get(self, request: Request, name: str, kind: str) -> HttpResponse:
        return export_download(open_release(request.query_params.get("game"), name), kind)
