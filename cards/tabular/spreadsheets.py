"""Splitting CSV into rows, and keeping text in a cell from becoming anything else."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from cards.tabular.user_files import INVISIBLE
from engine.core.errors import InputError

DELIMITERS = "\t,;|"
NONE_MARKS = ("-", "–", "—", "−")
UNKNOWN_MARK = "?"
ERROR_VALUE = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)")

_NUMBER = re.compile(r"\d{1,20}(?:[.,]0{1,2}|(?:\.\d{1,20})?[eE][+-]\d{1,2})?")
_NEEDS_APOSTROPHE = re.compile(r"""'*[=+\-@＝＋－＠?–—−#]|'+\"""")
# Control characters, and what a workbook takes for its own way to write them.
_UNSTORABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]|x005F_|_x[0-9A-Fa-f]{4}_"
)


def split_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line on which it starts."""
    # Strict, because a quote that is never closed would swallow the rows below it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"The row on line {line} cannot be read ({error}). Check its quotation marks."
        raise InputError("bad_table", message) from None


def whole_number(text: str) -> int | None:
    """As a spreadsheet may write it: 4, 4.0, 4,00 or 4E+00. Not 4.000, which may be thousands."""
    if not _NUMBER.fullmatch(text):
        return None
    value = Decimal(text.replace(",", "."))
    return int(value) if value == int(value) else None


def escape_cell(text: str) -> str:
    """A cell that is no formula and no mark, and that `escaped_text` turns back into `text`."""
    if not is_storable(text):
        return "'" + ascii_json(text)
    return "'" + text if _NEEDS_APOSTROPHE.match(text) else text


def escaped_text(cell: str) -> str | None:
    """The exact text of a cell that `escape_cell` changed; None for any other cell."""
    if cell.startswith("'\""):
        with suppress(ValueError):
            return str(json.loads(cell[1:]))
    return cell[1:] if cell.startswith("'") and _NEEDS_APOSTROPHE.match(cell, 1) else None


def is_storable(text: str) -> bool:
    """Whether every format, and the tidying of a file that is read, leave this text as it is."""
    if text != text.strip() or _UNSTORABLE.search(text) or INVISIBLE.search(text):
        return False
    return unicodedata.is_normalized("NFC", text)


def ascii_json(value: object) -> str:
    """JSON that is storable whatever its strings hold."""
    return _UNSTORABLE.sub(lambda found: _code_points(found[0]), json.dumps(value))


def _code_points(text: str) -> str:
    return "".join(char if char.isalnum() else f"\\u{ord(char):04x}" for char in text)


class CellError(ValueError):
    """A cell that cannot be used. The message is the cause; whoever catches it knows the place."""

    def __init__(self, cause: str, code: str = "bad_value") -> None:
        super().__init__(cause)
        self.cause = cause
        self.code = code
