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
from cards.files.importing.request import PREFER, REPEATED_OPTIONS, SIDES, SWITCHES, posted_import
from cards.files.importing.shapes import ImportReport
from cards.pools.lookup import open_release
from cards.web.access import IsDesigner
from cards.web.downloads import FileView
from cards.web.forms import Body, read_body
from cards.web.openapi import GAME, RELEASE_NAME, file_answers, words
from cards.web.rates import rate_limit
from cards.web.shapes import shape


class ImportSerializer(Body):
    file = s.ListField(
        child=s.FileField(allow_empty_file=True), help_text="In order: later files lie on top."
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
        asked = posted_import(request, options)
        if "preview" not in options:
            return Response(preview_import(asked))
        reason = options.get("reason", "")
        return Response(apply_import(asked, request.user, reason, options["preview"]))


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
