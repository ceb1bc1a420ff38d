"""The pages that list, show, describe, copy and delete decks."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.addresses import go_to
from cards.web.forms import CheckedForm
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from decks.library import listing
from decks.library.changed_cards import ChangedCard, changed_cards, changed_cards_of
from decks.library.details import DESCRIPTION_LENGTH, MOST_TAGS
from decks.library.display import DISPLAYS, GroupedDeck
from decks.library.loading import LoadedDeck, requested_deck, saved_deck, visible_deck
from decks.library.merging import Clash, Merge
from decks.library.pins import switchable_releases
from decks.library.saving import delete_deck, fork_deck, update_deck
from decks.library.search import (
    LISTED_FIELDS,
    SEARCH_FIELDS,
    Condition,
    read_search,
    starters_found,
)
from decks.library.sharing import origin_of
from decks.validation.interface import require_decks
from decks.viewers import author_of, viewer_of
from engine.core.errors import ConflictError, InputError

DECKS_A_PAGE = 12
FORKS_SHOWN = 10


class Tile(NamedTuple):
    grouped: GroupedDeck
    changes: Sequence[ChangedCard] = ()


class SeenRevisionForm(CheckedForm):
    based_on = forms.IntegerField(min_value=1)


class DetailsForm(SeenRevisionForm):
    # The revision that a conflict told of, when the author saves again.
    overwrite = forms.IntegerField(min_value=1, required=False)
    description = forms.CharField(required=False)
    tags = forms.CharField(required=False)
    pinned_release = forms.CharField(required=False)


@require_safe
@never_cache
def deck_list(request: HttpRequest) -> HttpResponse:
    release = require_decks(release_for(request))
    asked = {field: request.GET.getlist(field) for field in SEARCH_FIELDS}
    context = {
        "display": DISPLAYS.of(release.pool.game),
        "release": release,
        "releases": list_releases(release.game),
        "asked": {f: (", " if f in LISTED_FIELDS else " ").join(t) for f, t in asked.items()},
    }
    try:
        search = read_search(request.GET, release)
    except InputError as error:
        return render(request, "library/list.html", context | {"error": error}, status=400)
    return render(request, "library/list.html", context | _shelves(request, release, search))


def _shelves(request: HttpRequest, release: OpenRelease, search: list[Condition]) -> dict[str, Any]:
    viewer = viewer_of(request)
    starters = starters_found(listing.starters(release), search)
    own_decks = listing.own_decks(release, viewer).found_by(search)
    public_decks = listing.public_decks_of_others(release, viewer).found_by(search)
    own = page_to_show(request, own_decks.as_asked(request), DECKS_A_PAGE, "own")
    public = page_to_show(request, public_decks.as_asked(request), DECKS_A_PAGE)
    return {
        "search": search,
        "found": len(starters) + own.paginator.count + public.paginator.count,
        "has_reconstructions": any(deck.starter and deck.starter.shipped for deck in starters),
        "starters": [Tile(GroupedDeck(deck)) for deck in starters],
        "own": own,
        "own_tiles": list(map(Tile, map(GroupedDeck, own), changed_cards_of(list(own)))),
        "public": public,
        "public_tiles": [Tile(GroupedDeck(deck)) for deck in public],
    }


def deck_page(
    request: HttpRequest, deck: LoadedDeck, lab_context: Mapping[str, Any]
) -> HttpResponse:
    """Render a deck read-only. The builder has this address, and calls here for other viewers."""
    context = lineage(request, deck) | {
        "deck": deck,
        "is_own": deck.is_owned_by(viewer_of(request)),
        "release": deck.release,
        "releases": switchable_releases(deck),
        "grouped": GroupedDeck(deck),
    }
    return render(request, "library/detail.html", {**context, **lab_context})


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


@rate_limit("saves", "POST")
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def deck_details(request: HttpRequest, slug: str) -> HttpResponse:
    deck = own_deck(request, slug)
    if request.method != "POST":
        return _details_page(request, deck)
    merge = Merge(whole=True)
    try:
        fields = DetailsForm(request.POST).checked()
        merge.decided, tags = fields.pop("overwrite"), [fields.pop("tags")]
        update_deck(slug, viewer_of(request), merge=merge, tags=tags, **fields)
    except InputError as error:
        return _details_page(request, deck, error, merge.clashes)
    messages.success(request, "The details are saved.")
    # Without ?release=, which would hide a change of pin.
    return redirect("deck-details", slug)


def _details_page(
    request: HttpRequest,
    deck: LoadedDeck,
    error: InputError | None = None,
    clashes: Sequence[Clash] = (),
) -> HttpResponse:
    """Render the form with any refused values. After a conflict, saving again overwrites."""
    assert deck.revision is not None
    latest = deck.revision
    values = latest.details | {"tags": ", ".join(latest.tags), "based_on": latest.number}
    is_conflict = isinstance(error, ConflictError)
    if error:
        values |= request.POST.dict()
    if is_conflict:
        # Without a clash, the form named a revision that the deck does not have.
        values["overwrite" if clashes else "based_on"] = latest.number
    releases = list_releases(deck.release.game)
    default = next(release for release in releases if release.is_default)
    context = {
        "deck": deck,
        "origin": origin_of(deck, viewer_of(request)),
        "values": values,
        "error": error,
        "clashes": clashes,
        "releases": releases,
        "default": default,
        "waiting": latest.pinned_release and changed_cards(saved_deck(latest, default.open())),
        "most_tags": MOST_TAGS,
        "description_length": DESCRIPTION_LENGTH,
    }
    status = 409 if is_conflict else 400 if error else 200
    return render(request, "library/details.html", context, status=status)


def lineage(request: HttpRequest, deck: LoadedDeck) -> dict[str, object]:
    """Return the context that shows a deck's origin and its forks."""
    viewer = viewer_of(request)
    forks = listing.listed_forks(deck, release_for(request), viewer).revisions
    return {
        "origin": origin_of(deck, viewer),
        "forks": [revision.deck for revision in forks[:FORKS_SHOWN]],
        "fork_count": forks.count(),
    }


def own_deck(request: HttpRequest, reference: str) -> LoadedDeck:
    deck = requested_deck(request, reference)
    if not deck.is_owned_by(viewer_of(request)):
        raise not_yours(deck)
    return deck


def not_yours(deck: LoadedDeck) -> PermissionDenied:
    if deck.starter:
        return PermissionDenied(f"“{deck.name}” is a starter. Copy it, and change your copy.")
    return PermissionDenied(
        f"Only its owner can change “{deck.name}”. If that is you, sign in again. "
        "Otherwise copy it, and change your copy."
    )


def past_revision() -> PermissionDenied:
    return PermissionDenied("A revision cannot be changed or deleted. Open the deck itself.")
