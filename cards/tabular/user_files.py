"""Reads a user's file as bytes, and turns those into plain text."""

import codecs
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from cards.names import normalized
from cards.tabular.encodings import BYTE_ORDER_MARKS, NOT_TEXT, is_utf8, sample_of
from engine.core.errors import InputError, NotFoundError, over_limit

# UTF-16 and UTF-32 are taken only with a byte-order mark. A second code page would need a guess.
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_STATE_IT = "save it as UTF-8, or state its encoding (--encoding, or `encoding` in a request)."
_NOT_UNICODE = (
    "The file is not UTF-8, so it was read as Windows-1252, which gives “{}”. "
    f"If that is wrong, {_STATE_IT}"
)
_OTHER_ENCODING = (
    f"The text “{{}}” is in neither UTF-8 nor Windows-1252. To have it read, {_STATE_IT} "
    "Older Mac programs use mac-roman."
)
_FOREIGN_FILES = {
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

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_LINE_END = re.compile("\r\n|[\r\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def read_bytes(argument: str, limit: int) -> bytes:
    """Read a path, or standard input for `-`, stopping one byte past `limit`."""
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
    """A kind of file, such as "a decklist", with the advice for one that is something else."""

    name: str
    advice: str

    def decode(self, data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
        """Return a file's text, and a notice if it was not Unicode."""
        for signature, found in _FOREIGN_FILES.items():
            if data.startswith(signature):
                raise self.unsupported(found)
        # One option covers all the files of a command, so it gives way to a file's own mark, and to
        # UTF-8 beyond ASCII, which text in another encoding is not by chance.
        is_unicode = data.startswith(BYTE_ORDER_MARKS) or (not data.isascii() and is_utf8(data))
        if encoding and not is_unicode:
            return _decode_as(data, encoding), []
        # With no sample to score, validity alone decides. Scoring takes valid UTF-8 with Word's
        # bullets for Windows-1252, and so does trusting an XML declaration that an editor left.
        match = charset_normalizer.from_bytes(
            data, cp_isolation=_USUAL_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
        ).best()
        if match is None and NOT_TEXT.search(data):
            raise self._binary()
        if match is None:
            raise InputError("bad_encoding", _OTHER_ENCODING.format(sample_of(data, "utf-8")))
        is_assumed = match.encoding == "cp1252"
        return str(match), [_NOT_UNICODE.format(sample_of(data, "cp1252"))] if is_assumed else []

    def tidy(self, text: str) -> str:
        """Normalize line ends and accents, and remove the unseen characters that pasting leaves."""
        text = INVISIBLE.sub("", _COLOUR_CODE.sub("", text)).rstrip("\x1a")
        if _NOT_TEXT.search(text):
            raise self._binary()
        return normalized("NFC", _LINE_END.sub("\n", text))

    def unsupported(self, found: str) -> InputError:
        message = f"This looks like {found}, not {self.name}. {self.advice}"
        return InputError("unsupported_format", message)

    def check(self, amount: int, limit: int, rule: str) -> None:
        """Refuse an amount past the limit. `rule` is like "have at most {:,} rows"."""
        if amount > limit:
            raise self.over_limit(rule.format(limit), limit)

    def over_limit(self, rule: str, limit: int) -> InputError:
        """Return the error for a limit. `rule` goes on from "A decklist can"."""
        return over_limit(f"{self.name.capitalize()} can {rule}.", limit)

    def check_size(self, size: int, limit: int) -> None:
        if size > limit:
            raise self.over_limit(f"be at most {size_in_words(limit)}", limit)

    def _binary(self) -> InputError:
        return InputError(
            "binary_file",
            f"This is binary data, not {self.name}. {self.advice} If it is text, {_STATE_IT}",
        )


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError
        return data.decode(encoding)
    except LookupError:
        raise InputError("bad_encoding", f"There is no text encoding named {encoding}.") from None
    except ValueError:
        raise InputError("bad_encoding", f"The file is not valid {encoding} text.") from None
