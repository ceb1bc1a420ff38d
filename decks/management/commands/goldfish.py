from argparse import ArgumentParser
from typing import Any, get_args

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.commands import PlayCommand
from decks.lab.setups import GoldfishSetup, Options, Seat, Setup


class Command(PlayCommand):
    help = "Have a bot play a deck against an opponent who does nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("deck", metavar="DECK", help=DECK_HELP)
        add("--seat", choices=get_args(Seat), default="both", help="(default: both, in turn)")
        add("--opponent", metavar="DECK", help="the passive opponent's deck (default: a copy)")
        add("--no-mulligan", action="store_true", help="keep every opening hand")
        super().add_arguments(parser)

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        deck, opponent = options["deck"], options["opponent"]
        named = [deck] if opponent in (None, deck) else [deck, opponent]
        chosen = Options(
            options["games"], options["seed"], options["seat"], not options["no_mulligan"]
        )
        return GoldfishSetup.of(self.load_all(named, release, options), chosen)
