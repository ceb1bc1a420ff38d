"""The command that writes a deck to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand
from decks.exports.commands import ExportCommand
from decks.exports.formats import FORMATS, format_with_suffix
from decks.online.reach import PictureHost


class Command(ExportCommand, DeckCommand):
    help = "Write a deck as a list that reads back the same, or for Tabletop Simulator."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
        parser.add_argument(
            "--format", choices=list(FORMATS), help="(default: by the ending of FILE, or text)"
        )
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        path: Path | None = options["output"]
        chosen = FORMATS.get(options["format"]) or format_with_suffix(path.suffix if path else "")
        deck, host = self.load(options["deck"], release, options), PictureHost.of(None)
        self.write_file(path, chosen.write(deck, host))
        if chosen.has_pictures:
            self.tell_of_pictures(host)
            for problem in deck.verdict.problems:
                self.warn(f"Not a legal deck: {problem}")
