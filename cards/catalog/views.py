"""The list of cards and a card's page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.catalog.display import column_labels, field_values, paragraphs, row_values
from cards.catalog.history import card_history, layers_on
from cards.faces.images import image_path
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.deck_access import decks_for
from cards.pools.lookup import OpenRelease, card_path, list_releases, release_for
from cards.pools.resolved import PoolCard
from cards.pools.rulings import rulings_in
from cards.reference.glossary import GLOSSARIES, glossary
from cards.reference.interface import REFERENCES
from cards.reference.search import results_context
from cards.search import controls
from cards.search.matching import as_meant, near_names, search
from cards.search.scope import SearchScope
from cards.search.syntax import marked
from cards.search.table import search_table
from cards.sources import PROPOSALS_LAYER
from cards.web.paging import page_to_show
from engine.core.errors import InputError

MOST_DECKS = 20
STEPS_A_PAGE = 15
PAGE_SIZE = 60
VIEWS = ("grid", "list", "text")
_KEPT_PARAMETERS = ("game", "release", "view", "page_size")


class CardPage(NamedTuple):
    """A game's template for a card's page, and what it adds to the context."""

    # It extends catalog/detail.html.
    template: str
    context: Callable[[OpenRelease, PoolCard], dict[str, Any]]


_PAGES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.card_page)
_PLAIN = CardPage("catalog/detail.html", lambda release, card: {})


def tiles(release: OpenRelease, cards: list[PoolCard]) -> list[tuple[PoolCard, str]]:
    """Return each card with its image's address, for `catalog/tiles.html`."""
    return [(card, image_path(release, card)) for card in cards]


@require_safe
def card_detail(request: HttpRequest, slug: str) -> HttpResponse:
    release = release_for(request)
    card = release.pool.cards.get(slug)
    if card is None:
        return _look_for(request, release, slug)
    page = _PAGES.find(card.game) or _PLAIN
    decks = decks_for(request, release).public_decks_using(card.slug, MOST_DECKS + 1)
    history = card_history(release, card)
    steps = page_to_show(request, history.steps, STEPS_A_PAGE, "history")
    context = _release_context(release) | {
        "card": card,
        "image": image_path(release, card),
        "paragraphs": paragraphs(card),
        "is_text_unknown": any(f in card.unknown_fields for f in card.game.text_fields[:1]),
        "glossary": glossary(release.pool) if GLOSSARIES.find(card.game) else [],
        "fields": field_values(card),
        "why_proposed": card.record.reasons.get(PROPOSALS_LAYER),
        "layers": layers_on(release, card),
        "rulings": rulings_in(release.game, release.name, [card.slug]).get(card.slug),
        "decks": [(deck, deck.copies[card.slug]) for deck in decks[:MOST_DECKS]],
        "has_more_decks": len(decks) > MOST_DECKS,
        "later": history.later,
        "reverted": history.reverted,
        "history_page": steps,
        "steps": [(step, step.after and field_values(step.after)) for step in steps],
    }
    return render(request, page.template, context | page.context(release, card))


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


@require_safe
def card_list(request: HttpRequest) -> HttpResponse:
    release, query = release_for(request), request.GET.get("q", "")
    context = _release_context(release) | {
        "query": query,
        "placeholder": search_table(release.pool.game).placeholder,
        "kept": [(name, request.GET[name]) for name in _KEPT_PARAMETERS if request.GET.get(name)],
    }
    try:
        if "field" in request.GET:
            return _add_filter(request, release, query)
        context |= _results(request, release, query)
    except InputError as error:
        context |= {"error": error, "marked": marked(query, error)}
        # While somebody types, a half-written query is no failure of the request.
        status = 200 if "HX-Request" in request.headers else 400
        return render(request, "catalog/list.html", context, status=status)
    return render(request, "catalog/list.html", context)


def _add_filter(request: HttpRequest, release: OpenRelease, query: str) -> HttpResponse:
    """Redirect to the query with a filled-in filter added, so that the address holds it."""
    parameters = request.GET.copy()
    entry = (parameters.pop(name, [""])[-1] for name in ("field", "comparison", "value"))
    parameters["q"] = controls.with_filter(as_meant(release, query), release.pool.game, *entry)
    return redirect(f"{request.path}?{parameters.urlencode()}")


def _results(request: HttpRequest, release: OpenRelease, query: str) -> dict[str, Any]:
    is_reference = REFERENCES.find(release.pool.game) is not None
    view = request.GET.get("view") or ("text" if is_reference else "grid")
    if view not in VIEWS:
        message = f"There is no view “{view}”. Choose from: {', '.join(VIEWS)}."
        raise InputError("invalid_request", message)
    found = search(release, query, request)
    page = page_to_show(request, found, PAGE_SIZE)
    editor = controls.QueryEditor(as_meant(release, query), release.pool.game)
    cards = list(page) if found else near_names(release, query)
    shown = _shown(found.scope, cards, view)
    if is_reference:
        shown |= results_context(found.scope, as_meant(release, query), cards)
    return shown | {
        "page": page,
        "view": view,
        "views": VIEWS,
        "terms": editor.removable(),
        "filters": list(controls.filter_controls(editor, found)),
        "comparisons": controls.OFFERED_COMPARISONS.items(),
        "sortings": controls.sort_controls(editor),
    }


def _shown(scope: SearchScope, cards: list[PoolCard], view: str) -> dict[str, Any]:
    if view == "grid":
        return {"tiles": tiles(scope.release, cards)}
    return {
        "columns": column_labels(scope.pool.game),
        "rows": [(card, row_values(card, scope), paragraphs(card)) for card in cards],
    }
