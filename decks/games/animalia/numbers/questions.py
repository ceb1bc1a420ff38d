"""What the Numbers page's address asks for: some odds, and a sample hand."""

from typing import Any

from django import forms
from django.http import QueryDict

from decks.games.animalia.numbers.odds import DEFAULT_TURN, MOST_GROUPS, MOST_TURNS, SEATS, Group
from decks.seeds import MAX_SEED, fresh_seed
from engine.core.errors import InputError
from engine.core.schema import LARGEST_NUMBER

GROUP_NUMBERS = range(1, MOST_GROUPS + 1)


def groups_used(asked: QueryDict) -> list[int]:
    return [n for n in GROUP_NUMBERS if asked.get(f"cards{n}") or asked.get(f"q{n}")]


class _Several(forms.Field):
    """A parameter that may be repeated. Each value is read by another field."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field, label: str) -> None:
        super().__init__(required=False, label=label)
        self._each = each

    def to_python(self, value: Any) -> list[Any]:
        return [self._each.clean(one) for one in value or () if one]


class _Question(forms.Form):
    @property
    def is_asked(self) -> bool:
        return any(name in self.data for name in self.fields)

    def answers(self) -> dict[str, Any]:
        if not self.is_valid():
            name, faults = next(iter(self.errors.items()))
            raise InputError("invalid_request", f"{self.fields[name].label}: {faults[0]}")
        return {name: value for name, value in self.cleaned_data.items() if value not in ("", None)}


class OddsForm(_Question):
    by = forms.IntegerField(label="By turn", min_value=0, max_value=MOST_TURNS, required=False)
    overlap = forms.ChoiceField(
        label="A card in several groups",
        choices=[("separate", "counts for one of them"), ("shared", "counts for each of them")],
        required=False,
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for n in GROUP_NUMBERS:
            label = f"Group {n}"
            self.fields[f"n{n}"] = forms.IntegerField(
                label=label, min_value=1, max_value=LARGEST_NUMBER, required=False
            )
            self.fields[f"cards{n}"] = _Several(forms.CharField(), label)
            self.fields[f"q{n}"] = forms.CharField(label=label, required=False)

    def question(self) -> dict[str, Any]:
        """Return the arguments of `odds_of`."""
        given = self.answers()
        groups = [
            Group(given.get(f"n{n}", 1), given[f"cards{n}"], given.get(f"q{n}", ""), n)
            for n in GROUP_NUMBERS
        ]
        return {
            "groups": [group for group in groups if group.cards or group.q],
            "turn": given.get("by", DEFAULT_TURN),
            "overlap": given.get("overlap", "separate"),
        }


class HandForm(_Question):
    """Asks for a sample hand. Without `turn`, the mulligan is still to be decided."""

    seed = forms.IntegerField(label="Seed", min_value=0, max_value=MAX_SEED, required=False)
    seat = forms.ChoiceField(label="Seat", choices=[(s, s) for s in SEATS], required=False)
    redraw = _Several(forms.IntegerField(), "Redraw")
    turn = forms.IntegerField(label="Turn", min_value=0, max_value=MOST_TURNS, required=False)

    def question(self) -> dict[str, Any]:
        return {"seed": fresh_seed(), "seat": "first", "turn": None} | self.answers()
