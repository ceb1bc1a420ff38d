from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.addresses import card_path
from cards.faces.images import image_path
from cards.presenting import field_values, paragraphs
from cards.releases.lookup import OpenRelease, list_releases, release_for
from cards.releases.resolved import PoolCard
from cards.rulings import rulings_by_slug


@require_safe
def card_detail(request: HttpRequest, slug: str) -> HttpResponse:
    release = release_for(request)
    card = release.pool.cards.get(slug)
    if card is None:
        return _look_for(request, release, slug)
    context = _frame(release) | {
        "card": card,
        "image": image_path(release, card),
        "paragraphs": paragraphs(card),
        "fields": field_values(card),
        "reasons": card.record.reasons.items(),
        "rulings": rulings_by_slug(release.game, [slug])[slug],
    }
    return render(request, "cards/detail.html", context)


def _look_for(request: HttpRequest, release: OpenRelease, name: str) -> HttpResponse:
    """An address may hold any of a card's names."""
    if card := release.pool.find(name):
        return redirect(card_path(release, card))
    elsewhere = release.card_elsewhere(name)
    near = [] if elsewhere else release.pool.suggest(name)
    context = {"name": name, "elsewhere": elsewhere, "tiles": _tiles(release, near)}
    return render(request, "cards/missing.html", _frame(release) | context, status=404)


def _frame(release: OpenRelease) -> dict[str, Any]:
    return {"release": release, "releases": list_releases(release.game)}


def _tiles(release: OpenRelease, cards: Iterable[PoolCard]) -> list[tuple[PoolCard, str]]:
    return [(card, image_path(release, card)) for card in cards]
