"""Lists the encodings that people can choose from, and shows how each would read a file."""

import codecs
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16, little-endian",
    "utf-16-be": "UTF-16, big-endian",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5": "Traditional Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
}
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
NOT_TEXT = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")

_BEYOND_ASCII = re.compile(rb'[\x80-\xff][^\x00-\x1f,;"]{0,29}')
_START_OF_CELL = re.compile(rb'[^\x00-\x1f,;"\x80-\xff]*\Z')
_BYTES_BEFORE = 16
_PIECES = 3


class EncodingChoice(NamedTuple):
    encoding: str
    label: str
    # The file's doubtful text, as this encoding reads it.
    sample: str
    is_used: bool


def is_utf8(data: bytes) -> bool:
    with suppress(UnicodeDecodeError):
        data.decode()
        return True
    return False


def sample_of(data: bytes, encoding: str) -> str:
    """Return the first pieces of a file that depend on its encoding, as this one reads them."""
    pieces = []
    for found in islice(_BEYOND_ASCII.finditer(data), _PIECES):
        before = _START_OF_CELL.findall(data[max(found.start() - _BYTES_BEFORE, 0) : found.start()])
        # An incremental decoder holds back a character that the piece's end cuts in two.
        decoder = codecs.getincrementaldecoder(encoding)("replace")
        pieces.append(decoder.decode(before[0] + found[0]).strip())
    text = " … ".join(dict.fromkeys(pieces))
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def encoding_choices(data: bytes, stated: str | None) -> list[EncodingChoice]:
    """Return the listed encodings in which a file is valid, unless it is Unicode or no text."""
    if data.startswith(BYTE_ORDER_MARKS) or is_utf8(data) or NOT_TEXT.search(data):
        return []
    used, choices = "", []
    with suppress(LookupError, ValueError):
        used = codecs.lookup(stated or "cp1252").name
    for name, label in ENCODINGS.items():
        with suppress(UnicodeDecodeError):
            if not name.startswith("utf") and data.decode(name):
                choices.append(EncodingChoice(name, label, sample_of(data, name), name == used))
    return choices
