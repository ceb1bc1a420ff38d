"""The `search` command, which lists the cards that match a query."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from django.core.management.base import CommandParser
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cards.catalog.card_json import cards_json
from cards.catalog.display import FieldValue, column_labels, field_values, row_values
from cards.commands import ReleaseCommand
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from cards.reference.book import Book, book_of
from cards.reference.interface import REFERENCES
from cards.search.matching import near_names, search
from cards.search.scope import SearchScope
from cards.search.syntax import marked
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from engine.core.errors import InputError
from engine.core.schema import PROPOSAL_MARK

_MARKS = {PROPOSAL: PROPOSAL_MARK, PARTIAL: " +?", UNKNOWN: "?"}
_LEGEND = f"{PROPOSAL_MARK} a proposal, not the game's own value; ? unknown; +? known in part."
_SHORT_OPTIONS = ("-h", "-v")
_BLANK = re.compile(r"\s")
_UNWRAPPED = 10_000


class Command(ReleaseCommand):
    help = "List the cards that match a query."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "query", nargs="+", metavar="QUERY", help="such as 'y:aquatic dmg>=3'; '' lists all"
        )

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parse = parser.parse_args

        def parse_with_dashed_terms(args: Sequence[str]) -> Namespace:
            # argparse takes `-kw:dive` for an option, unless it starts with a space.
            return parse([f" {word}" if _is_dashed_term(word) else word for word in args])

        parser.parse_args = parse_with_dashed_terms  # type: ignore[method-assign,assignment]
        return parser

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        query = " ".join(word.strip() for word in options["query"])
        cards = _search(release, query)
        if options["json"]:
            self.write_json(cards_json(None, release, cards))
        elif cards:
            self._write_table(release, cards)
        else:
            near = " or ".join(card.name for card in near_names(release, query))
            hint = f" Did you mean {near}?" if near else ""
            self.stdout.write(f"No card in release {release.name} matches.{hint}")
            if REFERENCES.find(release.pool.game) and (note := _note(release)):
                self.stdout.write(note)

    def _write_table(self, release: OpenRelease, cards: list[PoolCard]) -> None:
        on_screen = self.stdout.isatty()
        console = Console(force_terminal=on_screen, width=None if on_screen else _UNWRAPPED)
        with console.capture() as capture:
            console.print(_table(release, cards))
        self.stdout.write("\n".join(line.rstrip() for line in capture.get().splitlines()))
        count = f"{len(cards)} card{'s' if len(cards) > 1 else ''}"
        self.stdout.write(f"\n{count} in release {release.name}. {_note(release)}".rstrip())


def _note(release: OpenRelease) -> str:
    if not REFERENCES.find(release.pool.game):
        return _LEGEND
    command = f"animalia import_cards GUIDE.txt --game {release.game} --apply"
    hint = f"Text and rulings come from your own copy of the guide: {command}"
    return "" if book_of(release).has_guide else hint


def _search(release: OpenRelease, query: str) -> list[PoolCard]:
    try:
        return list(search(release, query))
    except InputError as error:
        if (parts := marked(query, error)) is None:
            raise
        before, fault, _ = (_BLANK.sub(" ", part) for part in parts)
        pointer = " " * cell_len(before) + "^" * max(cell_len(fault), 1)
        message = f"{error.message}\n  {_BLANK.sub(' ', query)}\n  {pointer}"
        raise InputError(error.code, message, **error.details) from None


def _is_dashed_term(word: str) -> bool:
    return word.startswith("-") and not word.startswith("--") and word not in _SHORT_OPTIONS


def _table(release: OpenRelease, cards: list[PoolCard]) -> Table:
    game = release.pool.game
    table = Table(box=None, pad_edge=False)
    if REFERENCES.find(game):
        return _reference_table(table, book_of(release), cards)
    scope = SearchScope(release)
    for label in ("Name", "Type", *column_labels(scope.pool.game)):
        table.add_column(label, overflow="fold")
    for card in cards:
        cells = map(_cell, row_values(card, scope))
        table.add_row(_cell(field_values(card)["name"]), Text(card.type_line), *cells)
    return table


def _reference_table(table: Table, book: Book, cards: list[PoolCard]) -> Table:
    for label in ("Name", "Type", "Numbers, icons and set", "Errata"):
        table.add_column(label, overflow="fold")
    for card in cards:
        entry = book.entries[card.slug]
        facts = ", ".join(fact.words for fact in entry.facts)
        table.add_row(*map(Text, [card.name, card.type_line, facts, "yes" if entry.errata else ""]))
    return table


def _cell(value: FieldValue | None) -> Text:
    if value is None:
        return Text()
    text = value.text or ("" if value.source == UNKNOWN else "none")
    style = "magenta" if value.source == PROPOSAL else ""
    return Text(text + _MARKS.get(value.source, ""), style)
