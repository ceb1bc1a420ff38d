"""The command that previews or imports card files."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from cards.commands import add_author_argument, add_game_argument, author_named, json_text
from cards.files.importing.importer import apply_import, preview_import, refusal
from cards.files.importing.request import (
    PREFER,
    REPEATED_OPTIONS,
    SHEET,
    SIDES,
    SWITCHES,
    ImportRequest,
    named_files,
)
from cards.files.importing.terminal import report_text
from engine.core.errors import InputError


class Command(BaseCommand):
    help = "Preview card files or a reference guide, or with --apply import them into the draft."
    requires_system_checks = []

    def add_sources(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="+",
            metavar="FILE_OR_LINK",
            help="CSV, TSV, XLSX, JSON or YAML, later ones on top; or a reference guide as text",
        )
        parser.add_argument("--sheet", metavar="NAME", help=SHEET)

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_sources(parser)
        add = parser.add_argument
        add("--apply", action="store_true", help="change the draft, instead of previewing")
        add("--preview", metavar="ID", help="with --apply: refuse unless that preview still holds")
        add("--reason", default="", help="why, for the draft's log")
        for name, (shape, meaning) in REPEATED_OPTIONS.items():
            add(f"--{name}", action="append", metavar=shape, help=meaning)
        for name, meaning in SWITCHES.items():
            add(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
        add("--prefer", choices=SIDES, help=PREFER)
        add("--encoding", help="of text files that are not UTF-8, UTF-16 or Windows-1252")
        add_author_argument(parser)
        add_game_argument(parser)
        add("--json", action="store_true", help="print one JSON value")

    def handle(self, *args: str, **options: Any) -> None:
        if options["preview"] and not options["apply"]:
            raise InputError("bad_usage", "--preview names the preview to apply, so add --apply.")
        uploads, source = named_files(options["files"])
        request = ImportRequest(options["game"], uploads, options, source)
        if options["apply"]:
            author = author_named(options["author"])
            report = apply_import(request, author, options["reason"], options["preview"])
        else:
            report = preview_import(request)
        if not options["json"]:
            self.stdout.write(report_text(report))
        if report["errors"]:
            # With --json, the problem is the one value that is printed.
            raise refusal(report["errors"], report=report)
        if options["json"]:
            self.stdout.write(json_text(report))
