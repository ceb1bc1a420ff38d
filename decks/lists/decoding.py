"""From a decklist's bytes to its text."""

import re
from collections.abc import Callable

from cards.tabular.user_files import BYTE_ORDER_MARKS
from decks.lists.kind import DECKLIST

XML_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,80}encoding=["']([A-Za-z][\w-]{0,30})["']""")
# What Excel still writes on a Mac and under "MS-DOS".
OLD_ENCODINGS = {"mac_roman": "Mac Roman", "cp850": "DOS code page 850"}


def decode(
    data: bytes, encoding: str | None, known_cards: Callable[[str], int]
) -> tuple[str, list[str]]:
    """The text, and a notice if its encoding was assumed. `known_cards` counts a text's cards."""
    is_marked = any(data.startswith(marks) for marks in BYTE_ORDER_MARKS.values())
    if encoding or is_marked:
        return DECKLIST.decode(data, encoding)
    if wide := _unmarked_utf16(data):
        return DECKLIST.decode(data, wide)
    if _is_utf8(data):
        return DECKLIST.decode(data)
    declared = XML_ENCODING.match(data)
    # Editors change a file's encoding and leave its declaration, and call Windows-1252 Latin-1.
    if declared and not re.match(rb"(?i)utf|iso-8859-1$|latin-?1$", declared[1]):
        return DECKLIST.decode(data, declared[1].decode())
    to_beat = known_cards(data.decode("cp1252", errors="replace"))
    for codec, name in OLD_ENCODINGS.items():
        if known_cards(text := data.decode(codec)) > to_beat:
            return text, [f"The file was read as {name}, in which more of its names are cards."]
    return DECKLIST.decode(data)


def _unmarked_utf16(data: bytes) -> str | None:
    """In a list of mostly Latin letters, every other byte is then zero."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= len(data) / 4 or min(even, odd) > len(data) / 40:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
