"""What the deck pages post."""

from typing import Any

from django import forms

from decks.models import NAME_LENGTH, Visibility
from decks.playtests.full_readout import SEATS
from decks.playtests.setups import DEFAULT_GAMES, DEFAULT_SEED, MAX_SEED, Options
from engine.errors import InputError


class CheckedForm(forms.Form):
    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            faults = (f"{self[field].label}: {texts[0]}" for field, texts in self.errors.items())
            raise InputError("invalid_request", " ".join(faults))
        return self.cleaned_data


class DeckForm(CheckedForm):
    name = forms.CharField(max_length=NAME_LENGTH, required=False)
    visibility = forms.ChoiceField(choices=Visibility.choices, label="Who can see it")
    list = forms.CharField(required=False, strip=False)
    revision = forms.IntegerField(min_value=0)
    # The revision that a conflict told of, if the author has chosen to replace it.
    overwrite = forms.IntegerField(min_value=1, required=False)
    # Names a new deck until it has an address.
    key = forms.CharField(max_length=64, required=False)
    # From an uploaded file. They never replace the deck's own.
    tags = forms.CharField(required=False)
    description = forms.CharField(required=False)


class GoldfishForm(CheckedForm):
    games = forms.IntegerField(min_value=1, initial=DEFAULT_GAMES)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, initial=DEFAULT_SEED)
    seat = forms.ChoiceField(choices=[(seat, text.capitalize()) for seat, text in SEATS.items()])
    mulligan = forms.BooleanField(required=False, initial=True)

    def options(self) -> Options:
        return Options(**self.checked())
