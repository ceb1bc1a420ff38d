"""Reads a decklist of any format, which its content tells. This is the entry point."""

import re

from cards.tabular.workbooks import ZIP_SIGNATURE
from decks.decklist import Decklist
from decks.lists import limits
from decks.lists.documents import read_json, read_xml
from decks.lists.limits import DECKLIST
from decks.lists.markup import unwrapped
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder
from decks.lists.tables import TableReader, find_table
from decks.lists.text import read_text
from decks.lists.workbooks import read_workbook
from engine.core.errors import InputError

LEADING_COMMENTS = re.compile(r"\A(?:(?:#|//).*\n)+")
# Not Discord's <https://...> or its emoji.
MARKUP = re.compile(r"\s*<(?!https?:|a:\w+:\d)[?!a-zA-Z]")
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(?:[\[{"]|\]\s*$))')


def read_file(data: bytes, names: ReleaseNames, encoding: str | None = None) -> Decklist:
    """Read a list that somebody hands us, and refuse an empty one."""
    limits.check_size(len(data))
    if data.startswith(ZIP_SIGNATURE):
        read_workbook(data, recorder := ListRecorder(names))
        decklist = recorder.finish()
    else:
        text, notices = DECKLIST.decode(data, encoding)
        decklist = _read(text, names)
        decklist.notices[:0] = notices
    if not (decklist.entries or decklist.unreadable):
        message = f"The decklist is empty. Write one card a line, as in “{names.dialect.example}”."
        raise InputError("empty_decklist", message)
    return decklist


def read_typed(text: str, names: ReleaseNames) -> Decklist:
    """Read the text of a deck that is being built, which may be empty so far."""
    limits.check_size(len(text.encode(errors="replace")))
    return _read(text, names)


def _read(text: str, names: ReleaseNames) -> Decklist:
    text, recorder = DECKLIST.tidy(text).rstrip(), ListRecorder(names)
    unfenced = unwrapped(text)
    document = LEADING_COMMENTS.sub("", unfenced)
    if (is_json := JSON.match(document)) or MARKUP.match(document):
        if comments := unfenced.removesuffix(document).rstrip():
            read_text(comments, recorder)
        read_document = read_json if is_json else read_xml
        read_document(document, recorder)
    elif text:
        limits.check_lines(text.count("\n") + 1)
        if table := find_table(text, names):
            TableReader(*table, recorder).read()
        else:
            read_text(text, recorder)
    return recorder.finish()
