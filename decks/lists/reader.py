"""The one way in for a decklist, whatever its format. The content tells the format."""

import re

from msgspec.structs import replace

from cards.spreadsheets import ZIP_SIGNATURE
from decks.lists import limits
from decks.lists.decklist import Decklist, Names, quoted
from decks.lists.kind import DECKLIST
from decks.lists.markup import read_markup
from decks.lists.tables import read_table, table_rows
from decks.lists.text import read_text
from decks.lists.workbooks import read_workbook
from engine.errors import InputError

MARKUP = re.compile(r"\s*<[?!a-zA-Z]")
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')


def read_file(data: bytes, names: Names, encoding: str | None = None) -> Decklist:
    """A list that somebody hands us, which is no use if it is empty."""
    limits.check_size(len(data))
    if data.startswith(ZIP_SIGNATURE):
        decklist = _finish(read_workbook(data, names))
    else:
        text, notices = DECKLIST.decode(data, encoding)
        decklist = _read(DECKLIST.tidy(text), names)
        decklist.notices[:0] = notices
    return _require_cards(decklist)


def read_typed(text: str, names: Names) -> Decklist:
    """The text of a deck that is being built, which may be empty so far."""
    limits.check_size(len(text.encode(errors="replace")))
    return _read(DECKLIST.tidy(text), names)


def _read(text: str, names: Names) -> Decklist:
    limits.check_lines(text.rstrip().count("\n") + 1)
    if JSON.match(text):
        raise DECKLIST.unsupported("JSON")
    if MARKUP.match(text):
        return _finish(read_markup(text, names))
    rows = table_rows(text)
    return _finish(read_table(rows, names) if rows else read_text(text.rstrip(), names))


def _finish(decklist: Decklist) -> Decklist:
    limits.check_copies(decklist)
    for entry in decklist.entries:
        if entry.count == 0:
            decklist.note(entry.line, f"{quoted(entry.name)} has a count of 0 and was left out.")
    decklist.entries = [entry for entry in decklist.entries if entry.count]
    if not any(entry.zone == "alien" for entry in decklist.entries):
        # With no Alien section, a heading such as "Deck" stands for the whole list.
        decklist.entries = [
            replace(entry, zone=None) if entry.zone == "main" else entry
            for entry in decklist.entries
        ]
    return decklist


def _require_cards(decklist: Decklist) -> Decklist:
    if not (decklist.entries or decklist.unreadable):
        raise InputError(
            "empty_decklist", "The decklist is empty. Write one card a line, as in “4 Kelp”."
        )
    return decklist
