"""The card search beside a deck."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.faces.images import image_path
from cards.releases.lookup import OpenRelease, release_for
from cards.releases.resolved import PoolCard
from cards.search import search
from engine.errors import InputError

MOST_RESULTS = 100


@require_safe
def card_search(request: HttpRequest) -> HttpResponse:
    context = search_context(request, release_for(request))
    return render(request, "decks/search_results.html", context)


def search_context(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    query = request.GET.get("q", "")
    try:
        found = _for_decks(search(release, query))
    except InputError as error:
        return {"query": query, "search_error": error.message}
    shown = found[:MOST_RESULTS] or _for_decks(release.pool.suggest(query))
    results = [(card, image_path(release, card)) for card in shown]
    return {"query": query, "found": len(found), "results": results}


def _for_decks(cards: list[PoolCard]) -> list[PoolCard]:
    return [card for card in cards if not (card.is_token or card.definition.retired)]
