"""The base of the commands that play games and print a report."""

from argparse import ArgumentParser
from dataclasses import replace
from typing import Any

from rich.progress import MofNCompleteColumn, Progress

from cards.pools.lookup import OpenRelease
from decks.commands import DeckCommand, console_for
from decks.lab.csv_report import write_csv
from decks.lab.interface import LABS
from decks.lab.readouts import readout_for
from decks.lab.reports import play
from decks.lab.setups import DEFAULT_GAMES, DEFAULT_SEED, Report, Setup
from decks.lab.terminal import print_log, print_readout
from engine.core.errors import InputError
from engine.simulation.runner import core_count


class PlayCommand(DeckCommand):
    """Adds --games, --seed, --jobs, --csv and --log. A subclass implements `setup`."""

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

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        raise NotImplementedError

    def focus(self, setup: Setup, options: dict[str, Any]) -> tuple[int, ...]:
        """The readout's."""
        return ()

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        LABS.of(release.pool.game)
        if options["csv"] and (options["json"] or options["log"] is not None):
            raise InputError("bad_option", "--csv goes with neither --json nor --log.")
        jobs = _jobs(options["jobs"])
        setup = self.setup(release, options)
        for warning in setup.warnings:
            console_for(self.stderr).print(f"Warning: {warning}", style="yellow", soft_wrap=True)
        if options["log"] is None:
            self._print_report(setup, self._play(setup, jobs), options)
        else:
            self._print_game(setup, options)

    def _print_game(self, setup: Setup, options: dict[str, Any]) -> None:
        setup.check_game_number(options["log"])
        log = setup.plan().log(options["log"])
        if options["json"]:
            self.write_json(log)
        else:
            print_log(readout_for(setup, {}).game_log(log), console_for(self.stdout))

    def _print_report(self, setup: Setup, report: Report, options: dict[str, Any]) -> None:
        readout = replace(readout_for(setup, report), focus=self.focus(setup, options))
        if options["json"]:
            self.write_json(report)
        elif options["csv"]:
            self.stdout.write(write_csv(readout), ending="")
        else:
            print_readout(readout, console_for(self.stdout))

    def _play(self, setup: Setup, jobs: int) -> Report:
        console = console_for(self.stderr)
        if not console.is_terminal:
            return play(setup, jobs)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True) as bar:
            task = bar.add_task("Playing", total=setup.games)
            return play(setup, jobs, lambda n: bar.update(task, completed=n))


def _jobs(asked: int | None) -> int:
    """More processes than cores would only cost memory."""
    if asked is not None and asked < 1:
        raise InputError("bad_option", "--jobs must be at least 1.")
    return min(asked or core_count(), core_count())
