"""The pages of the draft's log, and of reverting a change in it."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.draft.editing import reverts
from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.history import deltas_between, states_of
from cards.draft.views import first_cards
from cards.models import DRAFT, Change, ChangedCard
from cards.pools import draft_state
from cards.pools.differences import compare_pools
from cards.pools.lookup import open_release
from cards.pools.resolved import ResolvedPool
from cards.web.access import designer_required
from cards.web.paging import page_to_show
from cards.web.visit import author_of, design_url, game_of
from engine.core.errors import ConflictError, InputError

_MOST_CARDS_DETAILED = 5
_CHANGES_A_PAGE = 20


class _LogEntry(NamedTuple):
    change: Change
    # Each card's name, with what was done to it. Empty if the change is too large to list.
    cards: list[tuple[str, list[str]]]
    reverted_by: Change | None


class _RevertForm(forms.Form):
    with_dependents = forms.BooleanField(required=False)
    based_on = forms.IntegerField(required=False)


@designer_required
@require_safe
def log(request: HttpRequest) -> HttpResponse:
    game = game_of(request)
    page = page_to_show(request, draft_state.changes(game), _CHANGES_A_PAGE)
    entries = _entries(page, open_release(game, DRAFT).pool)
    return render(request, "draft/changes.html", {"page": page, "entries": entries})


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def revert(request: HttpRequest, change: UUID) -> HttpResponseBase:
    """Revert a change on POST. If later ones depend on it, GET offers to revert them too."""
    try:
        if request.method == "POST":
            return _revert(request, change)
        return _confirmation_page(request, change)
    except ConflictError as error:
        if "dependents" not in error.details:
            messages.error(request, error.message)
            return redirect(design_url(request, "design-changes"))
    if "with_dependents" in request.POST:
        messages.warning(request, "Nothing was reverted: the draft has changed. Review this again.")
    return redirect(design_url(request, "design-revert", str(change)))


def _revert(request: HttpRequest, change: UUID) -> HttpResponseBase:
    form = _RevertForm(request.POST)
    if not form.is_valid():
        raise InputError("invalid_request", "Nothing was reverted. Open the log and try again.")
    done = reverts.revert(game_of(request), change, author_of(request), **form.cleaned_data)
    if done.change:
        messages.success(request, " ".join([f"{done.change.summary}.", *done.notes]))
    else:
        messages.info(request, "Nothing was left to revert.")
    return redirect(design_url(request, "design-changes"))


def _confirmation_page(request: HttpRequest, change: UUID) -> HttpResponseBase:
    plan = reverts.plan_revert(DraftChanges(game_of(request)), change)
    if plan.draft.changes_nothing:
        messages.info(request, "Nothing is left to revert.")
        return redirect(design_url(request, "design-changes"))
    draft = plan.draft.before
    outcome = compare_pools(draft, plan.pool)
    entry, *dependents = _entries([plan.change, *plan.dependents], draft)
    context = {
        **first_cards(outcome),
        "outcome": outcome,
        "entry": entry,
        "dependents": dependents,
        "notes": list(reverts.notes_on(plan)),
        "revision": plan.draft.catalog.revision,
    }
    return render(request, "draft/revert.html", context)


def _entries(changes: Iterable[Change], draft: ResolvedPool) -> list[_LogEntry]:
    shown: list[Any] = list(changes)
    few = ChangedCard.objects.select_related("card").order_by("pk")[: _MOST_CARDS_DETAILED + 1]
    prefetch_related_objects(shown, Prefetch("cards", few, "few"))
    reverted = draft_state.reverted_changes(draft.game.slug)
    return [
        _LogEntry(change, _card_lines(change.few, draft), reverted.get(change.number))
        for change in shown
    ]


def _card_lines(rows: list[ChangedCard], draft: ResolvedPool) -> list[tuple[str, list[str]]]:
    if len(rows) > _MOST_CARDS_DETAILED:
        return []
    lines = []
    for row in rows:
        if deltas := deltas_between(*states_of(row)):
            lines.append((_name_of(row, draft), [delta.in_words(draft) for delta in deltas]))
    return lines


def _name_of(row: ChangedCard, draft: ResolvedPool) -> str:
    """Return the card's name, or the one that it had at the time if it has left the draft."""
    if card := draft.cards.get(row.card.slug):
        return card.name
    entries = (entry for state in states_of(row) for entry in state.overrides.values())
    return str(next(filter(None, (e.values.get("name") for e in entries)), row.card.slug))
