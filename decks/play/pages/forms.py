"""What the play pages post."""

from django import forms

from cards.web.forms import CheckedForm
from decks.seeds import MAX_SEED


class SeatForm(CheckedForm):
    opponent = forms.CharField(max_length=20)
    seat = forms.IntegerField(min_value=0, max_value=1)


class StartForm(CheckedForm):
    deck = forms.CharField(label="Your deck")
    opposing_deck = forms.CharField(required=False)
    opponent = forms.CharField(max_length=20)
    first = forms.IntegerField(min_value=0, max_value=1, required=False)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, required=False)


class ScenarioForm(SeatForm):
    scenario = forms.CharField(strip=False)


class StepForm(CheckedForm):
    step = forms.IntegerField(min_value=0)


class PlaceForm(CheckedForm):
    frame = forms.IntegerField(min_value=0, required=False)
