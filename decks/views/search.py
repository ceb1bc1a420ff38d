"""The card search beside a deck."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.faces.images import image_path
from cards.releases.lookup import OpenRelease, release_for
from cards.releases.resolved import PoolCard
from cards.search import near_names, search
from engine.errors import InputError

MOST_RESULTS = 100


@require_safe
def card_search(request: HttpRequest) -> HttpResponse:
    context = search_context(request, release_for(request))
    return render(request, "decks/search_results.html", context)


def search_context(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    query = request.GET.get("q", "")
    try:
        found = search(release, query, request)
    except InputError as error:
        return {"query": query, "search_error": error.message}
    found = found.within(found.scope.where(_suits_a_deck))
    shown = found[:MOST_RESULTS] or filter(_suits_a_deck, near_names(release, query))
    results = [(card, image_path(release, card)) for card in shown]
    return {"query": query, "found": len(found), "results": results}


def _suits_a_deck(card: PoolCard) -> bool:
    return not (card.is_token or card.record.values.get("retired"))
