from argparse import ArgumentParser
from typing import Any

from cards.pools.lookup import OpenRelease, open_release
from decks.lab.commands import PlayCommand
from decks.lab.setups import Setup
from decks.lab.whatif.commands import add_user_argument, impact_of
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.setups import IMPACT_GAMES


class Command(PlayCommand):
    help = "Tell what changes for every deck between two releases."
    offers_release = reads_files = False
    default_games = IMPACT_GAMES
    games_help = "how many each deck plays on each side"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("from", metavar="FROM", help="the release before")
        parser.add_argument("to", metavar="TO", help="the release after, or draft")
        add_user_argument(parser)
        super().add_arguments(parser)

    def setup(self, release: OpenRelease, options: dict[str, Any]) -> Setup:
        before, after = (open_release(release.game, options[side]) for side in ("from", "to"))
        return impact_of(Contrast.of(before, after), options)
