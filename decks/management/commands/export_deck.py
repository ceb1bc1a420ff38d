from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.faces.files import write_whole
from cards.releases.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand
from decks.lists.exports.formats import FORMATS, format_with_suffix
from engine.errors import InputError


class Command(DeckCommand):
    help = "Write a deck as a file that reads back as the same deck."
    offers_json = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
        parser.add_argument(
            "--format", choices=list(FORMATS), help="(default: by the ending of FILE, or text)"
        )
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="(default: standard output)"
        )
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        path: Path | None = options["output"]
        chosen = FORMATS.get(options["format"]) or format_with_suffix(path.suffix if path else "")
        text = chosen.write(self.load(options["deck"], release, options))
        if path is None or path == Path("-"):
            self._write_out(text)
            return
        try:
            write_whole(path, text.encode())
        except OSError as error:
            raise InputError("unwritable_file", f"Cannot write {path}: {error.strerror}.") from None

    def _write_out(self, text: str) -> None:
        """As UTF-8, whatever the terminal's encoding, since it is a file's content."""
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(text.encode())
            buffer.flush()
        else:
            self.stdout.write(text, ending="")
