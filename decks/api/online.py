from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request

from cards.api.answering import FileView
from cards.api.parameters import GAME, RELEASE_NAME
from decks.api.parameters import PICTURE_REACH
from decks.online.views import card_database

ONE_CARD = OpenApiExample(
    "Shortened to one card",
    '<cockatrice_carddatabase version="4"><cards><card><name>Kelp</name>'
    '<set picurl="https://cards.example/online/0123456789abcdef0123.jpg">ANIMALIA</set>'
    "<tablerow>0</tablerow></card></cards></cockatrice_carddatabase>",
    media_type="application/xml",
    response_only=True,
)


class CockatriceDatabase(FileView):
    @extend_schema(
        operation_id="releases_cockatrice",
        summary="Download a release as a Cockatrice card database",
        parameters=[RELEASE_NAME, GAME, PICTURE_REACH],
        examples=[ONE_CARD],
        responses={(200, "application/xml"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, name: str) -> HttpResponse:
        """Version 4, with the names that `.cod` decks use.

        It points at pictures on this site, which every player must be able to reach.
        """
        return card_database(request, name)
