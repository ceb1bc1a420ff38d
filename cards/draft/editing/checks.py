"""Checks what a designer typed, by the rules that hold for every game."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from cards.faces.artwork import DIGEST
from cards.names import name_key
from cards.plugins.game import DESCRIBED, Game, Values
from cards.pools.resolved import ARTWORK, OtherName, Printing
from engine.core.errors import InputError
from engine.core.schema import DefinitionError

LONGEST_TEXT = 10_000
_LONGEST_NAME = 200
_LONGEST_CODE = 20
_LANGUAGE = re.compile(r"(?=.{2,35}\Z)[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ESCAPED_NUL = re.compile(rb"(?<!\\)(\\\\)*\\u0000")


def as_stored(value: Any, path: str) -> Any:
    """Return a JSON value as every database gives it back, or refuse it."""
    try:
        encoded = msgspec.json.encode(value)
    except (UnicodeEncodeError, RecursionError):
        raise DefinitionError(path, "it holds broken text, or nests too deep.") from None
    if b"\\u0000" in encoded and _ESCAPED_NUL.search(encoded):
        raise DefinitionError(path, "text cannot hold a null character.")
    return msgspec.json.decode(encoded)


def checked_text(text: str, what: str) -> str:
    if _UNSTORABLE.search(text):
        raise InputError("invalid_request", f"{what} holds a null or broken character.")
    if len(text) > LONGEST_TEXT:
        raise InputError("invalid_request", f"{what} is over {LONGEST_TEXT:,} characters long.")
    return text.strip()


def check_fields(game: Game, slug: str, fields: Iterable[str]) -> None:
    game.check_values(slug, {field: None for field in fields if field != ARTWORK})


def checked_values(game: Game, slug: str, given: Values) -> Values:
    as_stored(list(given), slug)
    extras = (ARTWORK, DESCRIBED) if given.get(DESCRIBED) is True else (ARTWORK,)
    game.check_values(slug, {field: value for field, value in given.items() if field not in extras})
    values = {field: as_stored(value, f"{slug}.{field}") for field, value in given.items()}
    if "name" in values:
        values["name"] = _name(values["name"] or "", f"{slug}.name")
    if len(values.get("free_text") or "") > LONGEST_TEXT:
        raise DefinitionError(f"{slug}.free_text", f"it is over {LONGEST_TEXT:,} characters long.")
    picture = values.get(ARTWORK)
    if picture is not None and not (isinstance(picture, str) and DIGEST.fullmatch(picture)):
        raise DefinitionError(f"{slug}.{ARTWORK}", "give the SHA-256 of an uploaded picture.")
    return values


def checked_names(slug: str, names: Sequence[OtherName]) -> tuple[OtherName, ...]:
    path = f"{slug}.names"
    for other in names:
        if other.language and not _LANGUAGE.fullmatch(other.language):
            raise DefinitionError(path, f"“{other.language}” is no language tag like de or pt-BR.")
    return tuple(sorted({OtherName(_name(one.name, path), one.language) for one in names}))


def checked_printings(slug: str, printings: Sequence[Printing]) -> tuple[Printing, ...]:
    path = f"{slug}.printings"
    checked = {
        Printing(
            _line(one.set_code, path, "a set code", _LONGEST_CODE),
            _line(one.number, path, "a number", _LONGEST_CODE),
            _name(one.name, path) if one.name else "",
        )
        for one in printings
    }
    if len({(one.set_code, one.number) for one in checked}) < len(checked):
        raise DefinitionError(path, "two printings have the same set and number.")
    return tuple(sorted(checked))


def _name(text: str, path: str) -> str:
    name = _line(text, path, "a name", _LONGEST_NAME)
    if not name_key(name):
        raise DefinitionError(path, "a name needs more than punctuation.")
    return name


def _line(text: str, path: str, what: str, longest: int) -> str:
    line = text.strip()
    if not 0 < len(line) <= longest or _CONTROL.search(line):
        raise DefinitionError(path, f"{what} is one line of 1 to {longest} characters.")
    return line
