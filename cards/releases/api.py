"""The API routes that list, publish and compare releases."""

from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import list_releases, release_named
from cards.releases import schema
from cards.releases.changelog import changelog_markdown
from cards.releases.comparison import compare_releases
from cards.releases.publishing import Publication, choose_default, publish
from cards.web.access import IsDesignerOrReadOnly
from cards.web.addresses import absolute_url, game_query
from cards.web.forms import read_body
from cards.web.openapi import GAME, request_example
from cards.web.shapes import JSONRenderer, shape
from engine.core.errors import InputError

MARKDOWN = "text/markdown"
_FROM = OpenApiParameter(
    "from", str, description="By default, the release that players had before this one."
)
_FORMAT = OpenApiParameter("format", str, enum=["json", "markdown"], default="json")


@extend_schema(parameters=[GAME])
class ReleaseList(APIView):
    permission_classes = [IsDesignerOrReadOnly]

    @extend_schema(
        operation_id="releases_list",
        summary="List the releases",
        responses=shape(list[schema.Release]),
    )
    def get(self, request: Request) -> Response:
        """Newest first, and the draft last."""
        return Response([schema.Release.of(r) for r in list_releases(request.GET.get("game"))])

    @extend_schema(
        summary="Publish the draft",
        request=schema.PublicationSerializer,
        responses={201: shape(schema.CheckedRelease)},
        examples=[request_example("With notes", {"name": "0.57", "notes": "Seals hit harder."})],
    )
    def post(self, request: Request) -> Response:
        """For designers. The release never changes afterwards."""
        publication = Publication(**read_body(request, schema.PublicationSerializer))
        release = publish(request.GET.get("game"), publication, request.user)
        path = reverse("api-release-detail", args=[release.name]) + game_query(release.game)
        address = absolute_url(request, path)
        return Response(schema.CheckedRelease.of(release), 201, headers={"Location": address})


@extend_schema(parameters=[GAME], responses=shape(schema.CheckedRelease))
class ReleaseDetail(APIView):
    permission_classes = [IsDesignerOrReadOnly]

    @extend_schema(summary="Read a release")
    def get(self, request: Request, name: str) -> Response:
        releases = list_releases(request.GET.get("game"))
        return Response(schema.CheckedRelease.of(release_named(name, releases)))

    @extend_schema(
        summary="Choose the default release",
        request=schema.DefaultChoiceSerializer,
        examples=[request_example("Make it the default", {"default": True})],
    )
    def patch(self, request: Request, name: str) -> Response:
        """For designers. Nothing else about a release can be changed."""
        read_body(request, schema.DefaultChoiceSerializer)
        return Response(schema.CheckedRelease.of(choose_default(request.GET.get("game"), name)))


class MarkdownAccepted(JSONRenderer):
    """Lets `Accept: text/markdown` through to the view, which writes that answer itself."""

    media_type = MARKDOWN


class ReleaseChanges(APIView):
    renderer_classes = [JSONRenderer, MarkdownAccepted]

    @extend_schema(
        summary="Compare two releases",
        parameters=[_FROM, _FORMAT, GAME],
        responses={
            (200, "application/json"): shape(schema.ReleaseChanges),
            (200, MARKDOWN): str,
        },
    )
    def get(self, request: Request, name: str) -> HttpResponse:
        """Either may be `draft`. With `format=markdown`, only the changelog for a chat."""
        releases = list_releases(request.GET.get("game"))
        comparison = compare_releases(releases, name, request.GET.get("from", ""))
        wanted = request.GET.get("format", "")
        if wanted not in ("", "json", "markdown"):
            raise InputError("invalid_request", "format must be json or markdown.")
        if wanted == "markdown" or request.accepted_renderer.media_type == MARKDOWN:
            return HttpResponse(changelog_markdown(comparison), f"{MARKDOWN}; charset=utf-8")
        return Response(schema.ReleaseChanges.of(comparison))
