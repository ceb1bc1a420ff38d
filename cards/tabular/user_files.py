"""From a user's file to its bytes, and from those to plain text."""

import codecs
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from cards.names import normalized
from engine.core.errors import InputError, NotFoundError, over_limit

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (codecs.BOM_UTF8,),
}
FOREIGN_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a rich text file",
}
# Python's codecs for host names and source code. The first two take quadratic time.
_NOT_FOR_FILES = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")
FALLBACK_NOTICE = (
    "The file is not UTF-8, so it was read as Windows-1252. "
    "If names look wrong, save it as UTF-8 or state its encoding."
)

COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
LINE_END = re.compile("\r\n|[\r\u2028\u2029]")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def read_bytes(argument: str, limit: int) -> bytes:
    """A path's bytes, or standard input's for `-`. It stops one byte past `limit`."""
    if argument == "-":
        return sys.stdin.buffer.read(limit + 1)
    try:
        with Path(argument).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise NotFoundError("missing_file", f"There is no file “{argument}”.") from None
    except OSError as error:
        raise InputError("unreadable_file", f"Cannot read {argument}: {error.strerror}.") from None


def size_in_words(size: int) -> str:
    for unit, name in ((1024 * 1024, "MB"), (1024, "KB")):
        if size % unit == 0:
            return f"{size // unit:,} {name}"
    return f"{size:,} bytes"


@dataclass(frozen=True)
class FileKind:
    """What a reader expects, such as "a decklist", and its advice when it gets something else."""

    name: str
    advice: str

    def decode(self, data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
        """The text, and a notice if its encoding had to be assumed.

        Detectors misread most short files, so nothing is guessed from the content.
        """
        for signature, found in FOREIGN_FILES.items():
            if data.startswith(signature):
                raise self.unsupported(found)
        if stated := _marked_encoding(data) or encoding:
            return _decode_as(data, stated), []
        try:
            return data.decode("utf-8"), []
        except UnicodeDecodeError:
            pass
        try:
            return data.decode("cp1252"), [FALLBACK_NOTICE]
        except UnicodeDecodeError:
            raise self._binary() from None

    def tidy(self, text: str) -> str:
        """The text with one kind of line end and without what pasting leaves unseen in it."""
        text = INVISIBLE.sub("", COLOUR_CODE.sub("", text)).rstrip("\x1a")
        if NOT_TEXT.search(text):
            raise self._binary()
        return normalized("NFC", LINE_END.sub("\n", text))

    def unsupported(self, found: str) -> InputError:
        message = f"This looks like {found}, not {self.name}. {self.advice}"
        return InputError("unsupported_format", message)

    def over_limit(self, rule: str, limit: int) -> InputError:
        """`rule` goes on from "A decklist can"."""
        return over_limit(f"{self.name.capitalize()} can {rule}.", limit)

    def check_size(self, size: int, limit: int) -> None:
        if size > limit:
            raise self.over_limit(f"be at most {size_in_words(limit)}", limit)

    def _binary(self) -> InputError:
        return InputError(
            "binary_file",
            f"This is binary data, not {self.name}. {self.advice} If it is text, save it as UTF-8.",
        )


def _marked_encoding(data: bytes) -> str | None:
    return next((name for name, marks in BYTE_ORDER_MARKS.items() if data.startswith(marks)), None)


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError
        return data.decode(encoding)
    except LookupError:
        raise InputError("bad_encoding", f"There is no text encoding named {encoding}.") from None
    except ValueError:
        raise InputError("bad_encoding", f"The file is not valid {encoding} text.") from None
