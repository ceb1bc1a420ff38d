"""Defines what a spreadsheet's cell can hold: marks, numbers, errors and escaped text."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from cards.tabular.user_files import INVISIBLE

NONE_MARKS = ("-", "–", "—", "−")
UNKNOWN_MARK = "?"
MARKS = (UNKNOWN_MARK, *NONE_MARKS)
ERROR_VALUE = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)")
DATE_ADVICE = "Spreadsheets turn 1/1 into a date: format the column as text and type it again."
# How checkboxes are saved, in lower case. A CSV file has them in its spreadsheet's language.
TICKED = frozenset({"true", "wahr", "vrai", "verdadero", "vero", "waar", *"✓✔☑☒✅", "✔️", "☑️"})
UNTICKED = frozenset({"false", "falsch", "faux", "falso", "onwaar", *"☐□⬜"})

_GAP = re.compile(r"(?<![ \t])[ \t]+(?=[.,;:!?)]|$)|(?<=[ \t(])[ \t]+|^[ \t]+", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:[-=]{1,2}>|[→⇒⟶➔➜]|[>/](?= ?\d+$))|\( ?\)")
_NUMBER = re.compile(r"\d{1,20}(?:[.,]0{1,2}|(?:\.\d{1,20})?[eE][+-]\d{1,2})?")
_FOR_LATER = r"t\.?b\.?[dac]|to-?do|wip|fixme"
_PLACEHOLDER = re.compile(
    rf"[\[(<{{]{{0,2}}(?:\??(?:{_FOR_LATER})|to do"
    r"|to be (?:decided|determined|announced|confirmed|done)"
    r"|unknown|undecided|pending|placeholder(?: text)?|not (?:sure|decided|set)(?: yet)?|idk|null"
    r"|not yet|no(?:ne| \w+) yet|(?<=[\[(<{])insert [\w ]{1,30}"
    r"|coming soon|(?:\w+ )?(?:text|name|effect|ability) (?:goes )?here"
    r"|x{2,9}|[?？]{1,9}|\.{3,9}|…)[.?!:]{0,3}[\])>}]{0,2}"
    # With a note on what is left to do.
    rf"|(?:{_FOR_LATER}|lorem ipsum)(?:[:,;/ ].*)?",
    re.IGNORECASE | re.DOTALL,
)
_NEEDS_APOSTROPHE = re.compile(
    rf"""'*(?:[=+\-@＝＋－＠?–—−#]|(?:{_PLACEHOLDER.pattern})\Z)|'+\"""", _PLACEHOLDER.flags
)
# Control characters, and what a workbook takes for its own way to write them.
_UNSTORABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]|x005F_|_x[0-9A-Fa-f]{4}_"
)


class UnreadableCell(NamedTuple):
    """A cell whose value the spreadsheet lost. It is a fault only in a column that is read."""

    cause: str
    code: str
    # What is left of the value, such as the date that a spreadsheet made of it.
    remains: str = ""

    def __str__(self) -> str:
        return "(unreadable)"


def is_placeholder(cell: str) -> bool:
    """Return whether a cell stands for a value that is yet to come, as TBD does, and is not `?`."""
    return cell != UNKNOWN_MARK and bool(_PLACEHOLDER.fullmatch(cell.strip()))


def is_blank(cell: object) -> bool:
    """Return whether a cell is empty or an unticked box, which a sheet has in its unused rows."""
    return not cell or (isinstance(cell, str) and len(cell) < 8 and cell.lower() in UNTICKED)


def is_blank_row(cells: Iterable[object]) -> bool:
    return all(map(is_blank, cells))


def close_gaps(text: str) -> str:
    """Remove the spaces, empty lines, brackets and arrow left where text was struck out."""
    lines = _GAP.sub("", _LEFT_OVER.sub("", text.strip())).split("\n")
    return "\n".join(filter(None, lines))


def whole_number(text: str) -> int | None:
    """Parse a whole number as a spreadsheet may write it: 4, 4.0, 4,00 or 4E+00.

    4.000 gives None, since it may be thousands.
    """
    if not _NUMBER.fullmatch(text):
        return None
    value = Decimal(text.replace(",", "."))
    return int(value) if value == int(value) else None


def escape_cell(text: str) -> str:
    """Return a cell that is no formula and no mark, and that `escaped_text` turns back."""
    if not is_storable(text):
        return "'" + ascii_json(text)
    return "'" + text if _NEEDS_APOSTROPHE.match(text) else text


def escaped_text(cell: str) -> str | None:
    """Return the exact text of a cell that `escape_cell` changed, or None for any other cell."""
    if cell.startswith("'\""):
        with suppress(ValueError):
            return str(json.loads(cell[1:]))
    return cell[1:] if cell.startswith("'") and _NEEDS_APOSTROPHE.match(cell, 1) else None


def is_storable(text: str) -> bool:
    """Return whether this text survives every format, and the tidying of a file that is read."""
    if text != text.strip() or _UNSTORABLE.search(text) or INVISIBLE.search(text):
        return False
    return unicodedata.is_normalized("NFC", text)


def ascii_json(value: object) -> str:
    """Return JSON that is storable whatever its strings hold."""
    return _UNSTORABLE.sub(lambda found: _code_points(found[0]), json.dumps(value))


def _code_points(text: str) -> str:
    return "".join(char if char.isalnum() else f"\\u{ord(char):04x}" for char in text)


class CellError(ValueError):
    """A cell that cannot be used. The message is the cause; whoever catches it knows the place."""

    def __init__(self, cause: str, code: str = "bad_value") -> None:
        super().__init__(cause)
        self.cause = cause
        self.code = code
