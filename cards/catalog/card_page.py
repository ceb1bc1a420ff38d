from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.catalog.fields import field_values, paragraphs
from cards.catalog.game_pages import card_page_of, tiles
from cards.catalog.history import card_history
from cards.catalog.overrides import layers_on
from cards.faces.images import image_path
from cards.pools.deck_access import decks_for
from cards.pools.lookup import OpenRelease, card_path, list_releases, release_for
from cards.pools.resolved import PoolCard
from cards.pools.rulings import rulings_in
from cards.reference.glossary import GLOSSARIES, glossary
from cards.sources import PROPOSALS_LAYER, UNKNOWN

MOST_DECKS = 20
STEPS_A_PAGE = 15


@require_safe
def card_detail(request: HttpRequest, slug: str) -> HttpResponse:
    release = release_for(request)
    card = release.pool.cards.get(slug)
    if card is None:
        return _look_for(request, release, slug)
    page = card_page_of(card.game)
    context = _release_context(release) | _card_context(release, card) | page.context(release, card)
    context |= _decks_context(request, release, card) | _history_context(request, release, card)
    return render(request, page.template, context)


def _card_context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    return {
        "card": card,
        "image": image_path(release, card),
        "paragraphs": paragraphs(card),
        "is_text_unknown": any(card.sources.get(f) == UNKNOWN for f in card.game.text_fields[:1]),
        "glossary": glossary(release.pool) if GLOSSARIES.find(card.game) else [],
        "fields": field_values(card),
        "why_proposed": card.record.reasons.get(PROPOSALS_LAYER),
        "layers": layers_on(release, card),
        "rulings": rulings_in(release.game, release.name, [card.slug]).get(card.slug),
    }


def _decks_context(request: HttpRequest, release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    decks = decks_for(request, release).public_decks_using(card.slug, MOST_DECKS + 1)
    return {
        "decks": [(deck, deck.copies[card.slug]) for deck in decks[:MOST_DECKS]],
        "has_more_decks": len(decks) > MOST_DECKS,
    }


def _history_context(request: HttpRequest, release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    history = card_history(release, card)
    page = Paginator(history.steps, STEPS_A_PAGE).get_page(request.GET.get("history"))
    return {
        "later": history.later,
        "reverted": history.reverted,
        "history_page": page,
        "steps": [(step, step.after and field_values(step.after)) for step in page],
    }


def _look_for(request: HttpRequest, release: OpenRelease, name: str) -> HttpResponse:
    """Redirect to the card that has this name, or show a page of suggestions."""
    if card := release.pool.find(name):
        return redirect(card_path(release, card))
    elsewhere = release.card_elsewhere(name)
    near = [] if elsewhere else release.pool.suggest(name)
    context = {"name": name, "elsewhere": elsewhere, "tiles": tiles(release, near)}
    return render(request, "catalog/missing.html", _release_context(release) | context, status=404)


def _release_context(release: OpenRelease) -> dict[str, Any]:
    return {"release": release, "releases": list_releases(release.game)}
