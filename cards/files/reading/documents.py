"""Parses a JSON or YAML card file, and finds its cards in whatever lists and objects hold them."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from django.conf import settings

from cards.files.reading import limits
from cards.files.reading.cells import depth_of
from cards.files.reading.dialect import IDENTITY_FIELDS, Headers
from cards.files.reading.rows import CardFile, Place, RawCard, RawTable, quoted, some_of
from cards.tabular.sheets import header_key
from engine.core.errors import InputError
from engine.core.yaml_text import MAX_NESTING, read_documents


class _Repeating(dict[str, Any]):
    """An object that gives some keys more than once."""

    repeated: list[str]


def parse_json(text: str, file: CardFile) -> Any:
    repeating = []

    def build(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(value := dict(pairs)) == len(pairs):
            return value
        repeating.append(marked := _Repeating(value))
        marked.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]
        return marked

    try:
        document = json.loads(text, object_pairs_hook=build)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError("bad_json", f"This is not valid JSON: {error.msg} ({where}).") from None
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError:
        raise InputError("bad_json", "The JSON holds a number that is far too long.") from None
    limits.check_nesting(depth_of(document))
    for path in _repeated_keys(document, "") if repeating else ():
        cause = "This key is given twice. Keep one."
        file.add_fault(Place(file.name).in_column(path), "duplicate_key", cause)
    return document


def parse_yaml(text: str) -> Any:
    """Parse YAML, with several documents as a list.

    It goes through JSON, so that keys are texts and aliases are copies.
    """
    try:
        documents = read_documents(text, max(MAX_NESTING, settings.LIMITS.card_file_nesting))
    except InputError as error:
        raise InputError("bad_yaml", f"This is not valid YAML: {error.message}.") from None
    document = documents[0] if len(documents) == 1 else documents
    limits.check_nesting(depth_of(document))
    return json.loads(json.dumps(document))


def _repeated_keys(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _repeated_keys(item, f"{path}[{index}]")
    elif isinstance(value, dict):
        yield from (f"{path}.{key}".lstrip(".") for key in getattr(value, "repeated", ()))
        for key, item in value.items():
            yield from _repeated_keys(item, f"{path}.{key}")


_HOLDER = re.compile(
    ".*(cards|definitions|overrides)|cardlist|entries|items|data|results|patches|changes|layers?"
)
_METADATA = re.compile(
    "meta(data)?|info|about|format|(schema|rules|game)?(version|schema)|notes?|comments?|authors?"
    "|description|settings|config|legend|glossary|changelog|decks|starters|date|status|source"
    "|game|release|poolhash"
)
# Keys that hold a list of objects inside a card as often as they head a group of cards.
_ALSO_IN_CARDS = re.compile("resources?|abilit(y|ies)|tokens?|conditions?|events?")


class CardFinder:
    """Finds a document's cards. Every part becomes a card, a fault, or a notice of omission."""

    def __init__(self, file: CardFile, headers: Headers, is_card: Callable[[str], bool]) -> None:
        self._file = file
        self._headers = headers
        self._is_card = is_card
        dialect = headers.dialect
        self._is_heading = dialect.is_heading
        self._numbers, self._telling = dialect.numbers, dialect.telling
        self._takes_an_object = dialect.objects | {"sources"}
        self._records: list[RawCard] = []
        self._single_values: dict[str, RawCard] = {}
        self._rows = 0
        self._left_out: list[str] = []

    def table(self, document: Any) -> RawTable:
        self._walk(document, "", "", expect_card=False)
        if self._left_out:
            keys = some_of(list(dict.fromkeys(self._left_out)))
            self._file.notices.append(f"Left out as not being cards: {keys}.")
        headers = list(dict.fromkeys(header for r in self._records for header in r.cells))
        limits.check_columns(len(headers))
        return RawTable(Place(self._file.name), headers, self._records)

    def _walk(self, node: Any, key: str, heading: str, *, expect_card: bool) -> None:
        if isinstance(node, list):
            for item in node:
                self._walk(item, "", heading, expect_card=True)
        elif not isinstance(node, dict):
            cause = f"{quoted(json.dumps(node))} is not a card. A card is an object with fields."
            self._file.add_fault(self._next_place(), "bad_row", cause)
        elif _is_too_large(node):
            self._walk_wrapper(node, key, heading)
        elif self._is_one_card(node, key, cells := self._cells(node), expect_card):
            self._add(cells, key, heading)
        else:
            self._walk_wrapper(node, key, heading)

    def _walk_wrapper(self, node: dict[str, Any], key: str, heading: str) -> None:
        heading = key if self._is_heading(key) else self._stated_heading(node) or heading
        has_holder = any(self._is_holder(name, value) for name, value in node.items())
        if has_holder and _is_switched_off(node):
            label = node.get("name") or node.get("id") or key
            group = quoted(label) if label else "A group of cards"
            self._file.notices.append(f"{group} is switched off in the file, so it was left out.")
            return
        has_values = not has_holder and self._has_single_values(node)
        for name, value in node.items():
            if self._is_holder(name, value):
                below = name if self._is_heading(name) else heading
                self._walk(value, name, below, expect_card=False)
            elif self._is_metadata(name, value) or (has_holder and not self._holds_cards(value)):
                self._left_out.append(name)
            elif has_values and (self._headers.field(key) or not isinstance(value, dict)):
                self._add_single_value(name, key or "value", value)
            elif isinstance(value, dict) or _has_objects(value):
                self._walk(value, name, heading, expect_card=True)
            else:
                self._left_out.append(name)

    def _is_one_card(
        self, node: dict[str, Any], key: str, cells: dict[str, Any], expected: bool
    ) -> bool:
        fields = {self._headers.field(h) for h, value in cells.items() if not _has_objects(value)}
        if fields & self._numbers and (expected or fields & IDENTITY_FIELDS):
            return True
        holders = [name for name, value in node.items() if self._is_holder(name, value)]
        if any(not _ALSO_IN_CARDS.fullmatch(header_key(name)) for name in holders):
            return False
        if key and self._is_card(key):
            return True
        nested = [name for name, value in node.items() if self._is_nested(name, value)]
        if not expected:
            return bool(fields & IDENTITY_FIELDS) and not nested
        if fields - {None} or any(self._headers.field(name) for name in node.keys() - nested):
            return True
        return not nested and not self._has_single_values(node)

    def _is_nested(self, name: str, value: Any) -> bool:
        """Return whether a value holds objects that could be cards, not one field's parts."""
        if self._is_holder(name, value):
            return not self._headers.field(name) or self._holds_cards(value)
        if self._headers.field(name) in self._takes_an_object:
            return False
        return isinstance(value, dict) or _has_objects(value)

    def _is_holder(self, name: str, value: Any) -> bool:
        if isinstance(value, dict):
            has_objects = any(
                (isinstance(inner, dict) or _has_objects(inner))
                and (not self._headers.field(key) or self._is_heading(key))
                for key, inner in value.items()
            )
        else:
            has_objects = _has_objects(value) or (value == [] and header_key(name) == "cards")
        return has_objects and bool(_HOLDER.fullmatch(header_key(name)) or self._is_heading(name))

    def _holds_cards(self, value: Any) -> bool:
        """Return whether a value surely holds cards. Beside a list of cards, no other is read."""
        if isinstance(value, list):
            return any(map(self._holds_cards, value))
        if not isinstance(value, dict):
            return False
        fields = {self._headers.field(name) for name in value}
        if fields & self._numbers or (fields & self._telling and fields & IDENTITY_FIELDS):
            return True
        if {"name", "type"} <= fields and self._stated_heading(value):
            return True
        return any(map(self._holds_cards, value.values()))

    def _has_single_values(self, node: dict[str, Any]) -> bool:
        """Return whether an object is like `{"Orca": 5, "Seal": 3}`."""
        return any(not isinstance(v, dict) and self._is_card(name) for name, v in node.items())

    def _is_metadata(self, name: str, value: Any) -> bool:
        if not (name.startswith(("$", "_", "//")) or _METADATA.fullmatch(header_key(name))):
            return False
        return not self._is_card(name) and not self._holds_cards(value)

    def _stated_heading(self, node: dict[str, Any]) -> str:
        """Return the type heading of an object like `{"type": "Animals", "cards": [...]}`."""
        labels = (v for name, v in node.items() if self._headers.field(name) in ("type", "name"))
        return next(
            (label for label in labels if isinstance(label, str) and self._is_heading(label)), ""
        )

    def _cells(self, node: dict[str, Any], prefix: str = "") -> dict[str, Any]:
        """Flatten an object into cells. A nested field gets a header like `stats.attack`."""
        cells = {}
        for name, value in node.items():
            header = prefix + name
            if isinstance(value, dict) and self._headers.field(header) not in self._takes_an_object:
                cells.update(self._cells(value, f"{header}."))
            else:
                cells[header] = value
        return cells

    def _add(self, cells: dict[str, Any], key: str, heading: str) -> RawCard:
        self._records.append(RawCard(self._next_place(), cells, key, heading))
        return self._records[-1]

    def _next_place(self) -> Place:
        self._rows += 1
        limits.check_rows(self._rows)
        return Place(self._file.name, row=self._rows)

    def _add_single_value(self, key: str, header: str, value: Any) -> None:
        record = self._single_values.get(key)
        if record is None or header in record.cells:
            record = self._single_values[key] = self._add({}, key, "")
        record.cells[header] = value


def _is_switched_off(node: dict[str, Any]) -> bool:
    return (
        node.get("enabled") is False or node.get("active") is False or node.get("disabled") is True
    )


def _is_too_large(node: dict[str, Any]) -> bool:
    """Return whether an object is too large for one card, so that its keys need no matching."""
    inner = sum(len(value) for value in node.values() if isinstance(value, dict))
    return len(node) + inner > limits.MAX_COLUMNS


def _has_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
