"""A deck as CSV. No cell of a user's text can become a formula, a number or a date."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cards.tabular.spreadsheets import ascii_json, escape_cell, is_storable
from decks.decklist import Names
from decks.library.loading import LoadedDeck
from decks.lists.names import ReleaseNames
from decks.lists.reading import one_line
from decks.lists.tables import COMMENT_ZONE, UNREADABLE_ZONE, is_label_cell, parse_name_cell
from decks.lists.writer import Listed, in_order

HEADER = ("Count", "Name", "Zone", "Deck")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
LIKE_A_VALUE = re.compile(rf"true|false|(?=.*\d)(?:[\d\s.,/:%$€£()e+-]|[ap]m|{_MONTH})+", re.I)
# A spreadsheet shows these as they are written, unlike 1.10 or 007.
PLAIN_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,5})(?:\.[0-9]{0,2}[1-9])?")
# Where a spreadsheet splits on semicolons, a cell starts after each one, quoted or not.
SPLIT_OFF_FORMULA = re.compile(r';\s*"*[=+\-@＝＋－＠]')
SEMICOLON = "\\u003b"


def write_csv(deck: LoadedDeck) -> str:
    names, title = ReleaseNames(deck.release.pool), text_cell(one_line(deck.name))
    rows: list[tuple[object, ...]] = [
        (line.copies, _name_cell(line, names), line.stated_zone, title)
        for line in in_order(deck.decklist, deck.release.pool)
    ]
    rows += [("", text_cell(text), COMMENT_ZONE, title) for text in deck.decklist.comments]
    rows += [("", text_cell(u.text), UNREADABLE_ZONE, title) for u in deck.decklist.unreadable]
    return as_csv([HEADER, *rows])


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Excel needs a byte-order mark to read UTF-8. Scripts trip on it, so ASCII goes without."""
    csv.writer(file := io.StringIO()).writerows(rows)
    text = file.getvalue()
    return text if text.isascii() else f"\ufeff{text}"


def text_cell(text: str) -> str:
    is_risky = (len(text) < 40 and LIKE_A_VALUE.fullmatch(text)) or SPLIT_OFF_FORMULA.search(text)
    return _exact_cell(text) if is_risky else escape_cell(text)


def shown_cell(text: str) -> str:
    """For a file that is never read back, where `text_cell`'s exact form would only be noise."""
    if PLAIN_NUMBER.fullmatch(text):
        return text
    looks_like_a_value = len(text) < 40 and LIKE_A_VALUE.fullmatch(text) and is_storable(text)
    return f"'{text}" if looks_like_a_value else text_cell(text)


def _exact_cell(text: str) -> str:
    return "'" + ascii_json(text).replace(";", SEMICOLON)


def _name_cell(line: Listed, names: Names) -> str:
    cell = text_cell(line.name)
    again = parse_name_cell(cell, names)
    is_same = (again.name, again.card, again.zone) == (line.name, line.slug, None)
    return (
        cell
        if is_same and (line.card or not is_label_cell(cell, names))
        else _exact_cell(line.name)
    )
