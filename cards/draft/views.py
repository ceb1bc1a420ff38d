"""The Design pages about the draft as a whole: its home, layers, format and print check."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import inspect as shapes

from cards.draft.card_controls import EDITORS, comma_separated
from cards.draft.editing import service
from cards.draft.editing.batch import Batch
from cards.draft.editing.demonstration import demonstration_cards
from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.plugins.game import Game, Values
from cards.plugins.registry import READERS
from cards.pools import draft_state
from cards.pools.differences import PoolChanges
from cards.pools.draft_state import LayerState
from cards.pools.lookup import list_releases, open_release
from cards.pools.resolved import ResolvedPool
from cards.pools.shipped import shipped_data
from cards.releases.comparison import compare_releases
from cards.web.access import designer_required
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from cards.web.visit import author_of, design_url, game_of
from engine.core.errors import ConflictError, InputError, NotFoundError

_MOST_CARDS_SHOWN = 30
_STEPS = {"raise": 1, "lower": -1}
_CARDS_A_PAGE = 100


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
    cards = draft.pool.cards.values()
    context = {
        **first_cards(changes),
        "changes": changes,
        "other_news": bool(comparison.starters or comparison.rulings),
        "since": comparison.before,
        "is_live": draft.is_default,
        "demonstration": len(demonstration_cards(draft.pool)),
        "game": game,
        "card_count": len(cards),
        "with_gaps": sum(bool(card.proposed_fields or card.unknown_fields) for card in cards),
        "not_read": _count_not_read(draft.pool),
        "proof": proof_of(draft),
        "name": name,
        "refusal": refusal,
    }
    return render(request, "draft/home.html", context)


def _count_not_read(pool: ResolvedPool) -> int:
    values = (card.record.values for card in pool.cards.values() if READERS.find(pool.game))
    return sum(bool(v["free_text"]) and not (v["reading"] or v["retired"]) for v in values)


def first_cards(changes: PoolChanges) -> dict[str, Any]:
    """Return the first cards that were added, changed and removed, and how many are left out."""
    groups = {"added": changes.added, "changed": changes.changed, "removed": changes.removed}
    shown = {group: cards[:_MOST_CARDS_SHOWN] for group, cards in groups.items()}
    left_out = sum(len(cards[_MOST_CARDS_SHOWN:]) for cards in groups.values())
    return {**shown, "left_out": left_out}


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
    every = draft_state.layers(game)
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
    every = draft_state.layers(game)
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


class FormatForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(required=False, max_length=500)

    def __init__(self, game: str, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(
            data, initial={"revision": draft_state.draft_revision(game)}, label_suffix=""
        )
        pool = open_release(game, DRAFT).pool
        self.values = pool.format_values
        if not self.values:
            raise pool.game.refusal("has no format: no deck sizes or rules of play are known.")
        shape = shapes.type_info(type(pool.format))
        assert isinstance(shape, shapes.StructType)
        for field in shape.fields:
            self.fields[field.name] = _form_field(pool.game, field, self.values[field.name])

    @property
    def numbers(self) -> list[forms.BoundField]:
        return [self[name] for name, value in self.values.items() if type(value) is int]

    @property
    def switches(self) -> list[forms.BoundField]:
        return [self[name] for name, value in self.values.items() if isinstance(value, bool)]

    @property
    def word_lists(self) -> list[forms.BoundField]:
        return [self[name] for name, value in self.values.items() if isinstance(value, list)]

    def changes(self) -> Values:
        typed = {name: self.cleaned_data[name] for name in self.changed_data if name in self.values}
        return {n: comma_separated(v) if isinstance(v, str) else v for n, v in typed.items()}


def _form_field(game: Game, field: shapes.Field, value: Any) -> forms.Field:
    editor = EDITORS.of(game)
    common: dict[str, Any] = {
        "label": editor.format_labels.get(field.name) or game.format_label(field.name),
        "help_text": editor.format_hints.get(field.name, ""),
        "show_hidden_initial": True,
    }
    if isinstance(field.type, shapes.BoolType):
        return forms.BooleanField(initial=value, required=False, **common)
    if isinstance(field.type, shapes.IntType):
        least, most = field.type.ge, field.type.le
        return forms.IntegerField(initial=value, min_value=least, max_value=most, **common)
    return forms.CharField(initial=", ".join(value), required=False, **common)


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def format_page(request: HttpRequest) -> HttpResponseBase:
    game = game_of(request)
    form = FormatForm(game, request.POST if request.method == "POST" else None)
    if form.is_valid():
        batch = Batch(game=game, format=form.changes(), based_on=form.cleaned_data["revision"])
        try:
            applied = service.apply(batch, author_of(request), form.cleaned_data["reason"])
        except ConflictError:
            form = _merged_form(game, form)
        except InputError as error:
            form.add_error(None, error.message)
        else:
            messages.info(request, "Saved in the draft." if applied.change else "Nothing changed.")
            return redirect(request.get_full_path())
    return render(request, "draft/format.html", {"form": form}, status=400 if form.errors else 200)


def _merged_form(game: str, stale: FormatForm) -> FormatForm:
    """Return a form with what was typed over the present values, and an error naming those."""
    present = FormatForm(game)
    data = {"revision": present["revision"].initial, "reason": stale.cleaned_data["reason"]}
    theirs = []
    for name in present.values:
        now = str(present[name].initial)
        data[f"initial-{name}"] = now
        data[name] = stale.data.get(name) if name in stale.changed_data else now
        if stale.data.get(f"initial-{name}") != now:
            shown = {"True": "on", "False": "off", "": "empty"}.get(now, now)
            theirs.append(f"{present[name].label} is now {shown}.")
    form = FormatForm(game, data)
    lead, advice = "Another designer changed the format meanwhile.", "Save again to use yours."
    form.add_error(None, " ".join([lead, *theirs, advice]))
    return form


@rate_limit("previews")
@designer_required
@require_safe
@never_cache
def faces_page(request: HttpRequest) -> HttpResponse:
    """List the cards that cannot be printed in full.

    Each request checks some more cards, and the page asks again until none is left.
    """
    proof = proof_of(open_release(game_of(request), DRAFT))
    page = page_to_show(request, proof.misprints, _CARDS_A_PAGE)
    return render(request, "draft/faces.html", {"proof": proof, "page": page})
