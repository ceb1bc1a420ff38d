from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, IntegerField
from rest_framework.views import APIView

from cards.pools.lookup import release_for
from cards.web.api import checked
from cards.web.openapi import RELEASE, Serializer, answer_example
from cards.web.rates import rate_limit
from decks.decklist import Decklist
from decks.library.loading import UNTITLED, LoadedDeck
from decks.library.schema import VerdictSerializer
from decks.seeds import fresh_seed
from decks.validation.random_decks import random_entries

GAME = OpenApiParameter(
    "game", str, required=True, examples=[OpenApiExample("The Boss game", "boss")]
)
ANSWER = {
    "seed": 7,
    "list": "Boss\n1 Ancient Whale\n\n3 Barracuda\n3 Green Turtle\n3 Hermit Crab\n"
    "3 Spinner Dolphin\n3 Swordfish\n",
    "legal": True,
    "release": "demo.1",
    "zones": {
        "main": dict.fromkeys(
            ("barracuda", "green-turtle", "hermit-crab", "spinner-dolphin", "swordfish"), 3
        ),
        "boss": {"ancient-whale": 1},
    },
    "problems": [],
    "advice": [],
    "notices": [],
}


class RandomDeckQuery(Serializer):
    seed = IntegerField(
        min_value=0, max_value=2**53 - 1, required=False, help_text="Without it, a new one."
    )
    habitat = CharField(required=False, help_text="Without it, any that allows a deck.")
    boss = CharField(required=False, help_text="The name or slug of the Boss to build for.")


class RandomDeckSerializer(VerdictSerializer):
    seed = IntegerField(help_text="Ask with it to get this deck again.")
    list = CharField(help_text="The deck as decklist text.")


@rate_limit("previews")
class RandomDeckView(APIView):
    @extend_schema(
        operation_id="decks_random",
        summary="Deal a random legal deck",
        parameters=[GAME, RELEASE, RandomDeckQuery],
        responses=RandomDeckSerializer,
        examples=[answer_example("An Ocean deck", ANSWER)],
    )
    def get(self, request: Request) -> Response:
        """For the Boss game. It needs no token and saves nothing.

        If the release's cards allow no such deck, the error is `no_legal_deck`.
        """
        release = release_for(request)
        wishes = checked(RandomDeckQuery(data=request.query_params))
        seed = wishes.pop("seed", fresh_seed())
        deck = LoadedDeck(UNTITLED, Decklist(random_entries(release.pool, seed, wishes)), release)
        response = Response({"seed": seed, "list": deck.text} | deck.verdict.to_json())
        add_never_cache_headers(response)
        return response
