"""The page on which designers check their wordings against the abilities that games play."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cards.draft.editing import service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit
from cards.draft.editing.draft_changes import DraftChanges
from cards.files.importing.shipped import ShippedValues, unmarked
from cards.files.importing.wordings import designers_layer, played_text, unchecked_wordings
from cards.games.animalia.catalog import ANIMALIA
from cards.models import DRAFT, StaleWording
from cards.pools.draft_state import LayerState, card_overrides, read_layers
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.web.access import designer_required
from cards.web.addresses import is_htmx
from cards.web.paging import page_to_show
from engine.core.errors import ConflictError, InputError

_PAGE_SIZE = 40


def confirm_wording(game: str, slug: str, seen: str, author: Any, adopt: bool) -> PoolCard:
    """Mark a card's wording as checked.

    `seen` is the card's digest as the designer saw it. `adopt` takes our proposed abilities.
    """

    def unmark() -> None:
        StaleWording.objects.filter(catalog=game, slug=slug).delete()

    def work_out(changes: DraftChanges) -> service.Pending:
        batch = _confirming(open_release(game, DRAFT), slug, seen, adopt)
        pending = service.prepare(changes, batch, author, "Checked against the wording.")
        return replace(pending, write_also=unmark)

    return service.commit(game, work_out).pool.cards[slug]


def _confirming(draft: OpenRelease, slug: str, seen: str, adopt: bool) -> Batch:
    card = draft.card(slug)
    if card.digest != seen:
        message = f"{card.name} has changed. Reload the page to see how."
        raise ConflictError("edit_conflict", message)
    abilities = card.record.values.get("abilities") or []
    if adopt and not (abilities := ShippedValues(draft.pool).proposal(slug, "abilities")):
        raise InputError("invalid_request", f"There are no proposed abilities for {card.name}.")
    return _setting_abilities(draft.pool, card, unmarked(abilities))


def _setting_abilities(draft: ResolvedPool, card: PoolCard, abilities: Any) -> Batch:
    """Return a batch that sets a card's abilities where no higher layer hides them.

    It avoids the wording's own layer, which the next import may replace.
    """
    game = draft.game.slug
    held = [
        o.layer for o in card_overrides(game, card.slug) if o.enabled and "abilities" in o.values
    ]
    is_off = LayerState(DEFAULT_LAYER, enabled=False) in read_layers(game)
    layer = held[-1] if held else card.sources["free_text"] if is_off else DEFAULT_LAYER
    edit = CardEdit(slug=card.slug, layer=layer, values={"abilities": abilities})
    return Batch(game=game, cards=[edit])


def _proposed_text(draft: ResolvedPool, shipped: ShippedValues, card: PoolCard) -> str:
    """Return the engine's words for the proposal that the card's wording switched off."""
    abilities = shipped.proposal(card.slug, "abilities")
    if not abilities or designers_layer(card, "abilities"):
        return ""
    try:
        return played_text(draft, card.record.values | {"abilities": abilities, "keywords": None})
    except InputError:
        return ""  # The card is no longer of the type that the proposal was made for.


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def wording_queue(request: HttpRequest) -> HttpResponse:
    draft = open_release(request.GET.get("game"), DRAFT)
    ANIMALIA.require(draft.pool.game)
    if request.method == "POST":
        return _confirm(request, draft.game)
    page = page_to_show(request, unchecked_wordings(draft.pool), _PAGE_SIZE)
    pool, shipped = draft.pool, ShippedValues(draft.pool)
    wordings = [
        {
            "card": card,
            "plays": played_text(pool, card.record.values),
            "proposed": _proposed_text(pool, shipped, card),
        }
        for card in page
    ]
    return render(request, "games/animalia/wordings.html", {"page": page, "wordings": wordings})


def _confirm(request: HttpRequest, game: str) -> HttpResponse:
    form = request.POST
    slug, seen = form.get("card", ""), form.get("seen", "")
    card = confirm_wording(game, slug, seen, request.user, "adopt" in form)
    if is_htmx(request):
        left = len(unchecked_wordings(open_release(game, DRAFT).pool))
        return render(request, "games/animalia/wording_done.html", {"card": card, "left": left})
    messages.success(request, f"{card.name} is checked.")
    return redirect("design-wordings")
