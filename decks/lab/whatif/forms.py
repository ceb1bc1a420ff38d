"""The forms and the API request that describe a change to try."""

from collections.abc import Mapping
from typing import Any

from django import forms
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.draft.card_controls import EDITORS, control_text
from cards.draft.card_form import changed_texts
from cards.pools.lookup import OpenRelease, open_release, release_for
from cards.pools.resolved import PoolCard
from cards.tabular.cells import NONE_MARKS, CellError
from cards.web.forms import CheckedForm, ReleaseNameField, checked
from decks.lab.core.interface import LABS
from decks.lab.core.schema import RunRequest
from decks.lab.core.setups import DEFAULT_SEED
from decks.lab.whatif.changes import UnsavedChange, with_change
from decks.lab.whatif.contrast import Contrast
from decks.seeds import MAX_SEED
from engine.core.errors import InputError

_LONGEST_CHANGES = 20_000


FROM_HELP = "The release before. By default, the same as `to`."
TO_HELP = "The release after, or `draft`. By default, the request's release."
CHANGES_HELP = "Unsaved changes in words, tried on top of `to`."


class WhatIfRequest(RunRequest):
    to = ReleaseNameField(required=False, help_text=TO_HELP)
    changes = s.ListField(
        child=s.CharField(max_length=_LONGEST_CHANGES), default=list, help_text=CHANGES_HELP
    )

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        before = ReleaseNameField(required=False, help_text=FROM_HELP)
        return {"from": before, **super().get_fields()}

    def contrast(self, request: Request) -> Contrast:
        game, given = request.GET.get("game"), checked(self)
        after = open_release(game, given["to"]) if "to" in given else release_for(request)
        before = open_release(game, given["from"]) if "from" in given else after
        return Contrast.of(before, after, given["changes"])


class GamesForm(CheckedForm):
    deck = forms.CharField(required=False)
    games = forms.IntegerField(min_value=1, required=False)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, initial=DEFAULT_SEED, required=False)

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        return DEFAULT_SEED if seed is None else seed


class ChangeForm(GamesForm):
    """Takes changes in words and, given a card, its values as the card editor reads them."""

    changes = forms.CharField(
        label="Changes in words",
        required=False,
        max_length=_LONGEST_CHANGES,
        widget=forms.Textarea({"rows": 3}),
        help_text="One to a line.",
    )

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        release: OpenRelease,
        card: PoolCard | None,
        initial: Mapping[str, str],
    ) -> None:
        game = release.pool.game
        values = card.record.values if card else {}
        verbs = LABS.of(game).verbs
        fields = [*game.sourced_fields(values), *verbs.optional_fields(values)] if card else []
        offered = set(fields) - {"name", "type"}
        self._seen = {
            f: control_text(game, f, values[f]) for f in game.field_labels if f in offered
        }
        super().__init__(data, initial={**initial, **self._seen}, label_suffix="")
        self._release, self.card = release, card
        self.fields["changes"].widget.attrs["placeholder"] = "\n".join(verbs.examples)
        self.card_changes: list[UnsavedChange] = []
        for field in self._seen:
            label, widget = game.field_labels[field], EDITORS.of(game).kinds[field].widget
            self.fields[field] = forms.CharField(label=label, required=False, widget=widget)

    @property
    def card_fields(self) -> list[tuple[forms.BoundField, str]]:
        """Return the card's fields with their sources. Abilities have controls of their own."""
        sources = self.card.sources if self.card else {}
        return [(self[name], sources.get(name, "")) for name in self._seen if name != "abilities"]

    @property
    def sentences(self) -> list[str]:
        return [line for line in self.cleaned_data["changes"].splitlines() if line.strip()]

    def clean(self) -> None:
        posted = {field: text for field, text in self._seen.items() if field in self.data}
        typed = changed_texts(self._release.pool.game, self.data, posted)
        values = {field: self._read(field, text) for field, text in typed.items()}
        if self.card and values:
            self.card_changes = [UnsavedChange(self.card.slug, values)]
        elif not self.errors and not self.sentences:
            self.add_error(None, "Change a value, or write a change in words.")

    def _read(self, field: str, text: str) -> Any:
        assert self.card is not None
        kind = EDITORS.of(self.card.game).kinds[field]
        try:
            is_none = text in NONE_MARKS and kind.none is not None
            value = kind.none if is_none else kind.read(text, self._release.pool)
            with_change(self._release, UnsavedChange(self.card.slug, {field: value}))
        except (CellError, InputError) as error:
            self.add_error(field, str(error))
            return None
        return value
