"""Reads the columns of a table that put a card in a pile, or outside the deck."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from cards.tabular.cells import NONE_MARKS, TICKED, UNTICKED
from cards.tabular.sheets import bare_header_key
from decks.decklist import Zone, quoted
from decks.lists.limits import DECKLIST
from decks.lists.lines import parse_count
from decks.lists.names import ReleaseNames
from decks.validation.dialect import label_key
from decks.validation.interface import home_zone

YES = {"yes", "y", "x", "ja", "oui", "si", "sí", *TICKED}
NO = {"no", "n", "nein", "non", *"✗✘❌", *NONE_MARKS, *UNTICKED}
# As a cell's value or as a flag's header, in the form that `label_key` gives.
OUTSIDE = re.compile(
    r"out(side)?(ofdeck)?|cuts?|removed?|excluded?|bench(ed)?|reserves?|spares?|unused|inactive"
    r"|ignored?|skip(ped)?|disabled|no(tin)?deck|acquire|binder|ideas?|scratchpad|consider|drop(ped)?"
)
INSIDE = re.compile(
    r"(in|inthe)?deck(list)?|in(list|use)?|included?(indeck)?|active|enabled|used?|play(ed|ing)"
    r"|keep|selected"
)
# Their values may name a pile, among other things.
PLACE_HEADERS = {
    "section",
    "category",
    "categories",
    "secondarycategories",
    "location",
    "status",
    "where",
    "place",
}
# Each is consulted for every row.
MOST_PILE_COLUMNS = 20


class Flag(NamedTuple):
    """A column of yes and no. Yes puts a card in `pile`, or anywhere in the deck if that is None.

    `blank` is what an empty cell means, or None if it may mean either.
    """

    column: int
    header: str
    pile: Zone | None
    blank: bool | None
    holds_counts: bool


class UnclearPileError(ValueError):
    """A row's cells do not settle its pile. The message is the cause."""


class PileColumns:
    """The columns beside a table's name, count and zone that bear on where a card goes."""

    def __init__(self, headers: dict[int, str], rows: list[list[str]], names: ReleaseNames) -> None:
        self.names, self.dialect = names, names.dialect
        self.flags: list[Flag] = []
        self.places: list[int] = []
        self.zone_of_value = cache(self._zone_of_value)
        filled: defaultdict[int, list[str]] = defaultdict(list)
        for row in rows:
            for column in (n for n, cell in enumerate(row) if cell and n in headers):
                filled[column].append(row[column])
        for column, values in sorted(filled.items()):
            if flag := self._as_flag(column, headers[column], values):
                self.flags.append(flag)
            elif self._names_piles(headers[column], values):
                self.places.append(column)
        rule = "have at most {} columns that name a pile"
        DECKLIST.check(len(self.flags) + len(self.places), MOST_PILE_COLUMNS, rule)

    def _zone_of_value(self, value: str) -> Zone | None:
        """Return the pile that a cell names, such as "Sideboard" or "Cut"."""
        key = label_key(value)
        if OUTSIDE.fullmatch(key):
            return "maybe"
        return self.dialect.zone_of_label(key) or self.dialect.zone_of_label(key.removesuffix("ed"))

    def zone_of(self, row: list[str], card: str | None, copies: int | None) -> Zone | None:
        """Return the pile that a row's cells state, unless that is left to the card's type."""
        zones = {self._named_zone(_cell(row, column)) for column in self.places}
        answers = [(flag, self._answer(flag, row, copies)) for flag in self.flags]
        zones |= {flag.pile for flag, is_yes in answers if is_yes}
        if "maybe" in zones:
            return "maybe"
        if self.dialect.side in zones:
            if "main" in zones:
                raise UnclearPileError("its columns put it in two piles. Give each pile a row")
            return self.dialect.side
        # An Alien or a Boss is in the deck without being in the Main Deck.
        is_main = home_zone(self.names.pool.cards.get(card or "")) == "main"
        needed = (None, "main") if is_main else (None,)
        is_out = any(flag.pile in needed and not is_yes for flag, is_yes in answers)
        return "maybe" if is_out else None

    def _named_zone(self, cell: str) -> Zone | None:
        if OUTSIDE.fullmatch(label_key(cell)) or label_key(cell) == "sideboarded":
            return self.zone_of_value(cell)
        return self.dialect.zone_of_categories(cell.split(","))

    def counts_by_pile(self, row: list[str]) -> list[tuple[str, Zone | None]]:
        """Return a row's counts, in a table that has a count column for each pile."""
        cells = ((_cell(row, flag.column), flag.pile) for flag in self.flags)
        stated = ((cell, None if pile == "main" else pile) for cell, pile in cells if cell)
        return [(cell, pile) for cell, pile in stated if _yes_or_no(cell) is not False]

    def _as_flag(self, column: int, header: str, values: list[str]) -> Flag | None:
        key = bare_header_key(header)
        labels = (key, re.sub(r"^(?:is|in)+(?:the)?|(?:count|qty|copies)$", "", key))
        pile = next(filter(None, map(self.zone_of_value, labels)), None)
        if is_inside := any(map(INSIDE.fullmatch, labels)):
            pile = None
        # A Tokens column tells what a card makes.
        if not (is_inside or pile) or "token" in key:
            return None
        answers = list(map(_yes_or_no, values))
        if 2 * sum(answer is not None for answer in answers) < len(answers):
            return None
        holds_counts = any((parse_count(value) or 0) > 1 for value in values)
        # Where only one answer is ever written, a blank is the other.
        blank = None if {True, False} <= set(answers) else False in answers
        is_exception = pile not in (None, "main")
        return Flag(column, header, pile, False if is_exception else blank, holds_counts)

    def _names_piles(self, header: str, values: list[str]) -> bool:
        zones = list(map(self.zone_of_value, values))
        key = bare_header_key(header)
        if key == "deck":  # It may hold the deck's title instead.
            return len(set(values)) > 1
        if key in PLACE_HEADERS or (self.zone_of_value(key) and all(zones)):
            return True
        return 2 * sum(map(bool, zones)) > len(zones) and "main" in zones

    def _answer(self, flag: Flag, row: list[str], copies: int | None) -> bool:
        cell = _cell(row, flag.column)
        answer, number = _yes_or_no(cell) if cell else flag.blank, parse_count(cell)
        if flag.holds_counts and number and number != copies:
            raise UnclearPileError(
                f"{quoted(flag.header)} has {number}, which is not its count. Give each pile a row"
            )
        if answer is None:
            raise UnclearPileError(f"its {quoted(flag.header)} cell must say yes or no")
        return answer


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _yes_or_no(cell: str) -> bool | None:
    if (number := parse_count(cell)) is not None:
        return number > 0
    word = cell.lower().rstrip("\ufe0f")
    return word in YES if word in YES or word in NO else None
