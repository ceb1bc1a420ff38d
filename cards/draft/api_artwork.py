from io import BytesIO

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.draft.editing import service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit
from cards.faces.artwork import store_artwork
from cards.faces.images import image_path
from cards.models import DRAFT
from cards.pools.lookup import open_release
from cards.web.access import IsDesigner
from cards.web.addresses import absolute_url
from cards.web.design_pages import author_of, game_of
from cards.web.openapi import GAME, Serializer, answer_example
from cards.web.rates import rate_limit
from engine.core.errors import InputError


class ArtworkSerializer(Serializer):
    artwork = serializers.CharField(allow_null=True, help_text="The hash of the card's picture.")
    image_url = serializers.URLField(help_text="The card's face in the draft.")


_PARAMETERS = [
    GAME,
    OpenApiParameter("layer", str, default=DEFAULT_LAYER),
    OpenApiParameter("reason", str),
]


def _example(artwork: str | None) -> list[OpenApiExample]:
    url = "https://cards.example/faces/animalia/draft/orca.5d41402abc4b2a76b971.png"
    return [answer_example("Orca", {"artwork": artwork, "image_url": url})]


@rate_limit("previews", "PUT")
class CardArtwork(APIView):
    permission_classes = [IsDesigner]
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="draft_artwork_set",
        summary="Give a card a picture",
        parameters=_PARAMETERS,
        request={"image/*": OpenApiTypes.BINARY},
        responses=ArtworkSerializer,
        examples=_example("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"),
    )
    def put(self, request: Request, slug: str) -> Response:
        """The body is a PNG, JPEG, WebP, GIF, TIFF or BMP picture, or a form with one file."""
        open_release(game_of(request), DRAFT).card(slug)
        return _set_artwork(request, slug, _store_body(request))

    @extend_schema(
        operation_id="draft_artwork_remove",
        summary="Take a card's picture off",
        parameters=_PARAMETERS,
        responses={200: ArtworkSerializer},
        examples=_example(None),
    )
    def delete(self, request: Request, slug: str) -> Response:
        """The picture stays in the releases that have it."""
        return _set_artwork(request, slug, None)


def _store_body(request: Request) -> str:
    if not request.content_type.startswith("multipart/"):
        return store_artwork(request.stream or BytesIO())
    files = [file for _, sent in request.FILES.lists() for file in sent]
    if len(files) != 1:
        raise InputError("invalid_request", f"Send one picture: the form has {len(files)} files.")
    return store_artwork(files[0])


def _set_artwork(request: Request, slug: str, digest: str | None) -> Response:
    game, options = game_of(request), request.query_params
    layer = options.get("layer") or DEFAULT_LAYER
    batch = Batch(game=game, cards=[CardEdit(slug=slug, layer=layer, values={"artwork": digest})])
    service.apply(batch, author_of(request), options.get("reason", ""))
    draft = open_release(game, DRAFT)
    card = draft.card(slug)
    image_url = absolute_url(request, image_path(draft, card))
    return Response({"artwork": card.record.artwork or None, "image_url": image_url})
