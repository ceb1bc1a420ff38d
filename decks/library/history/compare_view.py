"""Two decks or revisions side by side."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.pools.lookup import release_for
from cards.web.addresses import release_query
from decks.library.history.difference import difference
from decks.library.history.timeline import spans, visible_revisions
from decks.library.links import deck_given
from decks.library.listing import MOST_CHOICES, Choices, deck_choices
from decks.library.loading import LoadedDeck
from decks.validation.rules import require_decks
from decks.viewers import Viewer, viewer_of
from engine.core.errors import InputError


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
