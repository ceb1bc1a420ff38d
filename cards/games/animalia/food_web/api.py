"""The food web over the API."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.games.animalia.food_web.payments import Requirement
from cards.games.animalia.food_web.selection import MOST_CARDS, select_web
from cards.games.animalia.food_web.web import Group, Member
from cards.pools.lookup import release_for
from cards.web.openapi import GAME, RELEASE, Serializer
from cards.web.rates import rate_limit

_DECK = OpenApiParameter("deck", str, description="A starter, or a deck that the caller may see.")
_QUERY = OpenApiParameter("q", str, description="A search, to keep only the cards that it finds.")


class FoodSerializer(Serializer):
    food = s.CharField(help_text="Such as `Kelp`, `Small+Aquatic`, `Blood` or `Baby Rabbit`.")
    proposed = s.BooleanField(help_text="Whether it holds only by a proposal.")


class FoodNeedSerializer(FoodSerializer):
    count = s.IntegerField()


class WebCardSerializer(Serializer):
    """A card can help pay for another if it `supplies` a food that the other `needs`."""

    slug = s.SlugField()
    name = s.CharField()
    copies = s.IntegerField(allow_null=True, help_text="In the deck. Null for a token, or no deck.")
    level = s.IntegerField(help_text="Its trophic level in this web. Resources are 1.")
    staple = s.CharField(allow_null=True, help_text="The highest food in its cost.")
    needs = FoodNeedSerializer(many=True)
    supplies = FoodSerializer(many=True, help_text="Among the foods that this web's cards need.")


class FoodWebSerializer(Serializer):
    release = s.CharField()
    deck = s.CharField(allow_null=True)
    omitted = s.IntegerField(help_text=f"Cards left out, since a web holds {MOST_CARDS} at most.")
    cards = WebCardSerializer(many=True)


_WEB_EXAMPLE = {
    "release": "0.56-playtest.1",
    "deck": "whales",
    "omitted": 0,
    "cards": [
        {
            "slug": "ice-krill",
            "name": "Ice Krill",
            "copies": 2,
            "level": 2,
            "staple": "Kelp",
            "needs": [{"food": "Kelp", "count": 2, "proposed": False}],
            "supplies": [{"food": "Plankton", "proposed": False}],
        }
    ],
}


@rate_limit("previews")
class FoodWeb(APIView):
    @extend_schema(
        summary="Read the food web",
        description="What can help pay for what, in a release or a deck, from the lowest level up.",
        parameters=[_DECK, _QUERY, GAME, RELEASE],
        responses=FoodWebSerializer,
        examples=[OpenApiExample("One card of a starter", _WEB_EXAMPLE)],
    )
    def get(self, request: Request) -> Response:
        release = release_for(request)
        chosen = select_web(request, release)
        cards = [_card(member, group) for group in chosen.web.groups for member in group.members]
        deck = chosen.deck.slug if chosen.deck else None
        return Response(
            {"release": release.name, "deck": deck, "omitted": chosen.omitted, "cards": cards}
        )


def _card(member: Member, group: Group) -> Mapping[str, Any]:
    return {
        "slug": member.card.slug,
        "name": member.card.name,
        "copies": member.copies,
        "level": group.level,
        "staple": group.staple.label if group.staple else None,
        "needs": [_food(n, member.proposed_needs) | {"count": c} for n, c in member.needs.items()],
        "supplies": [_food(need, member.proposed_supplies) for need in member.supplies],
    }


def _food(need: Requirement, proposed: frozenset[Requirement]) -> dict[str, Any]:
    return {"food": need.label, "proposed": need in proposed}
