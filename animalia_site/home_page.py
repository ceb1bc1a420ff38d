"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.faces.images import image_path
from cards.pools.lookup import OpenRelease, release_for


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    cards = release.pool.cards
    shown = [cards[slug] for slug in release.pool.game.cover_cards if slug in cards]
    context = {
        "release": release,
        "faces": [(card, image_path(release, card)) for card in shown],
        "counts": _counts(release),
    }
    return render(request, [f"games/{release.game}/home.html", "home.html"], context)


def _counts(release: OpenRelease) -> dict[str, int]:
    cards = release.pool.cards.values()
    return {
        "cards": len(cards),
        "proposed": sum(bool(card.proposed_fields) for card in cards),
        "invented": sum(card.is_invented for card in cards),
        "unknown": sum(bool(card.unknown_fields) for card in cards),
    }
