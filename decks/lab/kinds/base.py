"""The record of a kind of run, and the bases of its form, its API request and its command."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, NamedTuple

from django import forms
from django.http import HttpRequest
from rest_framework import serializers as s
from rest_framework.request import Request
from rich.progress import MofNCompleteColumn, Progress

from cards.pools.lookup import OpenRelease
from cards.web.forms import CheckedForm, checked
from decks.commands import DeckCommand, console_for
from decks.lab.core.interface import LABS
from decks.lab.core.schema import ReportShape, RunRequest, SlugOrListField
from decks.lab.core.setups import (
    DEFAULT_GAMES,
    DEFAULT_SEED,
    Report,
    Run,
    Setup,
    play,
)
from decks.lab.reports.output import print_log, print_report, write_csv
from decks.lab.reports.view import ReportView
from decks.library.loading import LoadedDeck, requested_decks
from decks.seeds import MAX_SEED
from engine.compiled.loading import why_games_are_slower
from engine.core.errors import InputError
from engine.simulation.arena import BOT_NAMES
from engine.simulation.round_robin import MAX_DECKS
from engine.simulation.runner import core_count


class DeckMenu(NamedTuple):
    """A menu of decks, which starts on the page's `first` or `second` choice, or on `blank`."""

    name: str
    label: str
    starts_on: Literal["first", "second", "blank"]
    blank: str = ""


FIRST_DECK = DeckMenu("deck", "Deck", "first")
BOT_CHOICES = [(name, name.capitalize()) for name in BOT_NAMES]


class LaunchForm(CheckedForm):
    """Starts one kind of run. `lab/launcher.html` draws it from its attributes and fields.

    The decks come as several values of `decks`, from its menus or from a list to tick. Its other
    fields go to `Setup.of`.
    """

    setup_type: ClassVar[type[Setup]]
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

    def setup(self, decks: Sequence[LoadedDeck]) -> Setup:
        return self.setup_type.of(decks, **self.checked())


class DecksRequest(RunRequest):
    # The request of a kind that takes decks. Its other fields go to `Setup.of`.

    setup_type: ClassVar[type[Setup]]
    deck_counts: ClassVar[range]
    deck_advice: ClassVar[str]

    decks = s.ListField(child=SlugOrListField(), max_length=MAX_DECKS)

    def validate_decks(self, decks: list[Any]) -> list[Any]:
        if len(decks) not in self.deck_counts:
            raise s.ValidationError(self.deck_advice)
        return decks

    def run(self, request: Request) -> Run[Setup]:
        options = checked(self)
        decks = requested_decks(request, options.pop("decks"))
        sample = options.pop("second_opinion", None)
        return reviewed(Run(self.setup_type.of(decks, **options), decks), sample)


def reviewed(run: Run[Setup], sample: int | None) -> Run[Setup]:
    """Add a second opinion of so many games, if any are asked for."""
    return run._replace(setup=run.setup.with_second_opinion(sample)) if sample else run


@dataclass(frozen=True)
class RunKind:
    """One kind of lab run. Its pages, API, downloads and jobs all follow from this."""

    setup: type[Setup]
    view: type[ReportView]
    report_shape: type[ReportShape]
    # The body of `POST simulations/`, unless the kind has a route of its own.
    request: type[RunRequest] | None = None
    # The form on the lab's front page, unless the kind has a page of its own.
    form: type[LaunchForm] | None = None

    @property
    def name(self) -> str:
        return str(self.setup.__struct_config__.tag)

    @property
    def slug(self) -> str:
        return self.name.replace("_", "-")

    @property
    def label(self) -> str:
        return self.view.label


class KindCommand(DeckCommand):
    """Plays a run and prints its report. It adds --games, --seed, --jobs, --csv and --log."""

    default_games: int | None = DEFAULT_GAMES
    games_help = "how many to play"
    offers_second_opinion = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        games_help = self.games_help + (" (default: %(default)s)" if self.default_games else "")
        add("--games", type=int, default=self.default_games, metavar="N", help=games_help)
        add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="(default: %(default)s)")
        add("--jobs", type=int, metavar="J", help="processes to use (default: one for each core)")
        add("--csv", action="store_true", help="print every figure as CSV")
        add("--log", type=int, metavar="N", help="print that one game instead, counting from 0")
        if self.offers_second_opinion:
            opinion = "have the expert play N of the games too (default: 40, or 25 in a what-if)"
            add(
                "--second-opinion",
                type=int,
                nargs="?",
                const=True,
                metavar="N",
                help=opinion,
            )
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        """Return the view of the setup that the options ask for, as yet with no report."""
        raise NotImplementedError

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        LABS.of(release.pool.game)
        if options["csv"] and (options["json"] or options["log"] is not None):
            raise InputError("bad_option", "--csv goes with neither --json nor --log.")
        if options["jobs"] is not None and options["jobs"] < 1:
            raise InputError("bad_option", "--jobs must be at least 1.")
        # More processes than cores would only cost memory.
        jobs = min(options["jobs"] or core_count(), core_count())
        view = self.prepare(release, options)
        if (sample := options.get("second_opinion")) is not None:
            view = replace(
                view, setup=view.setup.with_second_opinion(None if sample is True else sample)
            )
        for warning in view.setup.warnings:
            console_for(self.stderr).print(f"Warning: {warning}", style="yellow", soft_wrap=True)
        if options["log"] is None:
            self._print_report(replace(view, report=self._play(view.setup, jobs)), options)
        else:
            self._print_game(view, options)

    def _print_game(self, view: ReportView, options: dict[str, Any]) -> None:
        view.setup.check_game_number(options["log"])
        log = view.setup.plan().log(options["log"])
        if options["json"]:
            self.write_json(log)
        else:
            print_log(view.game_log(log), console_for(self.stdout))

    def _print_report(self, view: ReportView, options: dict[str, Any]) -> None:
        if options["json"]:
            self.write_json(view.report)
        elif options["csv"]:
            self.stdout.write(write_csv(view), ending="")
        else:
            print_report(view, console_for(self.stdout))

    def _play(self, setup: Setup, jobs: int) -> Report:
        console = console_for(self.stderr)
        if notice := why_games_are_slower():
            console.print(notice, soft_wrap=True)
        if not console.is_terminal:
            return play(setup, jobs)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True) as bar:
            task = bar.add_task("Playing", total=setup.games_to_run)
            return play(setup, jobs, lambda n: bar.update(task, completed=n))
