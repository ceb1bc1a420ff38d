"""Reads the cells of Animalia's special fields, among them type lines and keywords."""

import json
import re
from functools import lru_cache
from typing import Any, NamedTuple

from cards.files.reading.cells import (
    REMINDER,
    as_json,
    read_label,
    read_number,
    read_text,
    read_words,
    spaced,
)
from cards.files.reading.rows import ExactText, quoted
from cards.files.reading.values import EMPTY, MAY_NOT_APPLY, CellReader, CellRule, list_cell
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.fields import TYPES
from cards.games.animalia.files.symbols import Symbols
from cards.names import name_key
from cards.tabular.cells import CellError
from cards.tabular.sheets import header_key
from engine.animalia.cards import keywords as known
from engine.animalia.cards.definition import ANY_NUMBER
from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError

_PLAYED = {name_key(name): name for name in [*known.RULE_KEYWORDS, *known.ABILITY_KEYWORDS]} | {
    "flying": known.FLY,
    "flight": known.FLY,
    "diving": known.DIVE,
    "burrowing": known.BURROW,
    "hunting": known.HUNT,
    "swarming": known.SWARM,
    "venom": known.VENOM,
}
_NUMBERED = re.compile(r"(\D+?)[\s:(]*([+\d][-+\d/ ]*)\)?")
_JOINT = re.compile(r"\s+(?:and|&|\+)\s+|(?<=[^\W\d])\s*[/+]\s*(?=[^\W\d])|\.\s+", re.IGNORECASE)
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
_NO_LIMIT = re.compile(
    r"(unlim(ited)?|unltd|no (limit|max(imum)?|cap)|limitless|uncapped|any( number| amount)?"
    r"|inf(inite|inity)?|[∞♾]\ufe0f?)( (of )?copies)?\.?",
    re.IGNORECASE,
)
COST_FIELDS = ("resource_cost", "cost", "diet")


class Keywords:
    """Reads keywords as people type them: `Flying`, `Swarm 1/1`, `Hunt Dive`."""

    def __init__(self, card_format: Format) -> None:
        self._format = card_format
        self._printed = {word.casefold(): word for word in card_format.print_only_keywords}

    def read(self, raw: Any) -> list[str]:
        found = (keyword for entry in _entries(as_json(raw)) for keyword in self._in_entry(entry))
        return list(dict.fromkeys(found))

    def is_known(self, keyword: str) -> bool:
        return keyword.casefold() in self._printed or known.reminder(keyword) is not None

    def _in_entry(self, entry: str) -> list[str]:
        if keyword := self._named(entry):
            return [keyword]
        for parts in (_JOINT.split(entry), entry.split()):
            named = [self._named(part) for part in parts] if len(parts) > 1 else [None]
            if all(named):
                return list(filter(None, named))
        if isinstance(entry, ExactText):
            return [str(entry)]
        if len(parts := _JOINT.split(entry)) > 1 and any(map(self._named, parts)):
            return [keyword for part in parts if part for keyword in self._in_entry(part)]
        if not (entry := entry.removesuffix("."))[:1].isalpha():
            raise CellError(f"{quoted(entry)} is not a keyword.")
        return [spaced(entry).title() if entry.islower() or entry.isupper() else entry]

    def _named(self, entry: str) -> str | None:
        if printed := self._printed.get(entry.casefold()):
            return printed
        match = _NUMBERED.fullmatch(entry.removesuffix("."))
        word, number = (match[1], re.sub("[+ ]", "", match[2])) if match else (entry, "")
        name = _PLAYED.get(name_key(word)) or _PLAYED.get(name_key(spaced(word)))
        if name is None:
            return None
        if name in (known.SWARM, known.PACK_TACTICS) and number:
            if number != "1/1":
                raise CellError(f"{quoted(entry)} cannot be played: {name} always gives +1/+1.")
            return name
        try:
            return known.keyword_named(f"{name} {number}".strip(), self._format, "")
        except DefinitionError as error:
            raise CellError(error.reason) from None


def is_keyword(text: str) -> bool:
    return name_key(text[:40].rstrip("X0123456789+/ ")) in _PLAYED


def _entries(raw: Any) -> list[str]:
    if isinstance(raw, list):
        return [entry for item in raw for entry in _item_entries(item)]
    if isinstance(raw, dict):
        return [_numbered(name, value) for name, value in raw.items() if value]
    return read_words(REMINDER.sub("", raw) if isinstance(raw, str) else raw)


def _item_entries(item: Any) -> list[str]:
    if isinstance(item, ExactText):
        return [ExactText(read_label(item))]
    if not isinstance(item, dict):
        return _entries(item)
    keys = {header_key(key): value for key, value in item.items()}
    name = next((keys[key] for key in ("name", "keyword", "type", "id") if key in keys), None)
    number = next((keys[key] for key in ("value", "amount", "count") if key in keys), True)
    return _entries(item) if name is None else [_numbered(name, number)]


def _numbered(name: Any, value: Any) -> str:
    return read_label(name) if value is True else read_label(f"{name} {read_label(value)}")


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


class AnimaliaCells(CellReader):
    """Reads a cell of any of Animalia's fields. A cost is read as a list of columns."""

    def __init__(self, card_format: Format) -> None:
        self.symbols = Symbols(card_format)
        self.keywords = Keywords(card_format)
        self._format = card_format
        cost = list_cell(lambda raw: self.symbols.cost(as_json(raw)))
        own = {
            **dict.fromkeys(COST_FIELDS, cost),
            "copy_limit": CellRule(_read_copy_limit, lambda: None, words={"default": None}),
            "type": CellRule(_read_type),
            "yield": CellRule(self._yields, dict, True, MAY_NOT_APPLY, remembered=True),
            "keywords": list_cell(self.keywords.read),
            "resource_types": list_cell(self.resource_types, remembered=False),
            "abilities": list_cell(_read_abilities, remembered=False),
            "reading": CellRule(_read_reading, lambda: EMPTY, unknown=EMPTY),
        }
        super().__init__(ANIMALIA, own)

    def resource_types(self, raw: Any) -> list[str]:
        words = read_words(raw)
        if not set(words) <= set(self._format.resource_types):
            words = list(self.symbols.yields(words))
        try:
            return [self._format.resource_type_named(word, "") for word in words]
        except DefinitionError as error:
            raise CellError(error.reason) from None

    def _yields(self, raw: Any) -> dict[str, int]:
        return self.symbols.yields(as_json(raw))


def _read_copy_limit(raw: Any) -> int:
    if _NO_LIMIT.fullmatch(str(raw)):
        return ANY_NUMBER
    try:
        return read_number(raw)
    except CellError as error:
        advice = "Put “unlimited” for any number of copies, or - for the format's limit."
        raise CellError(f"{error.cause} {advice}") from None


def _read_type(raw: Any) -> TypeLine:
    return read_type(read_label(" ".join(map(str, raw)) if isinstance(raw, list) else raw))


def _read_abilities(raw: Any) -> list[Any]:
    value = as_json(raw)
    if not (isinstance(value, list) and all(isinstance(v, dict) and "kind" in v for v in value)):
        raise CellError(
            f"{quoted(raw)} is not a JSON list of abilities from the vocabulary. "
            "Map the column to free_text, to keywords or to ignore."
        )
    read_text(ExactText(json.dumps(value, ensure_ascii=False).replace("\\u0000", "\0")))
    return list(value)


def _read_reading(raw: Any) -> Any:
    value = as_json(raw)
    if not (isinstance(value, dict) and "by" in value):
        raise CellError(f"{quoted(raw)} is no reading from an export. Map the column to ignore.")
    return value
