"""The forms and the API request that describe a change to try."""

from collections.abc import Mapping
from typing import Any

from django import forms

from cards.draft.pages.card_fields import EDITORS, shown
from cards.draft.pages.card_form import changed_texts
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from cards.tabular.spreadsheets import NONE_MARKS, CellError
from cards.web.forms import CheckedForm
from decks.lab.interface import LABS
from decks.lab.setups import DEFAULT_SEED
from decks.lab.whatif.tweaks import Tweak, tweaked
from decks.seeds import MAX_SEED
from engine.core.errors import InputError

_LONGEST_CHANGES = 20_000


class GamesForm(CheckedForm):
    deck = forms.CharField(required=False)
    games = forms.IntegerField(min_value=1, required=False)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, initial=DEFAULT_SEED, required=False)

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        return DEFAULT_SEED if seed is None else seed


class ChangeForm(GamesForm):
    """Takes changes in words and, given a card, its values as the card editor shows and reads them.
    """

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
        self._seen = {f: shown(game, f, values[f]) for f in game.field_labels if f in offered}
        super().__init__(data, initial={**initial, **self._seen}, label_suffix="")
        self._release, self.card = release, card
        self.fields["changes"].widget.attrs["placeholder"] = "\n".join(verbs.examples)
        self.tweaks: list[Tweak] = []
        for field in self._seen:
            label, widget = game.field_labels[field], EDITORS.of(game).kinds[field].widget(game)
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
            self.tweaks = [Tweak(self.card.slug, values)]
        elif not self.errors and not self.sentences:
            self.add_error(None, "Change a value, or write a change in words.")

    def _read(self, field: str, text: str) -> Any:
        assert self.card is not None
        kind = EDITORS.of(self.card.game).kinds[field]
        try:
            is_none = text in NONE_MARKS and kind.none is not None
            value = kind.none if is_none else kind.read(text, self._release.pool)
            tweaked(self._release, Tweak(self.card.slug, {field: value}))
        except (CellError, InputError) as error:
            self.add_error(field, str(error))
            return None
        return value
