"""Strict reading of plain data into frozen structs, with errors that give the bad field's path."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Annotated, Final, TypeVar

import msgspec

from engine.core.errors import InputError

LARGEST_NUMBER: Final = 999
MAX_NESTING: Final = 32
# Follows a value or a sentence that is our stand-in and not the game's own.
PROPOSAL_MARK: Final = "†"

Count = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_NUMBER)]
Amount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_NUMBER)]
Change = Annotated[int, msgspec.Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Label = Annotated[str, msgspec.Meta(min_length=1, max_length=200)]
Slug = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=200)]

T = TypeVar("T")

# msgspec words a limit in terms of Python.
_BOUNDS = {
    r"Expected `int` >= (.*)": r"Give \1 or more.",
    r"Expected `int` <= (.*)": r"Give \1 at most.",
    r"Expected `str` of length <= (.*)": r"Use \1 characters at most.",
}


class DefinitionError(InputError):
    """A definition that cannot be used. `path` is like `orca.abilities[0].effects[1].count`."""

    def __init__(self, path: str, reason: str) -> None:
        super().__init__("invalid_definition", f"{path}: {reason}" if path else reason, path=path)
        self.path = path
        self.reason = reason


class Record(
    msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True
):
    """A frozen struct that refuses fields it does not know."""


def convert(raw: object, shape: type[T], path: str) -> T:
    """Return `raw` as a `shape`, or raise a DefinitionError for a field below `path`."""
    if _nests_deeper(raw, MAX_NESTING):
        raise DefinitionError(path, f"it nests more than {MAX_NESTING} levels deep")
    return convert_stored(raw, shape, path)


def convert_stored(raw: object, shape: type[T], path: str) -> T:
    """Do as `convert` does, for data that has passed it before and so is not too deep."""
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        reason, _, place = str(error).partition(" - at `")
        below = place.rstrip("`").rpartition("$")[2]
        raise DefinitionError((path + below).lstrip("."), _plain(reason)) from None


def _plain(reason: str) -> str:
    for pattern, words in _BOUNDS.items():
        if match := re.fullmatch(pattern, reason):
            return match.expand(words)
    return reason


def _nests_deeper(raw: object, levels: int) -> bool:
    layer = [raw]
    for _ in range(levels):
        # By identity, since YAML aliases can repeat one list a vast number of times.
        inner = {id(item): item for value in layer for item in _contents(value)}
        if not inner:
            return False
        layer = list(inner.values())
    return True


def _contents(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list | tuple) else ()


def known_word(word: str, choices: Collection[str], what: str, path: str) -> str:
    """Return the choice that `word` spells in any letter case, or raise with a suggestion."""
    if word in choices:
        return word
    by_fold = {choice.casefold(): choice for choice in choices}
    folded = " ".join(word.split()).casefold()
    if folded in by_fold:
        return by_fold[folded]
    near = get_close_matches(folded, by_fold, n=1, cutoff=0.7)
    hint = f"Did you mean {by_fold[near[0]]}?" if near else f"Use {', '.join(by_fold.values())}."
    raise DefinitionError(path, f"“{word}” is not a known {what}. {hint}")
