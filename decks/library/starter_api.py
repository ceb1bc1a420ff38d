from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, IntegerField
from rest_framework.views import APIView

from cards.models import DRAFT
from cards.pools.lookup import open_release
from cards.web.access import IsDesigner
from cards.web.api import Body, read_body
from cards.web.openapi import GAME, request_example
from decks.library.deck_json import deck_to_json
from decks.library.loading import deck_from_text
from decks.library.schema import DeckSerializer
from decks.library.starters import StarterEdit, save_starter
from decks.models import NAME_LENGTH

EXAMPLE = {"name": "Whales", "list": "66 Kelp\n4 Minke\n3 Breeding Program"}


class StarterSerializer(Body):
    list = CharField(trim_whitespace=False, help_text="Decklist text.")
    name = CharField(max_length=NAME_LENGTH, required=False)
    notes = CharField(allow_blank=True, required=False)
    based_on = IntegerField(
        min_value=0,
        max_value=2**31 - 1,
        required=False,
        help_text="The draft's revision that you saw. A later change to this starter is a 409.",
    )


class DraftStarter(APIView):
    permission_classes = [IsDesigner]

    @extend_schema(
        summary="Add or replace a starter",
        parameters=[GAME],
        request=StarterSerializer,
        responses={200: DeckSerializer, 201: DeckSerializer},
        examples=[request_example("A real list", EXAMPLE)],
    )
    def put(self, request: Request, slug: str) -> Response:
        """For designers. Read it back at `decks/{slug}/?release=draft`."""
        fields = read_body(request, StarterSerializer)
        draft = open_release(request.GET.get("game"), DRAFT)
        source = deck_from_text(fields.pop("list"), draft)
        deck = save_starter(StarterEdit(slug, source, **fields), request.user)
        body = deck_to_json(deck, request) | {"notices": source.verdict.notices}
        return Response(body, 200 if slug in draft.starters else 201)
