"""Importing and exporting over the API."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.files.exporting.downloads import export_download
from cards.files.exporting.files import CONTENT_TYPES
from cards.files.importing.outcome import apply_import, preview_import
from cards.files.importing.request import PREFER, REPEATED_OPTIONS, SIDES, SWITCHES
from cards.files.importing.uploads import posted_import
from cards.pools.lookup import open_release
from cards.web.access import IsDesigner
from cards.web.api import Body, FileView, read_body
from cards.web.openapi import GAME, RELEASE_NAME, Serializer, answer_example, file_answers, words
from cards.web.rates import rate_limit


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


def _objects(meaning: str) -> s.ListField:
    return s.ListField(child=s.DictField(), help_text=meaning)


class ImportReportSerializer(Serializer):
    preview = s.CharField(help_text="Send it back with the same files and options to apply them.")
    ready = s.BooleanField(
        help_text="No error, open conflict or unknown word that was not accepted."
    )
    applied = s.BooleanField()
    changes_draft = s.BooleanField()
    change = s.UUIDField(allow_null=True, help_text="The change that was made, to revert it by.")
    needs_baseline = s.BooleanField(help_text="The real list is not yet published as a baseline.")
    is_shown = s.BooleanField(help_text="The draft is this game's default release.")
    remembers = s.DictField(child=s.IntegerField(), help_text="New `columns` and `ids` to keep.")
    files = _objects("`name`, `layer`, `rows`, `columns`, `ignored_columns`")
    added = _objects("`slug`, `name`, `summary`")
    changed = _objects("`slug`, `name`, and `fields`, each with `kind`, `before` and `after`")
    unchanged = _objects("`slug`, `name`")
    removed = _objects("Cards that leave the draft: `slug`, `name`")
    format = _objects("Changes to the format, shaped like `fields`")
    unknown_yields = _objects("`word`, and where it first occurs")
    unknown_keywords = _objects("`word`, and where it first occurs")
    conflicts = _objects("Cells that both changed: `key`, `in_file`, `in_draft`, `choice`")
    kept = _objects("Cells that only the draft changed since the export, shaped like `conflicts`")
    near_misses = _objects("`name`, `candidates`, `decision`")
    contradictions = _objects("`slug`, `field`, `value`, `rulebook`, `lines`")
    hidden = _objects("`slug`, `field`, `value`, `layer`, `by`, `showing`")
    unplayable = _objects("Cards that would lack a value for play: `slug`, `name`, `missing`")
    lacking = _objects("What a complete list lacks: `slug`, `name`, `retired`")
    notices = words()
    guide = s.DictField(required=False, help_text="Of a reference guide: counts and `unplaced`.")

    def get_fields(self) -> dict[str, Any]:
        # As an attribute it would hide the serializer's own `errors`.
        return super().get_fields() | {
            "errors": _objects("`file`, `row`, `column`, `code`, `cause`")
        }


_DAMAGE = {
    "field": "damage",
    "label": "Damage",
    "kind": "changed",
    "before": {"value": 6, "text": "6", "source": "proposal"},
    "after": {"value": 7, "text": "7", "source": "edits"},
}
_COLUMNS = [
    {"header": "Name", "field": "name", "example": "Orca", "mapped": False},
    {"header": "Attack", "field": "damage", "example": "7", "mapped": False},
]
_EMPTY = (
    *("errors", "added", "unchanged", "removed", "format", "unknown_yields", "unknown_keywords"),
    *("near_misses", "contradictions", "hidden", "unplayable", "lacking", "notices"),
    *("conflicts", "kept"),
)
_PREVIEW = {
    "preview": "3f1c9a7be02d4c55a1b86e90",
    "ready": True,
    "applied": False,
    "changes_draft": True,
    "change": None,
    "is_shown": False,
    "needs_baseline": False,
    "remembers": {"columns": 0, "ids": 0},
    "files": [
        {"name": "a.csv", "layer": "edits", "rows": 1, "columns": _COLUMNS, "ignored_columns": []}
    ],
    "changed": [{"slug": "orca", "name": "Orca", "fields": [_DAMAGE]}],
} | {key: [] for key in _EMPTY}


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
        responses=ImportReportSerializer,
        examples=[answer_example("A preview", _PREVIEW)],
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
