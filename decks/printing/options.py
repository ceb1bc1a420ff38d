"""The one reader of print options: the page, the API and the command all give it their text."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from decks.decklist import quoted
from decks.printing.sheets import paper
from decks.printing.sheets.paper import Layout
from engine.core.errors import InputError

MOST_COPIES = 999
OWNER_LENGTH = 16
PRINTED = "@printed"
# A form has one field for each token, named by this and its key.
COUNT_FIELD = "count."

_SINCE = re.compile(r"(?P<release>[^@]*)(?:@(?P<revision>[0-9]{1,9}))?")
_YES, _NO = ("true", "1", "on", "yes"), ("false", "0", "off", "no")


class Option(NamedTuple):
    """`name` is a query's. The command's has hyphens: `low_ink` is `--low-ink`."""

    name: str
    kind: Literal["flag", "choice", "length", "number", "text", "several"]
    help: str
    metavar: str = ""
    choices: Sequence[str] = ()


OPTIONS = (
    Option(
        "since",
        "text",
        "only what changed since a release, a revision (@3), both (0.56@3), or the deck was "
        f"marked as printed ({PRINTED})",
        "RELEASE",
    ),
    Option("count", "several", "how many of a token or counter each deck gets", "NAME=N"),
    Option("no_basics", "flag", "leave out Basic Resources"),
    Option("no_tokens", "flag", "leave out tokens, apart from the Deckend"),
    Option("no_counters", "flag", "leave out counters, or the Boss game's HP tracker"),
    Option("decklist", "flag", "add a decklist page for each deck"),
    Option("aid", "flag", "add the player aid"),
    Option("copies", "number", "of each card of a search or a release (default: 1)", "N"),
    Option("owner", "several", "each deck's mark, in order (default for several: A, B…)", "MARK"),
    Option("language", "text", "head each card with its name in this language", "TAG"),
    Option("paper", "choice", "the paper in the tray (default: a4)", choices=[*paper.PAPERS]),
    Option("size", "choice", "63 x 88 mm (the default) or 2.5 x 3.5 in", choices=[*paper.SIZES]),
    Option("marks", "choice", "what shows where to cut (default: marks)", choices=[*paper.MARKS]),
    Option("gap", "length", f"millimetres between cards, up to {paper.MOST_GAP}", "MM"),
    Option("bleed", "length", f"millimetres past each cut, up to {paper.MOST_BLEED}", "MM"),
    Option("low_ink", "flag", "outlines in place of colour, and no artwork"),
    Option("backs", "flag", "add backs, for two-sided printing on the long edge"),
    Option("back_offset_x", "length", "millimetres to move the backs right", "MM"),
    Option("back_offset_y", "length", "millimetres to move the backs down", "MM"),
    Option("calibration", "flag", "add a sheet that measures the backs' offset"),
    Option("as_given", "flag", "with since, take no paper options from the marked print"),
)
_BY_NAME = {option.name: option for option in OPTIONS}
# What else a query may hold, and is close enough to an option to pass for a slip.
_NOT_OPTIONS = ("page", "add", "all", "deck")


class Since(NamedTuple):
    release: str = ""
    revision: int | None = None
    printed: bool = False


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    layout: Layout = field(default_factory=Layout)
    since: Since | None = None
    # By the name that was typed.
    count: Mapping[str, int] = field(default_factory=dict)
    no_basics: bool = False
    no_tokens: bool = False
    no_counters: bool = False
    decklist: bool = False
    aid: bool = False
    copies: int | None = None
    owner: Sequence[str] = ()
    language: str = ""
    as_given: bool = False

    @property
    def left_out(self) -> list[str]:
        return [name for name in ("no_basics", "no_tokens", "no_counters") if getattr(self, name)]


def read_options(given: Mapping[str, Sequence[str]]) -> PrintOptions:
    """An empty value is no choice, as a form sends it."""
    _refuse_misspelt(given)
    read = {
        option.name: _read(option, texts)
        for option in OPTIONS
        if option.kind != "several"
        and (texts := {text.strip() for text in given.get(option.name, ())} - {""})
    }
    layout = {part.name: read.pop(part.name) for part in fields(Layout) if part.name in read}
    return PrintOptions(
        layout=Layout(**layout),
        since=_since(read.pop("since", "")),
        count=_counts(given),
        owner=tuple(map(_owner, given.get("owner", ()))),
        **read,
    )


def read_flag(name: str, text: str) -> bool:
    if text.lower() not in (*_YES, *_NO):
        raise bad_option(name, f"{name} is true or false, not {quoted(text)}.")
    return is_switched_on(text)


def is_switched_on(text: str) -> bool:
    return text.strip().lower() in _YES


def bad_option(name: str, message: str) -> InputError:
    return InputError("bad_print_option", message, option=name)


def _refuse_misspelt(given: Mapping[str, object]) -> None:
    """Ignoring `papr=letter` would spoil a stack of paper."""
    for name in given:
        is_known = name in _BY_NAME or name in _NOT_OPTIONS or name.startswith(COUNT_FIELD)
        if not is_known and (near := get_close_matches(name.lower()[:40], _BY_NAME, 1, 0.75)):
            raise bad_option(name, f"There is no option {quoted(name)}. Did you mean {near[0]}?")


def _read(option: Option, texts: set[str]) -> Any:
    name, (text, *others) = option.name, texts
    if others:
        raise bad_option(name, f"{name} is given twice, with different values.")
    match option.kind:
        case "flag":
            return read_flag(name, text)
        case "choice":
            return text.lower()
        case "length":
            return _length(name, text)
        case "number":
            return _number(name, "The number of copies", text, least=1)
    return text


def _length(name: str, text: str) -> float:
    try:
        value = float(text.lower().removesuffix("mm").replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        label = name.replace("_", " ")
        raise bad_option(name, f"The {label} is a number of millimetres, not {quoted(text)}.")
    return value


def _number(name: str, label: str, text: str, least: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= MOST_COPIES:
        message = f"{label} is a whole number from {least} to {MOST_COPIES}, not {quoted(text)}."
        raise bad_option(name, message)
    return int(text)


def _since(text: str) -> Since | None:
    if not text:
        return None
    if text.lower() == PRINTED:
        return Since(printed=True)
    if not (parts := _SINCE.fullmatch(text)):
        message = f"Give a release, a revision such as @3, or {PRINTED}, not {quoted(text)}."
        raise bad_option("since", message)
    return Since(parts["release"], int(parts["revision"]) if parts["revision"] else None)


def _counts(given: Mapping[str, Sequence[str]]) -> dict[str, int]:
    pairs = [
        (name.removeprefix(COUNT_FIELD), text)
        for name, texts in given.items()
        for text in texts
        if name.startswith(COUNT_FIELD) and text.strip()
    ]
    for text in filter(str.strip, given.get("count", ())):
        name, _, number = text.rpartition("=")
        if not name.strip():
            raise bad_option("count", f"Write a count like Plankton=8, not {quoted(text)}.")
        pairs.append((name, number))
    return {
        name.strip(): _number("count", f"The count of {quoted(name)}", number.strip(), least=0)
        for name, number in pairs
    }


def _owner(text: str) -> str:
    mark = " ".join(text.split())
    if len(mark) > OWNER_LENGTH or not mark.isprintable():
        message = f"An owner's mark has at most {OWNER_LENGTH} printable characters."
        raise bad_option("owner", message)
    return mark
