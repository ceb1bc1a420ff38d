from argparse import ArgumentParser
from typing import Any

from rich.console import Console

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand, console_for, print_verdict
from decks.library.loading import LoadedDeck
from decks.library.schema import verdict_record


class Command(DeckCommand):
    help = "Check that a deck is legal, and give advice.\n\nExits with 1 if it is not legal."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        deck = self.load(options["deck"], release, options)
        if options["json"]:
            self.write_json(verdict_record(deck))
        else:
            console = console_for(self.stdout)
            print_verdict(deck, console)
            _print_advice(deck, console)
        if not deck.verdict.legal:
            raise SystemExit(1)


def _print_advice(deck: LoadedDeck, console: Console) -> None:
    if deck.advice:
        console.print("Advice, which does not affect legality:", style="bold yellow")
    for advice in deck.advice:
        console.print(f"  {advice.message} [{advice.code}]", soft_wrap=True)
        if names := [deck.release.pool.cards[slug].name for slug in advice.suggestions]:
            console.print(f"    Would help: {', '.join(names)}.", soft_wrap=True)
