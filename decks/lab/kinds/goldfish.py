"""A goldfish: one deck against an opponent who does nothing."""

from argparse import ArgumentParser
from collections.abc import Mapping
from typing import Any, get_args

from django import forms
from rest_framework import serializers as s

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.core.interface import LABS
from decks.lab.core.schema import ReportSerializer, SecondOpinionRequest, SlugOrListField
from decks.lab.core.setups import SEAT_WORDS, Seat, Setup
from decks.lab.kinds.base import (
    FIRST_DECK,
    DeckMenu,
    DecksRequest,
    KindCommand,
    LaunchForm,
    RunKind,
)
from decks.lab.reports.full_report import FullReportView
from decks.lab.reports.view import ReportView
from decks.library.loading import LoadedDeck
from engine.simulation.plans import Goldfish
from engine.simulation.runner import Plan
from engine.simulation.summaries import games_words


class GoldfishSetup(Setup, frozen=True, kw_only=True, tag="goldfish"):
    """A goldfish's setup. A second deck is the passive opponent's."""

    games_an_opinion = 1

    def plan(self) -> Plan:
        deck, *opponent = self.engine_decks()
        options = self.options
        against = opponent[0] if opponent else None
        return Goldfish(self.adapter(), deck, against, options.seed, options.seat, options.mulligan)


class GoldfishForm(LaunchForm):
    setup_type = GoldfishSetup
    deck_counts = range(1, 3)
    deck_advice = "Choose a deck, and at most one opponent."

    seat = forms.ChoiceField(
        choices=[(seat, text.capitalize()) for seat, text in SEAT_WORDS.items()]
    )
    mulligan = forms.BooleanField(required=False, initial=True)

    def prepare(self, release: OpenRelease, deck: LoadedDeck | None, most_games: int) -> None:
        lab = LABS.of(release.pool.game)
        self.intro = f"{lab.goldfish_question} It plays an opponent who does nothing."
        opponent = DeckMenu("opponent", lab.opponent_label, "blank", "A copy of the deck")
        self.deck_menus = FIRST_DECK, opponent
        self.options_title = "Seat and mulligan" if lab.has_mulligan else "Seat"
        if not lab.has_mulligan:
            del self.fields["mulligan"]


class GoldfishView(FullReportView):
    label = "Goldfish"
    offers_deck = True

    @property
    def title(self) -> str:
        return self.names[0]

    @property
    def conditions(self) -> list[str]:
        options = self.setup.options
        return [
            games_words(options.games),
            SEAT_WORDS[options.seat],
            *(["no mulligan"] if self.setup.lab.has_mulligan and not options.mulligan else []),
            f"against a passive {self.names[1] if self.names[1:] else 'copy'}",
        ]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        return self.names[0], "Passive opponent"


class GoldfishRequest(DecksRequest, SecondOpinionRequest):
    setup_type = GoldfishSetup
    deck_counts = range(1, 2)
    deck_advice = "A goldfish takes one deck."

    opponent = SlugOrListField(required=False, help_text="A goldfish's. By default, a copy.")
    seat = s.ChoiceField(
        get_args(Seat), required=False, help_text="A goldfish's. By default, both."
    )
    mulligan = s.BooleanField(required=False, help_text="A goldfish's. By default, true.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "opponent" in attrs:
            attrs["decks"].append(attrs.pop("opponent"))
        return attrs


class GoldfishCommand(KindCommand):
    offers_second_opinion = True
    help = "Have a bot play a deck against an opponent who does nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("deck", metavar="DECK", help=DECK_HELP)
        add("--seat", choices=get_args(Seat), default="both", help="(default: both, in turn)")
        add("--opponent", metavar="DECK", help="the passive opponent's deck (default: a copy)")
        add("--no-mulligan", action="store_true", help="keep every opening hand")
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        deck, opponent = options["deck"], options["opponent"]
        named = [deck] if opponent in (None, deck) else [deck, opponent]
        chosen = {name: options[name] for name in ("games", "seed", "seat")}
        chosen["mulligan"] = not options["no_mulligan"]
        return GoldfishView(GoldfishSetup.of(self.load_all(named, release, options), **chosen))


KIND = RunKind(GoldfishSetup, GoldfishView, ReportSerializer, GoldfishRequest, GoldfishForm)
