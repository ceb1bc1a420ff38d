from argparse import ArgumentParser
from typing import Any

from cards.pools.lookup import OpenRelease, open_release
from decks.commands import DECK_HELP
from decks.lab.commands import PlayCommand
from decks.lab.setups import DEFAULT_GAMES, Setup
from decks.lab.whatif.commands import add_user_argument, impact_of, options_of
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.setups import IMPACT_GAMES, ComparisonSetup
from engine.core.errors import InputError


class Command(PlayCommand):
    help = "Play the same games before and after a change to a deck, a card or a rule."
    default_games = None
    games_help = f"on each side (default: {DEFAULT_GAMES}, or {IMPACT_GAMES} each for every deck)"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        decks = f"none for every deck, one, or the deck before and the deck after: {DECK_HELP}"
        add("decks", nargs="*", metavar="DECK", help=decks)
        change = 'try this without saving it, as in "Orca gains Dive" or "victory at 30"'
        add("-c", "--change", action="append", default=[], metavar="WORDS", help=change)
        add("--from", metavar="RELEASE", help="the release before (default: the one after)")
        add("--to", dest="release", metavar="RELEASE", help="the release after, like --release")
        add_user_argument(parser)
        super().add_arguments(parser)

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        if len(options["decks"]) > 2:
            raise InputError("bad_option", "Give at most two decks: before and after.")
        before = open_release(release.game, options["from"]) if options["from"] else release
        contrast = Contrast.of(before, release, options["change"])
        if decks := self.load_all(options["decks"], release, options):
            return ComparisonSetup.comparing(contrast, decks, options_of(options, DEFAULT_GAMES))
        return impact_of(contrast.require_a_change(), options)
