"""Reads a decklist of any format, which its content tells. This is the entry point."""

import re
from collections.abc import Callable

from cards.tabular.workbooks import ZIP_SIGNATURE
from decks.decklist import CardNames, Decklist
from decks.lists import limits
from decks.lists.documents import read_json, read_xml
from decks.lists.limits import DECKLIST
from decks.lists.lines import unwrapped
from decks.lists.recorder import ListRecorder
from decks.lists.tables import find_table, read_table, read_workbook
from decks.lists.text import read_text
from engine.core.errors import InputError

LEADING_COMMENTS = re.compile(r"\A(?:(?:#|//).*\n)+")
# Not Discord's <https://...>.
MARKUP = re.compile(r"\s*<(?!https?:)[?!a-zA-Z]")
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(?:[\[{"]|\]\s*$))')


def read_file(data: bytes, names: CardNames, encoding: str | None = None) -> Decklist:
    """Read a list that somebody hands us, and refuse an empty one."""
    limits.check_size(len(data))
    if data.startswith(ZIP_SIGNATURE):
        read_workbook(data, names, recorder := ListRecorder(names))
        return _require_cards(recorder.finish(), names)
    text, notices = DECKLIST.decode(data, encoding)
    decklist = _read(text, names)
    decklist.notices[:0] = notices
    return _require_cards(decklist, names)


def read_typed(text: str, names: CardNames) -> Decklist:
    """Read the text of a deck that is being built, which may be empty so far."""
    limits.check_size(len(text.encode(errors="replace")))
    return _read(text, names)


def _read(text: str, names: CardNames) -> Decklist:
    text, recorder = DECKLIST.tidy(text).rstrip(), ListRecorder(names)
    notes, document = _split_off_comments(unwrapped(text))
    if read_document := _document_reader(document):
        if notes:
            read_text(notes, names, recorder)
        read_document(document, names, recorder)
    elif text:
        limits.check_lines(text.count("\n") + 1)
        if table := find_table(text, names):
            read_table(*table, names, recorder)
        else:
            read_text(text, names, recorder)
    return recorder.finish()


def _split_off_comments(text: str) -> tuple[str, str]:
    document = LEADING_COMMENTS.sub("", text)
    return text.removesuffix(document).rstrip(), document


def _document_reader(text: str) -> Callable[[str, CardNames, ListRecorder], None] | None:
    return read_json if JSON.match(text) else read_xml if MARKUP.match(text) else None


def _require_cards(decklist: Decklist, names: CardNames) -> Decklist:
    if not (decklist.entries or decklist.unreadable):
        message = f"The decklist is empty. Write one card a line, as in “{names.dialect.example}”."
        raise InputError("empty_decklist", message)
    return decklist
