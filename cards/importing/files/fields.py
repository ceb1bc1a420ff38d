"""One cell as its field's value."""

import json
from collections.abc import Callable
from enum import Enum
from typing import Any

from cards.importing.files import cells
from cards.importing.files.card_types import TypeLine, read_type
from cards.importing.files.columns import is_vocabulary
from cards.importing.files.headers import COST_FIELDS, FIELD_CHOICES, IDENTITY_FIELDS, header_key
from cards.importing.files.keywords import Keywords
from cards.importing.files.records import CellError, Exact, Spoilt, quoted
from cards.importing.files.symbols import Symbols
from cards.sources import RESERVED_SOURCES
from cards.spreadsheets import NONE_MARKS, UNKNOWN_MARK
from engine.animalia.cards.format import Format
from engine.schema import DefinitionError


class Blank(Enum):
    EMPTY = "leave the field alone"
    NOT_APPLICABLE = "right only where the card's type lacks the field"


EMPTY = Blank.EMPTY
_NUMBERS = ("damage", "defense", "corpse_value")
_TEXTS = ("free_text", "family", "species")
_FLAGS = ("basic", "token", "retired")
# What `-` gives.
_NONE: dict[str, Callable[[], Any]] = {
    **dict.fromkeys(_NUMBERS, int),
    **dict.fromkeys(_FLAGS, bool),
    **dict.fromkeys(_TEXTS, str),
    **dict.fromkeys(("keywords", "traits", "resource_types", "abilities", *COST_FIELDS), list),
    **dict.fromkeys(("yield", "sources"), dict),
    "copy_limit": lambda: None,
}
_NO_EMPTY_TEXT = (*_NUMBERS, *_FLAGS, *IDENTITY_FIELDS, "type", "copy_limit")
# Cells that repeat from row to row and are slow to read.
_REMEMBERED = (*COST_FIELDS, "yield", "keywords", "traits", "sources")
_FIELDS_BY_KEY = {header_key(field): field for field in FIELD_CHOICES}


class FieldReader:
    def __init__(self, card_format: Format) -> None:
        self.symbols = Symbols(card_format)
        self.keywords = Keywords(card_format)
        self._format = card_format
        self._remembered: dict[tuple[str, type, str], Any] = {}
        self._readers: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys((*IDENTITY_FIELDS, "family", "species"), cells.read_label),
            **dict.fromkeys((*_NUMBERS, "copy_limit"), cells.read_number),
            **dict.fromkeys(_FLAGS, cells.read_flag),
            **dict.fromkeys(COST_FIELDS, lambda raw: self.symbols.cost(cells.as_json(raw))),
            "type": _read_type,
            "yield": lambda raw: self.symbols.yields(cells.as_json(raw)),
            "keywords": self.keywords.read,
            "traits": cells.read_words,
            "resource_types": self.resource_types,
            "free_text": cells.read_wording,
            "abilities": _read_abilities,
            "sources": _read_sources,
        }

    def read(self, field: str, raw: Any) -> Any:
        """The value, None for unknown, or EMPTY. A cost is a list of columns."""
        if isinstance(raw, Spoilt):
            raise CellError(raw.cause, raw.code)
        if type(raw) is str:
            raw = raw.strip()
            if not raw and field in _NO_EMPTY_TEXT:
                return EMPTY
            if not raw or raw in NONE_MARKS:
                return _none(field)
            if field in _TEXTS and raw.lower() in ("none", "n/a"):
                return ""
            if field in (*_NUMBERS, "yield") and raw.lower() == "n/a":
                return Blank.NOT_APPLICABLE
            if raw == UNKNOWN_MARK:
                raw = None
        if raw is None:
            return EMPTY if field in (*IDENTITY_FIELDS, "token", "retired", "sources") else None
        if field not in _REMEMBERED:
            return self._readers[field](raw)
        key = (field, type(raw), repr(raw))
        if key not in self._remembered:
            self._remembered[key] = self._readers[field](raw)
        return self._remembered[key].copy()

    def resource_types(self, raw: Any) -> list[str]:
        words = cells.read_words(raw)
        if not set(words) <= set(self._format.resource_types):
            words = list(self.symbols.yields(words))
        try:
            return [self._format.resource_type_named(word, "") for word in words]
        except DefinitionError as error:
            raise CellError(error.reason) from None


def _read_type(raw: Any) -> TypeLine:
    return read_type(cells.read_label(" ".join(map(str, raw)) if isinstance(raw, list) else raw))


def _none(field: str) -> Any:
    if field in IDENTITY_FIELDS:
        return EMPTY
    if field not in _NONE:
        raise CellError(f"Every card has a {field}. Leave the cell empty, or put ? for unknown.")
    return _NONE[field]()


def _read_abilities(raw: Any) -> list[Any]:
    value = cells.as_json(raw)
    if not is_vocabulary(value):
        raise CellError(
            f"{quoted(raw)} is not a JSON list of abilities from the vocabulary. "
            "Map the column to free_text, to keywords or to ignore."
        )
    cells.read_text(Exact(json.dumps(value, ensure_ascii=False).replace("\\u0000", "\0")))
    return list(value)


def _read_sources(raw: Any) -> dict[str, str]:
    value = cells.as_json(raw)
    if not isinstance(value, dict) or not all(isinstance(v, str) for v in value.values()):
        raise CellError(
            f'{quoted(raw)} is not like {{"damage": "proposal"}}. If the column means something '
            "else, map it to ignore."
        )
    return {
        _FIELDS_BY_KEY.get(header_key(field), str(field)): _source(source)
        for field, source in value.items()
    }


def _source(word: str) -> str:
    return word.lower() if word.lower() in RESERVED_SOURCES else word
