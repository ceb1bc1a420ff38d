"""The API's route for Cockatrice's card database."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request

from cards.web.downloads import FileView
from cards.web.openapi import GAME, RELEASE_NAME, file_answers
from cards.web.rates import rate_limit
from decks.online.reach import REACH_HEADER
from decks.online.views import card_database

PICTURE_REACH = OpenApiParameter(
    REACH_HEADER,
    str,
    "header",
    response=[200],
    description="With a file that points at pictures here, who can fetch them, judging by the "
    "address: `loopback` (this computer), `private` (its network) or `public`.",
)


ONE_CARD = OpenApiExample(
    "Shortened to one card",
    '<cockatrice_carddatabase version="4"><cards><card><name>Kelp</name>'
    '<set picurl="https://cards.example/online/0123456789abcdef0123.jpg">ANIMALIA</set>'
    "<tablerow>0</tablerow></card></cards></cockatrice_carddatabase>",
    media_type="application/xml",
    response_only=True,
)


@rate_limit("downloads")
class CockatriceDatabase(FileView):
    @extend_schema(
        operation_id="releases_cockatrice",
        summary="Download a release as a Cockatrice card database",
        parameters=[RELEASE_NAME, GAME, PICTURE_REACH],
        examples=[ONE_CARD],
        responses=file_answers("application/xml"),
    )
    def get(self, request: Request, name: str) -> HttpResponse:
        """Return a database of version 4, with the names that `.cod` decks use.

        It points at pictures on this site, which every player must be able to reach.
        """
        return card_database(request, name)
