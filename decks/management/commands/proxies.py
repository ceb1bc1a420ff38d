"""The `proxies` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec

from cards.pools.lookup import OpenRelease
from decks.commands import DECK_HELP, DeckCommand, viewer_named
from decks.decklist import quoted
from decks.exports.commands import write_output
from decks.printing.interface import printing_of
from decks.printing.options import OPTIONS
from decks.printing.order import Order, OrderedDeck, check_deck_count, ordered_cards
from decks.printing.plan import Plan, plan_print
from decks.printing.reprints import options_for
from decks.printing.shapes import plan_json
from decks.printing.sheets.paper import Option
from decks.printing.sheets.render import render_sheets
from decks.viewers import Viewer
from engine.core.errors import InputError


class Command(DeckCommand):
    help = "Write decks, a search or a release as a PDF to print and play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("decks", nargs="*", metavar="DECK", help=DECK_HELP)
        add("--search", metavar="QUERY", help="print what a search finds, in place of decks")
        add("--all", action="store_true", help="print the whole release, in place of decks")
        output = parser.add_mutually_exclusive_group()
        output.add_argument(
            "-o", "--output", type=Path, metavar="FILE.pdf", help="the PDF to write"
        )
        output.add_argument("--dry-run", action="store_true", help="only count the sheets")
        add("--mark-printed", action="store_true", help="remember the decks, for --since @printed")
        add("--user", help="whose record of printing to use (default: the command line's own)")
        for name, option in OPTIONS.items():
            _add_option(parser, f"--{name.replace('_', '-')}", option)
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        printing_of(release.pool.game)
        output = options["output"]
        _check_output(output, options)
        given = {name: options[name] or () for name in OPTIONS}
        order = self._order(release, options)
        plan = plan_print(order, options_for(order, given))
        if options["mark_printed"]:
            plan.check_markable()
        drawn = _write(output, plan) if output and plan.sheets else plan.misprints
        warnings = [*plan.problems, *plan.mismatches, *drawn]
        if options["mark_printed"]:
            plan.mark_printed()
        for warning in warnings:
            self.stderr.write(f"Warning: {warning}")
        if options["json"]:
            file = str(output) if output and plan.sheets else None
            self.write_json(msgspec.to_builtins(plan_json(plan)) | {"file": file})
        else:
            self._report(plan, options)

    def _order(self, release: OpenRelease, options: dict[str, Any]) -> Order:
        named, user = options["decks"], options["user"]
        check_deck_count(len(named))
        decks = list(
            map(OrderedDeck, self.load_all(named, release, options), map(_full_path, named))
        )
        cards = ordered_cards(release, options["search"], options["all"])
        viewer = Viewer() if user is None else viewer_named(user)
        return Order(release, viewer, decks, cards, is_command=True)

    def _report(self, plan: Plan, options: dict[str, Any]) -> None:
        output, say = options["output"], self.stdout.write
        if not plan.sheets:
            say(f"{plan.summary} {output} was not written." if output else plan.summary)
        elif output:
            say(f"Wrote {output}: {plan.summary} Print at 100% (actual size).")
        elif options["dry_run"]:
            say(f"Would print {plan.summary}")
        for sentence in plan.unchanged if plan.sheets else ():
            say(sentence)
        for pack in plan.packs:
            if pack.changes:
                say(f"{pack.name}, since {pack.changes.since}:")
                for step in pack.changes.steps():
                    say(f"  {step}")
            if len(plan.packs) > 1 and pack.owner_mark:
                say(f"The cards of {pack.name} are marked {quoted(pack.owner_mark)}.")
        if options["mark_printed"]:
            say(f"Marked {plan.title} as printed.")


def _add_option(parser: ArgumentParser, name: str, option: Option) -> None:
    """Add an option whose values stay text, for `read_options` to check."""
    if option.kind == "flag":
        parser.add_argument(name, action="append_const", const="true", help=option.help)
    else:
        metavar = option.metavar or "|".join(option.choices)
        parser.add_argument(name, action="append", metavar=metavar, help=option.help)


def _full_path(argument: str) -> str:
    """Return the path as text that a database takes, whatever bytes the file's name has."""
    return "" if argument == "-" else bytes(Path(argument).resolve()).decode(errors="replace")


def _check_output(output: Path | None, options: dict[str, Any]) -> None:
    if options["dry_run"] and options["mark_printed"]:
        raise InputError("bad_print_option", "A dry run marks nothing. Leave one of them out.")
    if not (output or options["dry_run"] or options["mark_printed"]):
        raise InputError("no_output", "Name the PDF with -o FILE.pdf, or count with --dry-run.")
    if output and output.resolve() in (Path(argument).resolve() for argument in options["decks"]):
        message = f"{output} is also named as a deck. Give the PDF another name."
        raise InputError("unwritable_file", message)


def _write(output: Path, plan: Plan) -> list[str]:
    """Write the PDF, and return a warning for whatever it could not show in full."""
    sheets = render_sheets(plan.job, plan.options.layout)
    write_output(output, sheets.pdf)
    return sheets.warnings
