"""Keywords as people type them: `Flying`, `Swarm 1/1`, `Hunt Dive`."""

import re
from typing import Any

from cards.files.reading.cells import as_json, read_label, read_words, spaced
from cards.files.reading.headers import header_key
from cards.files.reading.records import Exact, quoted
from cards.names import name_key
from cards.tabular.spreadsheets import CellError
from engine.animalia.cards import keywords as known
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
_REMINDER = re.compile(r"\([^()]{12,}\)")
_NUMBERED = re.compile(r"(\D+?)[\s:(]*([+\d][-+\d/ ]*)\)?")
_JOINT = re.compile(r"\s+(?:and|&|\+)\s+|(?<=[^\W\d])\s*[/+]\s*(?=[^\W\d])|\.\s+", re.IGNORECASE)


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
        if isinstance(entry, Exact):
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


def _entries(raw: Any) -> list[str]:
    if isinstance(raw, list):
        return [entry for item in raw for entry in _item_entries(item)]
    if isinstance(raw, dict):
        return [_numbered(name, value) for name, value in raw.items() if value]
    return read_words(_REMINDER.sub("", raw) if isinstance(raw, str) else raw)


def _item_entries(item: Any) -> list[str]:
    if isinstance(item, Exact):
        return [Exact(read_label(item))]
    if not isinstance(item, dict):
        return _entries(item)
    keys = {header_key(key): value for key, value in item.items()}
    name = next((keys[key] for key in ("name", "keyword", "type", "id") if key in keys), None)
    number = next((keys[key] for key in ("value", "amount", "count") if key in keys), True)
    return _entries(item) if name is None else [_numbered(name, number)]


def _numbered(name: Any, value: Any) -> str:
    return read_label(name) if value is True else read_label(f"{name} {read_label(value)}")
