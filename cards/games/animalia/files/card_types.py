"""Type words and type lines, such as "Creature", "Basic Resource — Kelp" and "Tokens"."""

import re
from functools import lru_cache
from typing import NamedTuple

from cards.files.reading.cells import spaced
from cards.files.reading.records import quoted
from cards.games.animalia.fields import TYPES
from cards.names import name_key
from cards.tabular.spreadsheets import CellError

# A word that covers several types keeps the one that a card has, and otherwise means the first.
_WORDS: dict[str, tuple[str, ...]] = {name: (name,) for name in TYPES} | {
    "animal": ("animalia",),
    "creature": ("animalia",),
    "impulse": ("event", "ability", "alien"),
    "condition": ("event",),
    "adaptation": ("influence", "habitat", "ability", "event", "alien"),
    "tool": ("equipment",),
}
_FLAGS = {
    "basic": ("basic", True),
    "nonbasic": ("basic", False),
    "token": ("token", True),
}
_FILLERS = ("card", "field", "type")
_SUBTYPES = re.compile(r"[—–:(]| - ")


class TypeLine(NamedTuple):
    """A type line as typed, such as "Creature", "Basic Resource — Kelp" or "Tokens"."""

    types: tuple[str, ...]
    flags: dict[str, bool]
    subtypes: str = ""

    def type_for(self, current: str | None) -> str | None:
        return current if current in self.types else next(iter(self.types), None)


def read_type(text: str) -> TypeLine:
    if line := _type_line(text):
        return line
    raise CellError(f"{quoted(text)} is not a card type. Use {', '.join(TYPES)}.")


def is_heading(text: str) -> bool:
    """Return whether a key, a sheet's name or a lone cell gives the type of the cards below."""
    line = _type_line(text) if len(text) < 40 else None
    return line is not None and (not line.subtypes or line.subtypes.isdigit())


@lru_cache(maxsize=1024)
def _type_line(text: str) -> TypeLine | None:
    kind, *subtypes = _SUBTYPES.split(text, maxsplit=1)
    words = [_singular(word) for word in name_key(kind).replace("non basic", "nonbasic").split()]
    if not all(word in _WORDS or word in _FLAGS or word in _FILLERS for word in words):
        return _type_line(spaced(text)) if spaced(text) != text else None
    named = {_WORDS[word] for word in words if word in _WORDS}
    if ("alien",) in named:  # "Alien Impulse" and "Alien Deckend"
        named = {("deckend",)} if ("deckend",) in named else {("alien",)}
    flags = dict(_FLAGS[word] for word in words if word in _FLAGS)
    if len(named) > 1 or not (named or flags):
        return None
    return TypeLine(next(iter(named), ()), flags, "".join(subtypes).strip(" )"))


def _singular(word: str) -> str:
    return re.sub("ies$", "y", word).removesuffix("s")
