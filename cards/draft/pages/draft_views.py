"""The draft as a whole: what differs in it, and its layers."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, LayerState
from cards.draft.editing.demonstration import demonstration_cards
from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.pools import draft_queries
from cards.pools.lookup import list_releases, open_release
from cards.pools.shipped import shipped_data
from cards.releases.comparison import compare_releases
from cards.web.access import designer_required
from cards.web.design_pages import author_of, design_url, game_of
from engine.core.errors import InputError, NotFoundError

_MOST_CARDS_SHOWN = 30
_STEPS = {"raise": 1, "lower": -1}


@designer_required
@require_safe
def home(request: HttpRequest) -> HttpResponseBase:
    game = game_of(request)
    draft = open_release(game, DRAFT)
    name, refusal = request.GET.get("card", "").strip(), ""
    if name:
        try:
            return redirect(design_url(request, "design-card", draft.guess(name).slug))
        except NotFoundError as error:
            refusal = error.message
    comparison = compare_releases(list_releases(game), DRAFT)
    changes = comparison.cards
    groups = {"added": changes.added, "changed": changes.changed, "removed": changes.removed}
    cards = draft.pool.cards.values()
    context = {
        **{group: found[:_MOST_CARDS_SHOWN] for group, found in groups.items()},
        "left_out": sum(len(found[_MOST_CARDS_SHOWN:]) for found in groups.values()),
        "changes": changes,
        "other_news": bool(comparison.starters or comparison.rulings),
        "since": comparison.before,
        "is_live": draft.is_default,
        "demonstration": len(demonstration_cards(draft.pool)),
        "game": game,
        "card_count": len(cards),
        "with_gaps": sum(bool(card.proposed_fields or card.unknown_fields) for card in cards),
        "proof": proof_of(draft),
        "name": name,
        "refusal": refusal,
    }
    return render(request, "draft/home.html", context)


class _LayerForm(forms.Form):
    layer = forms.CharField()
    action = forms.ChoiceField(choices=[(a, a) for a in ("create", "on", "off", *_STEPS)])


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def layers(request: HttpRequest) -> HttpResponseBase:
    game, refusal = game_of(request), ""
    if request.method == "POST":
        try:
            applied = service.apply(_layer_batch(game, request), author_of(request), "")
        except InputError as error:
            refusal = error.message
        else:
            messages.info(request, applied.change.summary if applied.change else "Nothing changed.")
            return redirect(request.get_full_path())
    every = draft_queries.layers(game)
    context = {
        "layers": [layer for layer in reversed(every) if not layer.shipped],
        "shipped": [layer for layer in every if layer.shipped and layer.card_count],
        "is_demonstration": bool(demonstration_cards(shipped_data(game).pool)),
        "refusal": refusal,
        "typed": request.POST.get("layer") if request.POST.get("action") == "create" else "",
    }
    return render(request, "draft/layers.html", context, status=400 if refusal else 200)


def _layer_batch(game: str, request: HttpRequest) -> Batch:
    form = _LayerForm(request.POST)
    if not form.is_valid():
        raise InputError("invalid_request", "Name a layer, and what to do with it.")
    name, action = form.cleaned_data["layer"], form.cleaned_data["action"]
    every = draft_queries.layers(game)
    if action == "create":
        if name.casefold() in (layer.name.casefold() for layer in every):
            raise InputError("invalid_request", f"There is already a layer “{name}”.")
        return Batch(game=game, layers=[LayerState(name)])
    order = [layer.name for layer in every if not layer.shipped]
    if action not in _STEPS and name in (layer.name for layer in every):
        return Batch(game=game, layers=[LayerState(name, enabled=action == "on")])
    if name not in order:
        raise NotFoundError("unknown_layer", f"No layer of yours is named “{name}”.")
    place = order.index(name)
    order.insert(max(0, place + _STEPS[action]), order.pop(place))
    return Batch(game=game, layer_order=order)
