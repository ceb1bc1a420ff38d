"""The command that reads a remembered sheet again."""

from argparse import ArgumentParser
from typing import Any

from cards.files.importing.remembered_sheets import find_sheet
from cards.management.commands import import_cards
from cards.plugins.registry import find_game
from engine.core.errors import InputError


class Command(import_cards.Command):
    help = "Preview what has changed in a remembered sheet, or with --apply import that."

    def add_sources(self, parser: ArgumentParser) -> None:
        parser.add_argument("sheet", nargs="?", metavar="NAME", help="needed if there are several")

    def handle(self, *args: str, **options: Any) -> None:
        sheet = find_sheet(find_game(options["game"]).slug, options["sheet"])
        if not sheet.source:
            cause = f"“{sheet.name}” was uploaded, so there is no file or link to read again"
            raise InputError("no_source", f"{cause}. Use import_cards FILE --sheet NAME.")
        super().handle(**options | {"files": [sheet.source], "sheet": sheet.name})
