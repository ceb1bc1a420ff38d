"""The pages of a deck's history, and of two decks side by side."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.pools.lookup import release_for
from cards.web.addresses import go_to, release_query
from cards.web.forms import CheckedForm
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from decks.library import saving
from decks.library.details import NOTE_LENGTH
from decks.library.history.difference import difference
from decks.library.history.timeline import spans, steps, visible_revisions
from decks.library.listing import MOST_CHOICES, Choices, deck_choices
from decks.library.loading import LoadedDeck, deck_given, requested_deck
from decks.library.views import SeenRevisionForm, lineage, own_deck
from decks.validation.interface import require_decks
from decks.viewers import Viewer, viewer_of
from engine.core.errors import ConflictError, InputError

STEPS_A_PAGE = 25


class SeenChangesForm(CheckedForm):
    seen = forms.CharField(required=False)


@require_safe
@never_cache
def history(request: HttpRequest, slug: str) -> HttpResponse:
    deck, viewer = requested_deck(request, slug), viewer_of(request)
    every_save = request.GET.get("saves") == "all"
    page = page_to_show(request, spans(deck, viewer, fold_autosaves=not every_save), STEPS_A_PAGE)
    context = lineage(request, deck) | {
        "deck": deck,
        "page": page,
        "steps": steps(deck, viewer, page),
        "every_save": every_save,
        "is_own": deck.is_owned_by(viewer),
        "note_length": NOTE_LENGTH,
    }
    return render(request, "library/history.html", context)


@require_POST
def note(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    own_deck(request, f"{slug}@{number}")
    saving.write_note(slug, number, viewer_of(request), request.POST.get("note", ""))
    messages.success(request, f"The note on revision {number} is saved.")
    return go_to(request, reverse("deck-history", args=[slug]), keep=("page", "saves"))


@rate_limit("saves", "POST")
@require_POST
def restore(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    old = own_deck(request, f"{slug}@{number}")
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
    deck = own_deck(request, slug)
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


@require_safe
@never_cache
def compare(request: HttpRequest) -> HttpResponse:
    require_decks(release_for(request))
    listed = deck_choices(request)
    sides = [_side(request, name, listed) for name in ("from", "to")]
    before, after = (side.get("deck") for side in sides)
    context: dict[str, object] = {"sides": sides}
    if isinstance(before, LoadedDeck) and isinstance(after, LoadedDeck):
        context |= {"before": before, "after": after, "difference": difference(before, after)}
        if before.release.name != after.release.name:
            # Their pins do not agree, so games use the release whose cards the page shows.
            context["play_scope"] = release_query(after.release.game, after.release.name)
    status = 404 if any("error" in side for side in sides) else 200
    return render(request, "library/compare.html", context, status=status)


def _side(request: HttpRequest, name: str, listed: Choices) -> dict[str, object]:
    link = request.GET.get(f"{name}_link", "").strip()
    side: dict[str, object] = {"name": name, "choices": listed}
    if not (given := link or request.GET.get(name, "").strip()):
        return side
    try:
        deck = deck_given(request, given)
    except InputError as error:
        return side | {"error": error, "link": given}
    if deck.saved:
        others = {title: [c for c in group if c[0] != deck.slug] for title, group in listed.items()}
        side["choices"] = {"This deck": _revisions(deck, viewer_of(request))} | others
    return side | {"deck": deck}


def _revisions(deck: LoadedDeck, viewer: Viewer) -> list[tuple[str, str]]:
    """List the choices of revision: each history entry's last, and the one being compared."""
    ends = [span.last for span in spans(deck, viewer, fold_autosaves=True)[:MOST_CHOICES]]
    chosen = visible_revisions(deck, viewer).filter(number__in=[*ends, deck.old_revision or 0])
    latest, *older = chosen.order_by("-number").values_list("number", "name", "note")
    return [(deck.slug or "", f"{latest[1]}, latest")] + [
        (f"{deck.slug}@{number}", f"{name}, revision {number}" + (note and f": {note}"))
        for number, name, note in older
    ]
