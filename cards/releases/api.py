"""Listing, publishing and comparing releases."""

from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import list_releases, release_named
from cards.releases import schema
from cards.releases.as_json import changes_json, release_json
from cards.releases.changelog import Changelog
from cards.releases.comparison import compare_releases
from cards.releases.markdown import changelog_markdown
from cards.releases.publishing import Publication, choose_default, publish
from cards.web.access import IsDesignerOrReadOnly
from cards.web.addresses import absolute_url, game_query
from cards.web.api import read_body
from cards.web.openapi import GAME
from cards.web.shapes import JSONRenderer
from engine.core.errors import InputError

MARKDOWN = "text/markdown"


@extend_schema(parameters=[GAME])
class ReleaseList(APIView):
    permission_classes = [IsDesignerOrReadOnly]

    @extend_schema(
        summary="List the releases",
        responses=schema.ReleaseSerializer(many=True),
        examples=[schema.RELEASE_EXAMPLE],
    )
    def get(self, request: Request) -> Response:
        """Newest first, and the draft last."""
        return Response([release_json(r) for r in list_releases(request.GET.get("game"))])

    @extend_schema(
        summary="Publish the draft",
        request=schema.PublicationSerializer,
        responses={201: schema.ReleaseSerializer},
        examples=[schema.PUBLICATION_EXAMPLE, schema.RELEASE_EXAMPLE],
    )
    def post(self, request: Request) -> Response:
        """For designers. The release never changes afterwards."""
        publication = Publication(**read_body(request, schema.PublicationSerializer))
        release = publish(request.GET.get("game"), publication, request.user)
        path = reverse("api-release-detail", args=[release.name]) + game_query(release.game)
        address = absolute_url(request, path)
        return Response(release_json(release), 201, headers={"Location": address})


@extend_schema(parameters=[GAME], responses=schema.ReleaseSerializer)
class ReleaseDetail(APIView):
    permission_classes = [IsDesignerOrReadOnly]

    @extend_schema(summary="Read a release", examples=[schema.RELEASE_EXAMPLE])
    def get(self, request: Request, name: str) -> Response:
        return Response(release_json(release_named(name, list_releases(request.GET.get("game")))))

    @extend_schema(
        summary="Choose the default release",
        request=schema.DefaultChoiceSerializer,
        examples=[schema.DEFAULT_EXAMPLE, schema.RELEASE_EXAMPLE],
    )
    def patch(self, request: Request, name: str) -> Response:
        """For designers. Nothing else about a release can be changed."""
        read_body(request, schema.DefaultChoiceSerializer)
        return Response(release_json(choose_default(request.GET.get("game"), name)))


class MarkdownAccepted(JSONRenderer):
    """Lets `Accept: text/markdown` through to the view, which writes that answer itself."""

    media_type = MARKDOWN


class ReleaseChanges(APIView):
    renderer_classes = [JSONRenderer, MarkdownAccepted]

    @extend_schema(
        summary="Compare two releases",
        parameters=[schema.FROM, schema.FORMAT, GAME],
        responses={
            (200, "application/json"): schema.ReleaseChangesSerializer,
            (200, MARKDOWN): str,
        },
        examples=[schema.CHANGES_EXAMPLE],
    )
    def get(self, request: Request, name: str) -> HttpResponse:
        """Either may be `draft`. With `format=markdown`, only the changelog for a chat."""
        releases = list_releases(request.GET.get("game"))
        changelog = Changelog(compare_releases(releases, name, request.GET.get("from", "")))
        if _wants_markdown(request):
            return HttpResponse(changelog_markdown(changelog), f"{MARKDOWN}; charset=utf-8")
        return Response(changes_json(changelog))


def _wants_markdown(request: Request) -> bool:
    kind = request.GET.get("format", "")
    if kind not in ("", "json", "markdown"):
        raise InputError("invalid_request", "format must be json or markdown.")
    return kind == "markdown" or request.accepted_renderer.media_type == MARKDOWN
