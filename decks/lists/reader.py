"""The one way in for a decklist, whatever its format. The content tells the format."""

import re
from collections.abc import Callable

from cards.tabular.workbooks import ZIP_SIGNATURE
from decks.decklist import Decklist, Names
from decks.lists import limits
from decks.lists.decoding import decode
from decks.lists.documents import read_json
from decks.lists.kind import DECKLIST
from decks.lists.markup import read_markup
from decks.lists.ornaments import unwrapped
from decks.lists.reading import Reading
from decks.lists.tables import find_table, read_table
from decks.lists.text import read_text
from decks.lists.workbooks import read_workbook
from engine.core.errors import InputError

LEADING_COMMENTS = re.compile(r"\A(?:(?:#|//).*\n)+")
# Not Discord's <https://...>.
MARKUP = re.compile(r"\s*<(?!https?:)[?!a-zA-Z]")
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(?:[\[{"]|\]\s*$))')


def read_file(data: bytes, names: Names, encoding: str | None = None) -> Decklist:
    """A list that somebody hands us, which is no use if it is empty."""
    limits.check_size(len(data))
    if data.startswith(ZIP_SIGNATURE):
        read_workbook(data, names, reading := Reading(names))
        return _require_cards(reading.finish(), names)
    text, notices = decode(data, encoding, lambda text: _known_cards(text, names))
    decklist = _read(text, names)
    decklist.notices[:0] = notices
    return _require_cards(decklist, names)


def read_typed(text: str, names: Names) -> Decklist:
    """The text of a deck that is being built, which may be empty so far."""
    limits.check_size(len(text.encode(errors="replace")))
    return _read(text, names)


def _read(text: str, names: Names) -> Decklist:
    text, reading = DECKLIST.tidy(text).rstrip(), Reading(names)
    notes, document = _split_off_comments(unwrapped(text))
    if read_document := _document_reader(document):
        if notes:
            read_text(notes, names, reading)
        read_document(document, names, reading)
    elif text:
        limits.check_lines(text.count("\n") + 1)
        if table := find_table(text, names):
            read_table(*table, names, reading)
        else:
            read_text(text, names, reading)
    return reading.finish()


def _split_off_comments(text: str) -> tuple[str, str]:
    document = LEADING_COMMENTS.sub("", text)
    return text.removesuffix(document).rstrip(), document


def _document_reader(text: str) -> Callable[[str, Names, Reading], None] | None:
    return read_json if JSON.match(text) else read_markup if MARKUP.match(text) else None


def _known_cards(text: str, names: Names) -> int:
    try:
        return sum(entry.card is not None for entry in _read(text, names).entries)
    except InputError:
        return 0


def _require_cards(decklist: Decklist, names: Names) -> Decklist:
    if not (decklist.entries or decklist.unreadable):
        message = f"The decklist is empty. Write one card a line, as in “{names.dialect.example}”."
        raise InputError("empty_decklist", message)
    return decklist
