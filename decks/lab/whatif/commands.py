"""What the `whatif` and `impact` commands share."""

from argparse import ArgumentParser
from typing import Any

from decks.commands import viewer_named
from decks.lab.setups import Options
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.setups import IMPACT_GAMES, ImpactSetup
from decks.lab.whatif.survey import OWNERLESS, Survey


def add_user_argument(parser: ArgumentParser) -> None:
    whose = "list this user's own decks, in place of those that commands saved"
    parser.add_argument("--user", help=whose)


def options_of(options: dict[str, Any], usual_games: int) -> Options:
    return Options(usual_games if options["games"] is None else options["games"], options["seed"])


def impact_of(contrast: Contrast, options: dict[str, Any]) -> ImpactSetup:
    own = OWNERLESS if options["user"] is None else viewer_named(options["user"]).owns
    return ImpactSetup.surveying(Survey(contrast, own), options_of(options, IMPACT_GAMES))
