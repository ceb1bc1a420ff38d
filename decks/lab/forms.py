"""What the deck pages post."""

from typing import Any, ClassVar, cast

from django import forms
from django.http import QueryDict

from cards.web.forms import CheckedForm
from decks.lab.setups import (
    DEFAULT_GAMES,
    DEFAULT_SEED,
    SEATS,
    GoldfishSetup,
    MatchupSetup,
    Options,
    RoundRobinSetup,
    Setup,
)
from decks.seeds import MAX_SEED
from engine.core.errors import InputError
from engine.simulation.arena import BOT_NAMES
from engine.simulation.round_robin import MAX_DECKS

_BOTS = [(name, name.capitalize()) for name in BOT_NAMES]


class PlayForm(CheckedForm):
    """The decks come as several values of `decks`, which the page draws as it needs."""

    setup_class: ClassVar[type[Setup]]
    deck_counts: ClassVar[range]
    deck_advice: ClassVar[str]

    games = forms.IntegerField(min_value=1, initial=DEFAULT_GAMES)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, initial=DEFAULT_SEED)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def named_decks(self) -> list[str]:
        named = [slug for slug in cast(QueryDict, self.data).getlist("decks") if slug]
        if len(named) not in self.deck_counts:
            raise InputError("invalid_request", self.deck_advice)
        return named

    def options(self) -> Options:
        return Options(**self.checked())


class GoldfishForm(PlayForm):
    setup_class = GoldfishSetup
    deck_counts = range(1, 3)
    deck_advice = "Choose a deck, and at most one opponent."

    seat = forms.ChoiceField(choices=[(seat, text.capitalize()) for seat, text in SEATS.items()])
    mulligan = forms.BooleanField(required=False, initial=True)


class MatchupForm(PlayForm):
    setup_class = MatchupSetup
    deck_counts = range(2, 3)
    deck_advice = "Choose two decks."

    bot = forms.ChoiceField(choices=_BOTS, label="The deck's bot")
    opposing_bot = forms.ChoiceField(choices=_BOTS, label="The opponent's bot")

    def options(self) -> Options:
        given = self.checked()
        return Options(given["games"], given["seed"], bots=(given["bot"], given["opposing_bot"]))


class RoundRobinForm(PlayForm):
    setup_class = RoundRobinSetup
    deck_counts = range(2, MAX_DECKS + 1)
    deck_advice = f"Tick 2 to {MAX_DECKS} decks."

    games = forms.IntegerField(min_value=1, label="Games a pair")


class GameNumberForm(CheckedForm):
    number = forms.IntegerField(min_value=0)
