"""The base of every command that reads one release."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from cards.games import DEFAULT_GAME, GAMES
from cards.releases.lookup import OpenRelease, open_release


class ReleaseCommand(BaseCommand):
    """Adds --game, --release and --json. A subclass implements `run`."""

    requires_system_checks = []
    # False for a command that writes a file and has no answer to give as JSON.
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", help=f"one of: {', '.join(GAMES)} (default: {DEFAULT_GAME})")
        parser.add_argument("--release", help="a release's name, or draft (default: the site's)")
        if self.offers_json:
            parser.add_argument("--json", action="store_true", help="print one JSON value")

    def handle(self, *args: str, **options: Any) -> None:
        self.run(open_release(options["game"], options["release"]), options)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, indent=2))
