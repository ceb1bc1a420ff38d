"""A deck's revisions, and what its owner says of it."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.pools.lookup import list_releases, release_for
from cards.web.addresses import go_to
from cards.web.forms import CheckedForm
from cards.web.rates import rate_limit
from decks.library import details as words
from decks.library import saving
from decks.library.history.changed_cards import changed_cards
from decks.library.history.forks import origin_of
from decks.library.history.timeline import spans, steps
from decks.library.listing import listed_forks
from decks.library.loading import LoadedDeck, requested_deck, saved_deck
from decks.library.merging import Clash, Merge
from decks.viewers import viewer_of
from engine.core.errors import ConflictError, InputError

STEPS_A_PAGE = 25
FORKS_SHOWN = 10


class SeenRevisionForm(CheckedForm):
    based_on = forms.IntegerField(min_value=1)


class SeenChangesForm(CheckedForm):
    seen = forms.CharField(required=False)


class DetailsForm(SeenRevisionForm):
    # The revision that a conflict told of, when the author saves again.
    overwrite = forms.IntegerField(min_value=1, required=False)
    description = forms.CharField(required=False)
    tags = forms.CharField(required=False)
    pinned_release = forms.CharField(required=False)


@require_safe
@never_cache
def history(request: HttpRequest, slug: str) -> HttpResponse:
    deck, viewer = requested_deck(request, slug), viewer_of(request)
    every_save = request.GET.get("saves") == "all"
    paginator = Paginator(spans(deck, viewer, fold_autosaves=not every_save), STEPS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    context = lineage(request, deck) | {
        "deck": deck,
        "page": page,
        "steps": steps(deck, viewer, page),
        "every_save": every_save,
        "is_own": deck.is_owned_by(viewer),
        "note_length": words.NOTE_LENGTH,
    }
    return render(request, "library/history.html", context)


def lineage(request: HttpRequest, deck: LoadedDeck) -> dict[str, object]:
    viewer = viewer_of(request)
    forks = listed_forks(deck, release_for(request), viewer).revisions
    return {
        "origin": origin_of(deck, viewer),
        "forks": [revision.deck for revision in forks[:FORKS_SHOWN]],
        "fork_count": forks.count(),
    }


@require_POST
def note(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    _own_deck(request, f"{slug}@{number}")
    saving.write_note(slug, number, viewer_of(request), request.POST.get("note", ""))
    messages.success(request, f"The note on revision {number} is saved.")
    return go_to(request, reverse("deck-history", args=[slug]), keep=("page", "saves"))


@rate_limit("saves", "POST")
@require_POST
def restore(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    old = _own_deck(request, f"{slug}@{number}")
    seen = SeenRevisionForm(request.POST).checked()
    try:
        deck = saving.restore_revision(old, viewer_of(request), **seen)
    except ConflictError:
        messages.warning(
            request,
            f"Revision {number} is not restored: the list was changed somewhere else after you "
            "opened that page. Look at the latest revision below, and restore again to replace it.",
        )
        return go_to(request, reverse("deck-history", args=[slug]))
    if old.saved and deck.revision == old.saved.revision:
        messages.info(request, f"The deck already has the list of revision {number}.")
    else:
        messages.success(request, f"Revision {number} is restored, as revision {deck.revision}.")
    return go_to(request, reverse("deck-history", args=[slug]))


@require_POST
def accept_changes(request: HttpRequest, slug: str) -> HttpResponse:
    deck = _own_deck(request, slug)
    seen = SeenChangesForm(request.POST).checked()
    try:
        saving.accept_card_changes(deck, viewer_of(request), **seen)
    except InputError as error:
        messages.warning(request, f"Nothing is marked as seen. {error.message}")
    else:
        messages.success(request, "The cards' changes are marked as seen.")
        if request.POST.get("back") == "builder":
            return go_to(request, deck.path)
    return go_to(request, reverse("deck-history", args=[slug]))


@rate_limit("saves", "POST")
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def details(request: HttpRequest, slug: str) -> HttpResponse:
    deck = _own_deck(request, slug)
    if request.method != "POST":
        return _details_page(request, deck)
    merge = Merge(whole=True)
    try:
        fields = DetailsForm(request.POST).checked()
        merge.decided, tags = fields.pop("overwrite"), [fields.pop("tags")]
        saving.update_deck(slug, viewer_of(request), merge=merge, tags=tags, **fields)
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
        "most_tags": words.MOST_TAGS,
        "description_length": words.DESCRIPTION_LENGTH,
    }
    status = 409 if is_conflict else 400 if error else 200
    return render(request, "library/details.html", context, status=status)


def not_yours(deck: LoadedDeck) -> PermissionDenied:
    if deck.starter:
        return PermissionDenied(f"“{deck.name}” is a starter. Copy it, and change your copy.")
    return PermissionDenied(
        f"Only its owner can change “{deck.name}”. If that is you, sign in again. "
        "Otherwise copy it, and change your copy."
    )


def _own_deck(request: HttpRequest, reference: str) -> LoadedDeck:
    deck = requested_deck(request, reference)
    if not deck.is_owned_by(viewer_of(request)):
        raise not_yours(deck)
    return deck
