from argparse import ArgumentParser
from typing import Any

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP
from decks.lab.commands import PlayCommand
from decks.lab.setups import GAMES_A_PAIR, Options, RoundRobinSetup, Setup
from decks.library.listing import starters
from engine.core.errors import InputError


class Command(PlayCommand):
    help = "Have bots play every deck against every other. By default, the starters."

    default_games = GAMES_A_PAIR
    games_help = "for each pair of decks"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("decks", nargs="*", metavar="DECK", help=DECK_HELP)
        parser.add_argument("--starters", action="store_true", help="add the starters to the DECKs")
        parser.add_argument("--details", action="store_true", help="add each deck's full report")
        super().add_arguments(parser)

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        decks = self.load_all(options["decks"], release, options)
        if options["starters"] or not decks:
            named = {deck.slug for deck in decks}
            decks += [deck for deck in starters(release) if deck.slug not in named]
        if not decks:
            raise InputError("no_starters", f"Release {release.name} has no starters. Name decks.")
        return RoundRobinSetup.of(decks, Options(options["games"], options["seed"]))

    def focus(self, setup: Setup, options: dict[str, Any]) -> tuple[int, ...]:
        return tuple(range(len(setup.decks))) if options["details"] else ()
