from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.faces.files import write_whole
from cards.releases.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand
from engine.errors import InputError


class Command(DeckCommand):
    help = "Write a deck as a plain decklist."
    offers_json = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
        parser.add_argument("--format", choices=["text"], default="text")
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="(default: standard output)"
        )
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        text = self.load(options["deck"], release, options).text
        path: Path | None = options["output"]
        if path is None:
            self.stdout.write(text, ending="")
            return
        try:
            write_whole(path, text.encode())
        except OSError as error:
            raise InputError("unwritable_file", f"Cannot write {path}: {error.strerror}.") from None
