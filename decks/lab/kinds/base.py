"""The record of a kind of run, and the base of its command."""

from argparse import ArgumentParser
from dataclasses import dataclass, replace
from typing import Any

from rich.progress import MofNCompleteColumn, Progress

from cards.pools.lookup import OpenRelease
from decks.commands import DeckCommand, console_for
from decks.lab.core.forms import LaunchForm
from decks.lab.core.interface import LABS
from decks.lab.core.schema import ReportShape, RunRequest
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED, Report, Setup, play
from decks.lab.reports.output import print_log, print_report, write_csv
from decks.lab.reports.view import ReportView
from engine.core.errors import InputError
from engine.simulation.runner import core_count


@dataclass(frozen=True)
class Kind:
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

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        games_help = self.games_help + (" (default: %(default)s)" if self.default_games else "")
        add("--games", type=int, default=self.default_games, metavar="N", help=games_help)
        add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="(default: %(default)s)")
        add("--jobs", type=int, metavar="J", help="processes to use (default: one for each core)")
        add("--csv", action="store_true", help="print every figure as CSV")
        add("--log", type=int, metavar="N", help="print that one game instead, counting from 0")
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        """Return the view of the setup that the options ask for, as yet with no report."""
        raise NotImplementedError

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        LABS.of(release.pool.game)
        if options["csv"] and (options["json"] or options["log"] is not None):
            raise InputError("bad_option", "--csv goes with neither --json nor --log.")
        jobs = _jobs(options["jobs"])
        view = self.prepare(release, options)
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
        if not console.is_terminal:
            return play(setup, jobs)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True) as bar:
            task = bar.add_task("Playing", total=setup.games)
            return play(setup, jobs, lambda n: bar.update(task, completed=n))


def _jobs(asked: int | None) -> int:
    """Limit the processes to the cores, since more would only cost memory."""
    if asked is not None and asked < 1:
        raise InputError("bad_option", "--jobs must be at least 1.")
    return min(asked or core_count(), core_count())
