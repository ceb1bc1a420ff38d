"""Listing, showing, copying and deleting decks."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.releases.lookup import list_releases, release_for
from decks import listing
from decks.saving import delete_deck, fork_deck
from decks.sources import deck_from_text, visible_deck
from decks.viewers import author_of, viewer_of
from decks.views.addresses import go_to, switchable_releases
from decks.views.builder import build
from decks.views.forms import GoldfishForm
from decks.views.sheet import Sheet
from decks.views.simulations import recent_reports

DECKS_A_PAGE = 24

shown_or_posted = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@never_cache
def deck_list(request: HttpRequest) -> HttpResponse:
    release, viewer = release_for(request), viewer_of(request)
    context = {
        "release": release,
        "releases": list_releases(release.game),
        "has_reconstructions": any(starter.shipped for starter in release.starters.values()),
        "starters": [Sheet(deck) for deck in listing.starters(release)],
        "own": _shelf(listing.own_decks(release, viewer), request.GET.get("own")),
        "public": _shelf(listing.public_decks_of_others(release, viewer), request.GET.get("page")),
    }
    return render(request, "decks/list.html", context)


@shown_or_posted
@never_cache
def new_deck(request: HttpRequest) -> HttpResponse:
    return build(request, deck_from_text("", release_for(request)))


# Never from the browser's cache: going back would show a revision that has been replaced.
@shown_or_posted
@never_cache
def deck_detail(request: HttpRequest, slug: str) -> HttpResponse:
    deck = visible_deck(request, slug)
    if deck.is_owned_by(viewer_of(request)):
        return build(request, deck)
    if request.method == "POST":
        raise PermissionDenied
    context = {
        "deck": deck,
        "release": deck.release,
        "releases": switchable_releases(deck),
        "sheet": Sheet(deck),
        "goldfish": GoldfishForm(),
        "reports": recent_reports(request, deck.saved),
    }
    return render(request, "decks/detail.html", context)


@require_POST
def deck_copy(request: HttpRequest, slug: str) -> HttpResponse:
    copy = fork_deck(visible_deck(request, slug), author_of(request))
    return go_to(request, copy.get_absolute_url())


@require_POST
def deck_delete(request: HttpRequest, slug: str) -> HttpResponse:
    deck, viewer = visible_deck(request, slug), viewer_of(request)
    if not deck.is_owned_by(viewer):
        raise PermissionDenied
    delete_deck(slug, viewer)
    messages.success(request, f"“{deck.name}” is deleted.")
    return go_to(request, reverse("deck-list"))


def _shelf(decks: listing.Listing, number: str | None) -> dict[str, Any]:
    page = Paginator(decks, DECKS_A_PAGE).get_page(number)
    return {"page": page, "sheets": [Sheet(deck) for deck in page]}
