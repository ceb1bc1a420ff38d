from argparse import ArgumentParser
from typing import Any

from cards.addresses import absolute_url
from cards.releases.lookup import OpenRelease
from decks.api.serializers import deck_to_json
from decks.commands import DeckCommand, console_for, print_verdict
from decks.models import Visibility
from decks.saving import create_deck
from decks.sources import deck_from_file, load_deck
from decks.viewers import Viewer


class Command(DeckCommand):
    help = "Save a decklist as an unlisted deck, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a decklist, or - for standard input")
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        source = deck_from_file(options["file"], release, options["encoding"])
        deck = create_deck(source, Viewer(), visibility=Visibility.UNLISTED)
        self.tell_notices(source)
        if options["json"]:
            self.write_json(deck_to_json(load_deck(deck.slug, release), None))
            return
        console = console_for(self.stderr)
        print_verdict(source, console)
        console.print(f"Saved at {absolute_url(None, deck.get_absolute_url())}", soft_wrap=True)
        self.stdout.write(deck.slug)
