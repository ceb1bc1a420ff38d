from argparse import ArgumentParser
from typing import Any

from cards.releases.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand, console_for, print_verdict


class Command(DeckCommand):
    help = "Check a deck against the construction rules.\n\nExits with 1 if it is not legal."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        deck = self.load(options["deck"], release, options)
        if options["json"]:
            self.write_json(deck.verdict.to_json())
        else:
            print_verdict(deck, console_for(self.stdout))
        if not deck.verdict.legal:
            raise SystemExit(1)
