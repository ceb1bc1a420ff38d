from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.faces.images import image_path
from cards.paging import page_of
from cards.releases.lookup import OpenRelease, list_releases, release_for
from cards.releases.resolved import PoolCard
from cards.search import search
from cards.sources import UNKNOWN
from engine.errors import InputError

PAGE_SIZE = 60


@require_safe
def card_list(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    context = _frame(release) | {"query": request.GET.get("q", "")}
    try:
        context |= _results(request, release)
    except InputError as error:
        # While somebody types, a half-written query is no failure of the request.
        status = 200 if "HX-Request" in request.headers else 400
        return render(request, "cards/list.html", context | {"error": error}, status=status)
    return render(request, "cards/list.html", context)


def _frame(release: OpenRelease) -> dict[str, Any]:
    return {"release": release, "releases": list_releases(release.game)}


def _results(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    query, chosen = request.GET.get("q", ""), request.GET.get("type", "")
    labels = {**release.pool.game.type_labels, UNKNOWN: "Unknown type"}
    if chosen and chosen not in labels:
        message = f"There is no type “{chosen}”. Choose from: {', '.join(labels)}."
        raise InputError("unknown_type", message)
    found = search(release, query)
    counts = Counter(map(_type_of, found))
    shown = [card for card in found if _type_of(card) == chosen] if chosen else found
    page = page_of(shown, request.GET, PAGE_SIZE)
    return {
        "found": len(found),
        "chosen_type": chosen,
        "types": [
            (key, labels[key], counts[key]) for key in labels if counts[key] or key == chosen
        ],
        "page": page,
        "tiles": _tiles(release, page if found else release.pool.suggest(query)),
    }


def _type_of(card: PoolCard) -> str:
    return card.record.values.get("type") or UNKNOWN


def _tiles(release: OpenRelease, cards: Iterable[PoolCard]) -> list[tuple[PoolCard, str]]:
    return [(card, image_path(release, card)) for card in cards]
