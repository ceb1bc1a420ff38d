from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.template.defaultfilters import pluralize

from cards.faces.files import write_whole
from cards.releases.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand
from decks.printing.job import legality_warnings, plan_job
from decks.printing.sheets.paper import DEFAULT_PAPER, PAPERS, Layout
from decks.printing.sheets.render import render_sheets
from decks.sources import LoadedDeck
from engine.errors import InputError


class Command(DeckCommand):
    help = "Write decks as a PDF of proxy cards, nine to a sheet."
    offers_json = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("decks", nargs="+", metavar="DECK", help=DECK_HELP)
        parser.add_argument(
            "-o", "--output", required=True, type=Path, metavar="FILE.pdf", help="the PDF to write"
        )
        parser.add_argument(
            "--paper",
            type=str.lower,
            choices=PAPERS,
            default=DEFAULT_PAPER,
            help=f"(default: {DEFAULT_PAPER})",
        )
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        output, layout = options["output"], Layout(paper=options["paper"])
        _check_output(output, options["decks"])
        # Standard input can be read only once, however often it is named.
        decks = {a: self._readable(a, release, options) for a in dict.fromkeys(options["decks"])}
        job = plan_job([decks[argument] for argument in options["decks"]])
        sheets = render_sheets(job, layout)
        _write(output, sheets.pdf)
        illegal = [f"{d.name}: {text}" for d in decks.values() for text in legality_warnings(d)]
        for warning in (*illegal, *sheets.warnings):
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(
            f"Wrote {output}: {len(job.proxies):,} cards on {sheets.count} {layout.sheet.name} "
            f"sheet{pluralize(sheets.count)}. Print at 100% (actual size)."
        )

    def _readable(self, argument: str, release: OpenRelease, options: dict[str, Any]) -> LoadedDeck:
        """Of several decks, the error says which one is at fault."""
        deck = self.load(argument, release, options)
        try:
            deck.require_readable()
        except InputError as error:
            raise InputError(error.code, f"{deck.name}: {error}", **error.details) from None
        return deck


def _check_output(output: Path, arguments: list[str]) -> None:
    if output.resolve() in (Path(argument).resolve() for argument in arguments):
        message = f"{output} is also named as a deck. Give the PDF another name."
        raise InputError("unwritable_file", message)


def _write(output: Path, pdf: bytes) -> None:
    try:
        write_whole(output, pdf)
    except OSError as error:
        raise InputError("unwritable_file", f"Cannot write {output}: {error.strerror}.") from None
