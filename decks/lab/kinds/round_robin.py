"""A round robin: every deck against every other."""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import comb
from typing import Any

from django import forms
from rest_framework import serializers as s

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.core.schema import ReportSerializer
from decks.lab.core.setups import SEAT_WORDS, Setup
from decks.lab.kinds.base import BOT_CHOICES, DecksRequest, KindCommand, LaunchForm, RunKind
from decks.lab.reports.deck_figures import DeckFigures, Share
from decks.lab.reports.full_report import FullReportView, share_cell, share_table
from decks.lab.reports.view import ReportView, TextTable
from decks.library.listing import starters
from decks.library.loading import LoadedDeck
from engine.core.errors import InputError
from engine.core.wording import listing
from engine.simulation.arena import BOT_NAMES
from engine.simulation.round_robin import MAX_DECKS, RoundRobin
from engine.simulation.runner import Plan
from engine.simulation.summaries import games_words

GAMES_A_PAIR = 100
_CROSSTABLE_COLUMNS = 8


class RoundRobinSetup(Setup, frozen=True, kw_only=True, tag="round_robin"):
    """A round robin's setup. `options.games` is for each pair of decks."""

    @property
    def games(self) -> int:
        return self.options.games * comb(len(self.decks), 2)

    def plan(self) -> Plan:
        names = [deck.name for deck in self.decks]
        seed, bot = self.options.seed, self.options.bots[0]
        return RoundRobin(self.adapter(), self.engine_decks(), names, seed, bot)


class RoundRobinView(FullReportView):
    label = "Round robin"
    template = "lab/report/round_robin.html"

    @property
    def title(self) -> str:
        decks = self.setup.decks
        if len(decks) <= 3:
            return listing(self.names)
        return f"{len(decks)} {'starters' if all(d.is_starter for d in decks) else 'decks'}"

    @property
    def conditions(self) -> list[str]:
        options = self.setup.options
        unusual = [] if options.bots[0] == "default" else [f"{options.bots[0]} bots"]
        return [f"{games_words(options.games)} for each pair", SEAT_WORDS["both"], *unusual]

    @cached_property
    def ranked(self) -> list[DeckFigures]:
        return sorted(self.decks, key=lambda deck: -deck.numbers["wins"])

    @property
    def crosstable(self) -> list[tuple[DeckFigures, list[Share | None]]]:
        """Return each deck's win rate against each, both in order of rank."""
        return [
            (deck, [deck.numbers["against"][other.place] for other in self.ranked])
            for deck in self.ranked
        ]

    @property
    def shown(self) -> list[DeckFigures]:
        return [deck for deck in self.ranked if deck.place in self.focus]

    @property
    def shown_on_page(self) -> list[DeckFigures]:
        return self.shown[:1] or self.ranked[:1]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        first, second = log["decks"]
        return self.names[first], self.names[second]

    def _result_tables(self) -> list[TextTable]:
        return [
            _standings(self.ranked, self.report["first_player_win_rate"]),
            *_crosstable(self.crosstable),
            _speeds(self.ranked, has_more=not self.focus),
        ]


def _standings(ranked: Sequence[DeckFigures], first_player: Share) -> TextTable:
    rates = [(f"{n} {deck.name}", deck.numbers["win_rate"]) for n, deck in enumerate(ranked, 1)]
    return share_table("Against the field", [*rates, ("The first player", first_player)], "Wins")


def _crosstable(rows: Sequence[tuple[DeckFigures, list[Share | None]]]) -> Iterator[TextTable]:
    """Yield the win rates pair by pair, split into as many tables as the width needs."""
    margin = max(s["high"] - s["low"] for _, against in rows for s in against if s) / 2
    note = f"Each row's wins against each deck, good to about {margin * 100:.0f} points either way."
    for start in range(0, len(rows), _CROSSTABLE_COLUMNS):
        part = range(start, min(start + _CROSSTABLE_COLUMNS, len(rows)))
        cells = [
            [f"{n} {deck.name}", *(share_cell(against[place]) for place in part)]
            for n, (deck, against) in enumerate(rows, 1)
        ]
        yield TextTable(
            ["Pair by pair", *(f"v {place + 1}".rjust(5) for place in part)], cells, note
        )


def _speeds(ranked: Sequence[DeckFigures], has_more: bool) -> TextTable:
    rows = [
        [
            deck.name,
            *(str(turns["median"] or "-") for _, turns in deck.milestones),
            *(f"{wins:,}" for _, wins, _ in deck.routes),
        ]
        for deck in ranked
    ]
    lab = ranked[0].lab
    labels = (*(milestone.label for milestone in lab.milestones), *lab.routes.values())
    headers = [label.replace(" ", "\n") for label in labels]
    more = " --details adds each deck's full report." if has_more else ""
    return TextTable(
        ["Speed and routes", *headers], rows, f"Median turns, then wins by route.{more}"
    )


class RoundRobinForm(LaunchForm):
    setup_type = RoundRobinSetup
    intro = "Is the field balanced? Every deck plays every other."
    has_deck_list = True
    options_title = "Bot"
    deck_counts = range(2, MAX_DECKS + 1)
    deck_advice = f"Tick 2 to {MAX_DECKS} decks."

    games = forms.IntegerField(min_value=1, label="Games a pair")
    bot = forms.ChoiceField(choices=BOT_CHOICES, required=False, label="Every deck's bot")

    def clean(self) -> None:
        if not self.errors:
            self.cleaned_data["bots"] = (self.cleaned_data.pop("bot") or "default",) * 2

    def prepare(self, release: OpenRelease, deck: LoadedDeck | None, most_games: int) -> None:
        """Offer the usual games, or an even number that keeps the ticked decks within the limit."""
        ticked = {*release.starters, *([deck.reference] if deck else [])}
        fitting = most_games // max(1, comb(len(ticked), 2)) // 2 * 2
        self.initial["games"] = max(2, min(GAMES_A_PAIR, fitting))


class RoundRobinRequest(DecksRequest):
    setup_type = RoundRobinSetup
    deck_counts = RoundRobinForm.deck_counts
    deck_advice = f"A round robin takes 2 to {MAX_DECKS} decks."

    bot = s.ChoiceField(BOT_NAMES, required=False, help_text="A round robin's, for every deck.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs["bots"] = (attrs.pop("bot", "default"),) * 2
        return attrs


class RoundRobinCommand(KindCommand):
    help = "Have bots play every deck against every other. By default, the starters."

    default_games = GAMES_A_PAIR
    games_help = "for each pair of decks"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("decks", nargs="*", metavar="DECK", help=DECK_HELP)
        parser.add_argument("--starters", action="store_true", help="add the starters to the DECKs")
        parser.add_argument("--details", action="store_true", help="add each deck's full report")
        parser.add_argument("--bot", choices=BOT_NAMES, default="default", help="for every deck")
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        decks = self.load_all(options["decks"], release, options)
        if options["starters"] or not decks:
            named = {deck.slug for deck in decks}
            decks += [deck for deck in starters(release) if deck.slug not in named]
        if not decks:
            raise InputError("no_starters", f"Release {release.name} has no starters. Name decks.")
        bots = (options["bot"],) * 2
        setup = RoundRobinSetup.of(decks, games=options["games"], seed=options["seed"], bots=bots)
        return RoundRobinView(setup, focus=tuple(range(len(decks))) if options["details"] else ())


KIND = RunKind(RoundRobinSetup, RoundRobinView, ReportSerializer, RoundRobinRequest, RoundRobinForm)
