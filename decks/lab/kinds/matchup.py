"""A matchup: two decks against each other, taking turns to go first."""

from argparse import ArgumentParser
from typing import Any

from django import forms
from rest_framework import serializers as s

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.core.schema import ReportSerializer, SecondOpinionRequest
from decks.lab.core.setups import SEAT_WORDS, Setup
from decks.lab.kinds.base import (
    BOT_CHOICES,
    FIRST_DECK,
    DeckMenu,
    DecksRequest,
    KindCommand,
    LaunchForm,
    RunKind,
)
from decks.lab.reports.full_report import FullReportView, share_table
from decks.lab.reports.view import ReportView, TextTable
from engine.simulation.arena import BOT_NAMES
from engine.simulation.plans import Matchup
from engine.simulation.runner import Plan
from engine.simulation.summaries import games_words


class MatchupSetup(Setup, frozen=True, kw_only=True, tag="matchup"):
    games_an_opinion = 1

    def plan(self) -> Plan:
        names, options = [deck.name for deck in self.decks], self.options
        return Matchup(self.adapter(), self.engine_decks(), names, options.seed, options.bots)


class MatchupView(FullReportView):
    label = "Matchup"

    @property
    def title(self) -> str:
        return " against ".join(self.names)

    @property
    def conditions(self) -> list[str]:
        bots = self.setup.options.bots
        unusual = [] if set(bots) == {"default"} else [f"{bots[0]} bot against {bots[1]} bot"]
        return [games_words(self.setup.games), SEAT_WORDS["both"], *unusual]

    def _result_tables(self) -> list[TextTable]:
        rates = [(deck.name, deck.numbers["win_rate"]) for deck in self.decks]
        first = "The first player", self.report["first_player_win_rate"]
        return [share_table("Who won", [*rates, first])]

    def _tone(self, place: int) -> int:
        return place + 1

    def _wins(self) -> list[tuple[str, int, int]]:
        return [
            (f"{deck.name}: {route}", wins, deck.tone)
            for deck in self.decks
            for route, wins, _ in deck.routes
        ]


class MatchupForm(LaunchForm):
    setup_type = MatchupSetup
    intro = "Who wins, and how? Two decks play each other, taking turns to go first."
    deck_menus = FIRST_DECK, DeckMenu("opponent", "Opponent", "second")
    deck_counts = range(2, 3)
    deck_advice = "Choose two decks."
    options_title = "Bots"

    bot = forms.ChoiceField(choices=BOT_CHOICES, label="The deck's bot")
    opposing_bot = forms.ChoiceField(choices=BOT_CHOICES, label="The opponent's bot")

    def clean(self) -> None:
        if not self.errors:
            given = self.cleaned_data
            given["bots"] = given.pop("bot"), given.pop("opposing_bot")


class MatchupRequest(DecksRequest, SecondOpinionRequest):
    setup_type = MatchupSetup
    deck_counts = MatchupForm.deck_counts
    deck_advice = "A matchup takes two decks."

    bots = s.ListField(child=s.ChoiceField(BOT_NAMES), min_length=2, max_length=2, required=False)


class MatchupCommand(KindCommand):
    offers_second_opinion = True
    help = "Have bots play two decks against each other, taking turns to go first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("decks", nargs=2, metavar="DECK", help=DECK_HELP)
        parser.add_argument(
            "--bots",
            default="default,default",
            metavar="NAME,NAME",
            help=f"one for each deck, from: {', '.join(BOT_NAMES)} (default: %(default)s)",
        )
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        bots = tuple(name.strip() for name in options["bots"].split(","))
        decks = self.load_all(options["decks"], release, options)
        setup = MatchupSetup.of(decks, games=options["games"], seed=options["seed"], bots=bots)
        return MatchupView(setup)


KIND = RunKind(MatchupSetup, MatchupView, ReportSerializer, MatchupRequest, MatchupForm)
