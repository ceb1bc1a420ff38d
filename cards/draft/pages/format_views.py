"""The format's numbers and word lists."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from msgspec import inspect as shapes

from cards.draft.editing import service
from cards.draft.editing.batch import Batch
from cards.draft.pages.card_fields import EDITORS, comma_separated
from cards.models import DRAFT
from cards.plugins.game import Game, Values
from cards.pools.draft_queries import draft_revision
from cards.pools.lookup import open_release
from cards.web.access import designer_required
from cards.web.design_pages import author_of, game_of
from engine.core.errors import ConflictError, InputError


class FormatForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(required=False, max_length=500)

    def __init__(self, game: str, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial={"revision": draft_revision(game)}, label_suffix="")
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
            form = _caught_up(game, form)
        except InputError as error:
            form.add_error(None, error.message)
        else:
            messages.info(request, "Saved in the draft." if applied.change else "Nothing changed.")
            return redirect(request.get_full_path())
    return render(request, "draft/format.html", {"form": form}, status=400 if form.errors else 200)


def _caught_up(game: str, stale: FormatForm) -> FormatForm:
    """The same typing over the present values, saying which of those are new."""
    present = FormatForm(game)
    data = {"revision": present["revision"].initial, "reason": stale.cleaned_data["reason"]}
    theirs = []
    for name in present.values:
        now = str(present[name].initial)
        data[f"initial-{name}"] = now
        data[name] = stale.data.get(name) if name in stale.changed_data else now
        if stale.data.get(f"initial-{name}") != now:
            told = {"True": "on", "False": "off", "": "empty"}.get(now, now)
            theirs.append(f"{present[name].label} is now {told}.")
    form = FormatForm(game, data)
    lead, advice = "Another designer changed the format meanwhile.", "Save again to use yours."
    form.add_error(None, " ".join([lead, *theirs, advice]))
    return form
