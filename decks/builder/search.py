"""The card search beside a deck, and the closer look at one card."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalog.fields import paragraphs
from cards.faces.images import image_path
from cards.pools.lookup import OpenRelease, release_for
from cards.search import near_names, search
from decks.library.layout import BUILDERS
from engine.core.errors import InputError

MOST_RESULTS = 100
COUNTED = re.compile(r"\s*(?P<copies>[1-9][0-9]{0,2})[x×]?\s+(?P<query>\S.*)", re.I)


@require_safe
def card_search(request: HttpRequest) -> HttpResponse:
    context = search_context(request, release_for(request))
    return render(request, "builder/search_results.html", context)


@require_safe
def card_closeup(request: HttpRequest, slug: str) -> HttpResponse:
    release = release_for(request)
    builder, card = BUILDERS.of(release.pool.game), release.card(slug)
    context = {
        "card": card,
        "image": image_path(release, card),
        "paragraphs": paragraphs(card),
        "searches": builder.searches(card),
    }
    return render(request, "builder/closeup.html", context)


def search_context(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    typed = request.GET.get("q", "")
    copies, query = _split_count(typed, release)
    kinds = BUILDERS.of(release.pool.game).kinds
    fits = kinds.get(request.GET.get("kind", ""), kinds[""]).fits
    try:
        found = search(release, query, request)
    except InputError as error:
        return {"query": typed, "search_error": error.message}
    found = found.within(found.scope.where(fits))
    shown = found[:MOST_RESULTS] or filter(fits, near_names(release, query))
    results = [(card, image_path(release, card)) for card in shown]
    return {"query": typed, "copies": copies, "found": len(found), "results": results}


def _split_count(typed: str, release: OpenRelease) -> tuple[int, str]:
    """Split "4 seal" into copies and query, unless the number begins a card's name."""
    counted = COUNTED.fullmatch(typed)
    if counted is None or release.pool.find(typed):
        return 1, typed
    return int(counted["copies"]), counted["query"]
