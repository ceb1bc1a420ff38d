"""The base of the forms that start a simulation from the lab's front page or a deck's tab."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from django import forms
from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.web.forms import CheckedForm
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED, Setup
from decks.library.loading import LoadedDeck, requested_decks
from decks.seeds import MAX_SEED
from engine.core.errors import InputError


class DeckMenu(NamedTuple):
    """A menu of decks, which starts on the page's `first` or `second` choice, or on `blank`."""

    name: str
    label: str
    starts_on: Literal["first", "second", "blank"]
    blank: str = ""


FIRST_DECK = DeckMenu("deck", "Deck", "first")


class LaunchForm(CheckedForm):
    """Starts one kind of run. `lab/launcher.html` draws it from its attributes and fields.

    The decks come as several values of `decks`, from its menus or from a list to tick.
    """

    # Says what the run tells.
    intro = ""
    deck_menus: Sequence[DeckMenu] = ()
    has_deck_list = False
    deck_counts = range(1)
    deck_advice = "This takes no decks."
    # With a title, the kind's own fields are folded away under it.
    options_title = ""

    games = forms.IntegerField(min_value=1, initial=DEFAULT_GAMES)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, initial=DEFAULT_SEED)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def prepare(self, release: OpenRelease, deck: LoadedDeck | None, most_games: int) -> None:
        """Fit the empty form to the page's release and deck, and to the viewer's limit."""

    @property
    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in LaunchForm.base_fields]

    def chosen_decks(self, request: HttpRequest) -> list[LoadedDeck]:
        named = [slug for slug in request.POST.getlist("decks") if slug]
        if len(named) not in self.deck_counts:
            raise InputError("invalid_request", self.deck_advice)
        return requested_decks(request, named)

    def setup(self, request: HttpRequest, decks: Sequence[LoadedDeck]) -> Setup:
        raise NotImplementedError
