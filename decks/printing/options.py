"""Declares and reads the print options, for the page, the API and the command alike."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Annotated, Any, NamedTuple

from decks.decklist import quoted
from decks.printing.sheets.paper import LAYOUT_OPTIONS, Layout, Option, bad_option, options_of

MOST_COPIES = 999
OWNER_LENGTH = 16
PRINTED = "@printed"
# A form has one field for each token, named by this and its key.
COUNT_FIELD = "count."

# By name, an option's texts, as a query or the command gives them.
Given = Mapping[str, Sequence[str]]

_SINCE = re.compile(r"(?P<release>[^@]*)(?:@(?P<revision>[0-9]{1,9}))?")
_YES, _NO = ("true", "1", "on", "yes"), ("false", "0", "off", "no")
# What else a query may hold, and is close enough to an option to pass for a misspelling.
_NOT_OPTIONS = ("page", "add", "all", "deck")


class Since(NamedTuple):
    release: str = ""
    revision: int | None = None
    printed: bool = False


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Every print option. See `Option`."""

    since: Annotated[
        Since | None,
        Option(
            "text",
            "only what changed since a release, a revision (@3), both (0.56@3), or the deck was "
            f"marked as printed ({PRINTED})",
            "Only changed cards",
            "RELEASE",
            example="0.56",
        ),
    ] = None
    # By the name that was typed.
    count: Annotated[
        Mapping[str, int],
        Option(
            "several",
            "how many of a token or counter each deck gets",
            metavar="NAME=N",
            most=MOST_COPIES,
            example=["Plankton=8"],
        ),
    ] = field(default_factory=dict)
    # Each game words these three for the page, in `Printing.omittable`.
    no_basics: Annotated[bool, Option("flag", "leave out Basic Resources")] = False
    no_tokens: Annotated[bool, Option("flag", "leave out tokens, apart from the Deckend")] = False
    no_counters: Annotated[
        bool, Option("flag", "leave out counters, or the Boss game's HP tracker")
    ] = False
    decklist: Annotated[
        bool, Option("flag", "add a decklist page for each deck", "Add a decklist page")
    ] = False
    aid: Annotated[bool, Option("flag", "add the player aid", "Add the player aid")] = False
    copies: Annotated[
        int | None,
        Option(
            "number",
            "of each card of a search or a release (default: 1)",
            "Copies of each",
            "N",
            least=1,
            most=MOST_COPIES,
        ),
    ] = None
    owner: Annotated[
        Sequence[str],
        Option(
            "several",
            "each deck's mark, in order (default for several: A, B…)",
            "Owner's mark",
            "MARK",
            most=OWNER_LENGTH,
            example=["Ann", "Bo"],
        ),
    ] = ()
    language: Annotated[
        str,
        Option("text", "head each card with its name in this language", "Translated names", "TAG"),
    ] = ""
    layout: Layout = field(default_factory=Layout)
    as_given: Annotated[
        bool, Option("flag", "with since, take no paper options from the marked print")
    ] = False


OPTIONS = options_of(PrintOptions)


def read_options(given: Given) -> PrintOptions:
    """Read options from their texts. An empty value is no choice, as a form sends it."""
    _refuse_misspelt(given)
    read = {
        name: _read(name, option, texts)
        for name, option in OPTIONS.items()
        if option.kind != "several"
        and (texts := {text.strip() for text in given.get(name, ())} - {""})
    }
    layout = {name: read.pop(name) for name in LAYOUT_OPTIONS if name in read}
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


def _refuse_misspelt(given: Given) -> None:
    """Refuse a name that is nearly an option's.

    Ignoring `papr=letter` would spoil a stack of paper.
    """
    for name in given:
        is_known = name in OPTIONS or name in _NOT_OPTIONS or name.startswith(COUNT_FIELD)
        if not is_known and (near := get_close_matches(name.lower()[:40], OPTIONS, 1, 0.75)):
            raise bad_option(name, f"There is no option {quoted(name)}. Did you mean {near[0]}?")


def _read(name: str, option: Option, texts: set[str]) -> Any:
    text, *others = texts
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
            return _number(name, "The number of copies", text, option.least)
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


def _counts(given: Given) -> dict[str, int]:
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
