"""Listing, showing, copying and deleting decks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.addresses import go_to
from cards.web.rates import rate_limit
from decks.library import listing
from decks.library.history.changed_cards import ChangedCard, changed_cards_of
from decks.library.history.views import not_yours
from decks.library.layout import BUILDERS
from decks.library.loading import LoadedDeck, visible_deck
from decks.library.saving import delete_deck, fork_deck
from decks.library.search import FIELDS, LISTED_FIELDS, DeckSearch
from decks.library.sheet import Sheet
from decks.validation.rules import require_decks
from decks.viewers import author_of, viewer_of
from engine.core.errors import InputError

DECKS_A_PAGE = 24


class Tile(NamedTuple):
    sheet: Sheet
    changes: Sequence[ChangedCard] = ()


@require_safe
@never_cache
def deck_list(request: HttpRequest) -> HttpResponse:
    release = require_decks(release_for(request))
    asked = {field: request.GET.getlist(field) for field in FIELDS}
    context = {
        "builder": BUILDERS.of(release.pool.game),
        "release": release,
        "releases": list_releases(release.game),
        "asked": {f: (", " if f in LISTED_FIELDS else " ").join(t) for f, t in asked.items()},
    }
    try:
        search = DeckSearch.read(request.GET, release)
    except InputError as error:
        return render(request, "library/list.html", context | {"error": error}, status=400)
    return render(request, "library/list.html", context | _shelves(request, release, search))


@rate_limit("saves", "POST")
@require_POST
def deck_copy(request: HttpRequest, slug: str) -> HttpResponse:
    copy = fork_deck(visible_deck(request, slug), author_of(request))
    return go_to(request, copy.get_absolute_url())


@require_POST
def deck_delete(request: HttpRequest, slug: str) -> HttpResponse:
    deck, viewer = visible_deck(request, slug), viewer_of(request)
    if not deck.is_owned_by(viewer):
        raise not_yours(deck)
    if deck.old_revision:
        raise past_revision()
    delete_deck(slug, viewer)
    messages.success(request, f"“{deck.name}” is deleted.")
    return go_to(request, reverse("deck-list"))


def past_revision() -> PermissionDenied:
    return PermissionDenied("A revision cannot be changed or deleted. Open the deck itself.")


def _shelves(request: HttpRequest, release: OpenRelease, search: DeckSearch) -> dict[str, Any]:
    viewer = viewer_of(request)
    starters = list(filter(search.finds, listing.starters(release)))
    own = _page(request, listing.own_decks(release, viewer).found_by(search), "own")
    public = _page(
        request, listing.public_decks_of_others(release, viewer).found_by(search), "page"
    )
    return {
        "search": search,
        "found": len(starters) + own.paginator.count + public.paginator.count,
        "has_reconstructions": any(deck.starter and deck.starter.shipped for deck in starters),
        "starters": [Tile(Sheet(deck)) for deck in starters],
        "own": own,
        "own_tiles": list(map(Tile, map(Sheet, own), changed_cards_of(list(own)))),
        "public": public,
        "public_tiles": [Tile(Sheet(deck)) for deck in public],
    }


def _page(request: HttpRequest, decks: listing.Listing, parameter: str) -> "Page[LoadedDeck]":
    return Paginator(decks.as_asked(request), DECKS_A_PAGE).get_page(request.GET.get(parameter))
