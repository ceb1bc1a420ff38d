"""The food web's page and its API route."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.games.animalia.food_web.drawing import drawings, icons
from cards.games.animalia.food_web.web import (
    MOST_CARDS,
    MOST_DIETS,
    Group,
    Member,
    require_food_web,
    select_web,
)
from cards.pools.lookup import list_releases, release_for
from cards.web.openapi import GAME, RELEASE
from cards.web.rates import rate_limit
from cards.web.shapes import about, shape
from engine.core.errors import InputError, NotFoundError

_TEMPLATE = "games/animalia/food_web/page.html"
_DECK = OpenApiParameter("deck", str, description="A starter, or a deck that the caller may see.")
_QUERY = OpenApiParameter("q", str, description="A search, to keep only the cards that it finds.")


@rate_limit("previews")
@require_safe
def food_web(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    require_food_web(release.pool.game)
    kept = [(key, request.GET[key]) for key in ("game", "release", "deck") if key in request.GET]
    context = {"release": release, "releases": list_releases(release.game), "kept": kept}
    try:
        selection = select_web(request, release)
    except NotFoundError:
        raise
    except InputError as error:
        return render(request, _TEMPLATE, context | {"error": error}, status=400)
    context |= {
        "selection": selection,
        "deck": selection.deck,
        "web": selection.web,
        "most_diets": MOST_DIETS,
        "drawings": drawings(selection.web, release.pool),
        "icons": icons(selection.web, release.pool),
    }
    return render(request, _TEMPLATE, context)


class Food(Struct):
    food: Annotated[str, about("Such as `Kelp`, `Small+Aquatic`, `Blood` or `Baby Rabbit`.")]
    proposed: Annotated[bool, about("Whether it holds only by a proposal.")]


class FoodNeed(Food):
    count: int


class WebCard(Struct):
    """A card can help pay for another if it `supplies` a food that the other `needs`."""

    slug: str
    name: str
    copies: Annotated[int | None, about("In the deck. Null for a token, or no deck.")]
    level: Annotated[int, about("Its trophic level in this web. Resources are 1.")]
    staple: Annotated[str | None, about("The highest food in its cost.")]
    needs: list[FoodNeed]
    supplies: Annotated[list[Food], about("Among the foods that this web's cards need.")]


class FoodWeb(Struct):
    release: str
    deck: str | None
    omitted: Annotated[int, about(f"Cards left out, since a web holds {MOST_CARDS} at most.")]
    cards: list[WebCard]


@rate_limit("previews")
class FoodWebView(APIView):
    @extend_schema(
        summary="Read the food web",
        description="What can help pay for what, in a release or a deck, from the lowest level up.",
        parameters=[_DECK, _QUERY, GAME, RELEASE],
        responses=shape(FoodWeb),
    )
    def get(self, request: Request) -> Response:
        release = release_for(request)
        chosen = select_web(request, release)
        cards = [_card(member, group) for group in chosen.web.groups for member in group.members]
        deck = chosen.deck.slug if chosen.deck else None
        return Response(FoodWeb(release.name, deck, chosen.omitted, cards))


def _card(member: Member, group: Group) -> WebCard:
    return WebCard(
        slug=member.card.slug,
        name=member.card.name,
        copies=member.copies,
        level=group.level,
        staple=group.staple.label if group.staple else None,
        needs=[FoodNeed(n.label, n in member.proposed_needs, c) for n, c in member.needs.items()],
        supplies=[Food(need.label, need in member.proposed_supplies) for need in member.supplies],
    )
