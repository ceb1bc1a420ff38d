"""The command that writes a release's cards to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.commands import ReleaseCommand
from cards.faces.files import write_whole
from cards.files.export import CONTENT_TYPES, export_cards
from cards.pools.lookup import OpenRelease
from engine.core.errors import InputError

ENDINGS = ", ".join(f".{kind}" for kind in CONTENT_TYPES)


class Command(ReleaseCommand):
    help = "Write a release's cards as JSON or as a spreadsheet."
    offers_json = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", required=True, help=f"one of {ENDINGS}"
        )
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        path = Path(options["output"])
        kind = path.suffix.lower().removeprefix(".")
        if kind not in CONTENT_TYPES:
            raise InputError("unsupported_format", f"The file's name must end in one of {ENDINGS}.")
        content = export_cards(release.pool, kind, release.name)
        try:
            write_whole(path, content)
        except OSError as error:
            raise InputError("unwritable_file", f"Cannot write {path}: {error.strerror}.") from None
        self.stderr.write(
            f"Wrote {len(release.pool.cards):,} cards of release {release.name} to {path}.", str
        )
