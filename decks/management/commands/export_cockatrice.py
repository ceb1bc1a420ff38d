"""The command that writes a Cockatrice card database."""

from typing import Any

from cards.pools.lookup import OpenRelease
from decks.exports.commands import ExportCommand
from decks.online.cockatrice import write_database
from decks.online.reach import PictureHost


class Command(ExportCommand):
    help = "Write a release as a Cockatrice card database, to go with .cod decks."

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        path, host = options["output"], PictureHost.of(None)
        self.write_file(path, write_database(release, host))
        self.tell_of_pictures(host)
        if path and path.is_file() and path.suffix.lower() != ".xml":
            self.warn("Cockatrice reads only a file whose name ends in .xml.")
