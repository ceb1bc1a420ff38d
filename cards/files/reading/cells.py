"""Reads numbers, yes and no, text and lists of words from a card file's cells."""

import json
import re
from typing import Any

from cards.files.reading.rows import CARD_FILE, ExactText, quoted
from cards.names import normalized
from cards.tabular.cells import (
    DATE_ADVICE,
    TICKED,
    UNKNOWN_MARK,
    UNTICKED,
    CellError,
    is_placeholder,
    whole_number,
)
from engine.core.errors import InputError
from engine.core.schema import LARGEST_NUMBER, MAX_NESTING

LONGEST_LABEL = 200
# Long enough to be a reminder, where `Forage (3)` would be a value.
REMINDER = re.compile(r"\([^()]{12,}\)")

_DATE = re.compile(
    r"\d+[-/.]\d+[-/.]\d+.*|\d+[-. ]+[^\W\d]{3,}.*|[^\W\d]{3}[- ]\d+|0\d/\d+|\d+/0\d"
)
_YES = ("yes", "y", "true", "1", "1.0", "x", *TICKED)
_NO = ("no", "n", "false", "0", "0.0", *"✗✘❌", *UNTICKED)
_JSON_START = re.compile(r'\[\s*["\[{\]]|\{\s*["}]')
_SEPARATOR = re.compile(r"[,;|\n·•]")
_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NOT_STORABLE = re.compile("[\x00\ud800-\udfff]")


def spaced(text: str) -> str:
    """Split `smallAquatic` and `small_aquatic` into separate words."""
    return _CAMEL_JOINT.sub(" ", text).replace("_", " ")


def read_number(raw: Any) -> int:
    text = normalized("NFKC", str(raw)).strip()
    number = whole_number(text.removeprefix("'"))
    if number is None or number > LARGEST_NUMBER:
        advice = f" {DATE_ADVICE}" if _DATE.fullmatch(text[:40]) else ""
        raise CellError(f"{quoted(raw)} is not a whole number from 0 to {LARGEST_NUMBER}.{advice}")
    return number


def split_stats(raw: Any) -> list[Any]:
    """Split `3/4` or `[3, 4]` into the Damage and the Defense."""
    if isinstance(raw, str) and _DATE.fullmatch(raw[:40]):
        raise CellError(f"{quoted(raw)} looks like a date. {DATE_ADVICE}", "date_cell")
    parts = raw if isinstance(raw, list) else re.split("[/⁄／]", str(raw))
    if len(parts) != 2 or "" in parts:
        raise CellError(f"{quoted(raw)} is not Damage/Defense, as in 3/4.")
    return [UNKNOWN_MARK if is_placeholder(str(part)) else part for part in parts]


def read_flag(raw: Any) -> bool:
    word = str(raw).casefold()
    if word not in _YES + _NO:
        raise CellError(f"{quoted(raw)} is neither yes nor no.")
    return word in _YES


def read_text(raw: Any) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise CellError(f"{quoted(raw)} is not text.")
    check_storable(text := str(raw))
    if isinstance(raw, ExactText):
        return text
    try:
        return CARD_FILE.tidy(text).strip()
    except InputError:
        raise CellError("The text holds a control character.") from None


def check_storable(value: Any) -> None:
    """Refuse characters that JSON can spell but no database or page takes, in keys too."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            check_storable(item)
    elif isinstance(value, str) and _NOT_STORABLE.search(value):
        raise CellError("The text holds a character that cannot be stored.")


def read_label(raw: Any) -> str:
    """Read a short text of one line, such as a name."""
    text = read_text(raw)
    if len(text) > LONGEST_LABEL:
        raise CellError(f"{quoted(text)} is longer than {LONGEST_LABEL} characters.")
    return text if isinstance(raw, ExactText) else " ".join(text.split())


def read_wording(raw: Any) -> str:
    """Read rules text. Each item of a list is one paragraph."""
    paragraphs = raw if isinstance(raw, list) else [raw]
    return "\n".join(filter(None, map(_read_paragraph, paragraphs)))


def _read_paragraph(raw: Any) -> str:
    # Pasting from a web page leaves no-break spaces, at which a face could not wrap its lines.
    text = read_text(raw)
    return text if isinstance(raw, ExactText) else text.replace("\N{NO-BREAK SPACE}", " ")


def read_words(raw: Any) -> list[str]:
    """Read a list of words, written as JSON or between commas."""
    raw = as_json(raw)
    if isinstance(raw, list):
        return [word for word in map(_read_word, raw) if word]
    words = [] if str(raw).casefold() in ("none", "n/a") else _SEPARATOR.split(read_text(raw))
    return list(dict.fromkeys(word for word in map(_read_word, words) if word))


def _read_word(raw: Any) -> str:
    word = read_label(raw)
    if not isinstance(raw, ExactText) and (word == UNKNOWN_MARK or is_placeholder(word)):
        raise CellError(f"Only a whole list can be unknown. Remove {quoted(word)}, or all else.")
    return word


def is_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def as_json(raw: Any) -> Any:
    """Parse a cell that holds JSON, and return any other as it is. Parsed strings are exact."""
    if not isinstance(raw, str) or not is_json(raw):
        check_storable(raw)
        return raw
    try:
        value = json.loads(raw, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise CellError(f"This is not valid JSON: {error.msg} at character {error.pos}.") from None
    except CellError:
        raise
    except (ValueError, RecursionError):
        raise CellError("This JSON nests too deeply or holds too long a number.") from None
    if depth_of(value) > MAX_NESTING:
        raise CellError(f"This JSON nests more than {MAX_NESTING} levels deep.")
    check_storable(value)
    return exact(value)


def exact(value: Any) -> Any:
    """Mark a text, or a list's texts, to be taken as they stand."""
    if isinstance(value, list):
        return [ExactText(item) if isinstance(item, str) else item for item in value]
    return ExactText(value) if isinstance(value, str) and value else value


def depth_of(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [v for item in level for v in (item.values() if isinstance(item, dict) else item)]
    return depth


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(pairs)) < len(pairs):
        raise CellError("This JSON gives one key twice.", "duplicate_key")
    return value
