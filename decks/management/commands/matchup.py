from argparse import ArgumentParser
from typing import Any

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.commands import PlayCommand
from decks.lab.setups import MatchupSetup, Options, Setup
from engine.simulation.arena import BOT_NAMES


class Command(PlayCommand):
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

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        bots = tuple(name.strip() for name in options["bots"].split(","))
        decks = self.load_all(options["decks"], release, options)
        return MatchupSetup.of(decks, Options(options["games"], options["seed"], bots=bots))
