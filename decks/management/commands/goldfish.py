from argparse import ArgumentParser
from typing import Any, get_args

from rich.progress import Progress

from cards.releases.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand, console_for
from decks.playtests.readout import Readout
from decks.playtests.reports import play
from decks.playtests.setups import (
    DEFAULT_GAMES,
    DEFAULT_SEED,
    GoldfishSetup,
    Options,
    Report,
    Seat,
    Setup,
)
from decks.playtests.terminal import print_readout
from engine.errors import InputError
from engine.simulation.runner import core_count


class Command(DeckCommand):
    help = "Have a bot play a deck against an opponent who does nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("deck", metavar="DECK", help=DECK_HELP)
        add("--games", type=int, default=DEFAULT_GAMES, metavar="N", help="(default: %(default)s)")
        add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="(default: %(default)s)")
        add("--jobs", type=int, metavar="J", help="processes to use (default: one for each core)")
        add("--seat", choices=get_args(Seat), default="both", help="(default: both, in turn)")
        add("--opponent", metavar="DECK", help="the passive opponent's deck (default: a copy)")
        add("--no-mulligan", action="store_true", help="keep every opening hand")
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        jobs = _jobs(options["jobs"])
        setup = self._setup(release, options)
        for warning in setup.warnings:
            console_for(self.stderr).print(f"Warning: {warning}", style="yellow", soft_wrap=True)
        report = self._play(setup, jobs)
        if options["json"]:
            self.write_json(report)
        else:
            print_readout(Readout(report, setup, release.pool), console_for(self.stdout))

    def _setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        deck = self.load(options["deck"], release, options)
        other = options["opponent"]
        # Standard input can be read only once, and a copy is the default anyway.
        opponent = None if other in (None, options["deck"]) else self.load(other, release, options)
        chosen = Options(
            options["games"], options["seed"], options["seat"], not options["no_mulligan"]
        )
        return GoldfishSetup.of([deck, opponent] if opponent else [deck], chosen)

    def _play(self, setup: Setup, jobs: int) -> Report:
        console = console_for(self.stderr)
        if not console.is_terminal:
            return play(setup, jobs)
        with Progress(console=console, transient=True) as bar:
            task = bar.add_task("Playing", total=setup.options.games)
            return play(setup, jobs, lambda n: bar.update(task, completed=n))


def _jobs(asked: int | None) -> int:
    """More processes than cores would only cost memory."""
    if asked is not None and asked < 1:
        raise InputError("bad_option", "--jobs must be at least 1.")
    return min(asked or core_count(), core_count())
