"""JSON decks: our export, the API's deck or verdict, and counts by name."""

import json
from collections import Counter
from collections.abc import Iterator

from cards.plugins.registry import GAMES
from decks.decklist import Names, Zone, quoted
from decks.lists.columns import HEADERS, header_key
from decks.lists.kind import DECKLIST
from decks.lists.reading import Reading, one_line
from decks.lists.text import parse_line, read_text
from engine.core.errors import InputError

WRAPPERS = ("cards", "zones", "boards", "data", "results", "decks", "items")
TEXT_KEYS = ("list", "decklist", "deck")
VERDICT_FIELDS = ("zones", "problems", "advice", "lines")
DEEPEST = 32


class Number(str):
    """A number as it was written, so that the one rule for counts judges it."""


class Fields(tuple[tuple[str, object], ...]):
    """An object's pairs. Unlike a dict it keeps a repeated name, whose counts must add up."""

    def first(self, *keys: str) -> object:
        return next((v for key in keys for k, v in self if header_key(k) == key), None)

    def text(self, *keys: str) -> str:
        values = (self.first(key) for key in keys)
        return next((value for value in values if isinstance(value, str)), "")


def read_json(text: str, names: Names, reading: Reading) -> None:
    try:
        document = json.loads(text, object_pairs_hook=Fields, parse_int=Number, parse_float=Number)
    except json.JSONDecodeError as error:
        message = f"The file's JSON is damaged on line {error.lineno}: {error.msg}."
        raise InputError("bad_json", message) from None
    except RecursionError:
        raise _too_deep() from None
    _check_depth(document)
    if isinstance(document, Fields) and document.first("objectstates") is not None:
        raise DECKLIST.unsupported("a Tabletop Simulator object")
    _JsonReader(names, reading).read(document, None)


def _too_deep() -> InputError:
    return InputError("bad_json", "The file's JSON is nested too deeply to be a deck.")


def _check_depth(value: object, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise _too_deep()
    for child in _children(value):
        _check_depth(child, depth + 1)


def _children(value: object) -> list[object]:
    if isinstance(value, Fields):
        return [child for _, child in value]
    return value if isinstance(value, list) else []


def _shown(value: object) -> str:
    if isinstance(value, Fields):
        return ", ".join(f"{key}: {_shown(child)}" for key, child in value)
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return value if isinstance(value, str) else json.dumps(value)


def _count_of(value: object) -> str | None:
    counts = sorted(HEADERS["count"][0])
    count = value.first(*counts, "number") if isinstance(value, Fields) else None
    return None if count is None else _shown(count)


def _copies(reading: Reading) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in reading.decklist.entries:
        if entry.card and entry.zone != "maybe":
            copies[entry.card] += entry.count
    return copies


class _JsonReader:
    def __init__(self, names: Names, reading: Reading) -> None:
        self.names = names
        self.dialect = names.dialect
        self.reading = reading
        self.has_deck = False

    def read(self, value: object, zone: Zone | None) -> None:
        if isinstance(value, list):
            for item in value:
                self._read_item(item, zone)
        elif isinstance(value, Fields) and self._is_deck(value):
            self._read_deck(value, zone)
        elif isinstance(value, Fields) and value.text("name") and _count_of(value) is not None:
            self._read_row(value, "", zone)
        elif isinstance(value, Fields):
            for name, count in value:
                self._read_pair(name, count, zone)

    def _is_deck(self, fields: Fields) -> bool:
        listed = fields.text(*TEXT_KEYS)
        is_text = fields.first("list") == "" or (listed and not listed.isdecimal())
        return bool(is_text) or any(self._is_pile(key, value) for key, value in fields)

    def _is_pile(self, key: str, value: object) -> bool:
        is_known = header_key(key) in (*WRAPPERS, *TEXT_KEYS) or self.dialect.is_heading_label(key)
        return is_known and isinstance(value, list | Fields) and _count_of(value) is None

    def _is_lone_card(self, key: str, value: object) -> bool:
        """As in `"boss": "Orca"`, since a zone of one card needs no list."""
        if self.dialect.zone_of_label(key) != self.dialect.side or self.names.identify(key):
            return False
        if isinstance(value, Fields):
            return bool(value.text("name", "slug"))
        return isinstance(value, str) and not isinstance(value, Number) and bool(value.strip())

    def _read_lone_card(self, value: object) -> None:
        if isinstance(value, Fields):
            counted = value if _count_of(value) is not None else Fields((*value, ("count", "1")))
            self._read_row(counted, "", self.dialect.side)
        else:
            self._read_item(value, self.dialect.side)

    def _check_game(self, fields: Fields) -> None:
        """Names are per game, so another game's list could pass for a deck of namesakes."""
        if (stated := GAMES.get(fields.text("game"))) and stated.slug != self.names.game:
            message = (
                f"This deck is for another game: {stated.name}. "
                f"Choose it with --game {stated.slug}, or ?game={stated.slug} in an address."
            )
            raise InputError("wrong_game", message, game=stated.slug)

    def _read_deck(self, fields: Fields, zone: Zone | None) -> None:
        self._check_game(fields)
        if title := one_line(fields.text("name", "title", "deckname")):
            self._check_is_first()
            self.reading.at(None, title).title(title)
        # The API's `zones` lack the maybe pile and unknown cards, which its `list` has.
        has_list = isinstance(fields.first("list"), str)
        for key, value in fields:
            if header_key(key) in TEXT_KEYS and isinstance(value, str):
                read_text(DECKLIST.tidy(value).rstrip(), self.names, self.reading)
            elif self._is_lone_card(key, value):
                self._read_lone_card(value)
            elif self._is_pile(key, value) and not (has_list and key == "zones"):
                self.read(value, self.dialect.zone_of_label(key) or zone)
            else:
                self._read_field(key, value, zone)
        if has_list:
            self._compare_zones(fields.first("zones"))

    def _compare_zones(self, zones: object) -> None:
        """Somebody may have changed the zones and not the list."""
        _JsonReader(self.names, theirs := Reading(self.names)).read(zones, None)
        listed = _copies(self.reading)
        if any(listed[card] != copies for card, copies in _copies(theirs).items()):
            notice = "The field “zones” differs from “list”, and was left out."
            self.reading.at(None, "zones").skip(notice)

    def _check_is_first(self) -> None:
        if self.has_deck:
            raise InputError("bad_json", "The file holds several decks. Give one at a time.")
        self.has_deck = True

    def _read_field(self, key: str, value: object, zone: Zone | None) -> None:
        if key == "comments":
            for text in self._texts(value):
                self.reading.comment(text)
        elif key == "description" and isinstance(value, str):
            self.reading.decklist.description = "\n".join(map(one_line, value.split("\n")))
        elif key == "tags":
            self.reading.decklist.tags = [one_line(_shown(tag)) for tag in _children(value)]
        elif key == "pinned_release" and isinstance(value, str):
            self.reading.decklist.pinned_release = one_line(value)
        elif key == "unreadable":
            for _ in self._texts(value):
                self.reading.unreadable()
        elif isinstance(value, Number) and self.names.identify(key):
            self._read_pair(key, value, zone)
        elif key not in VERDICT_FIELDS and self._names_a_card(value):
            self.reading.at(None, key).skip(f"The field {quoted(one_line(key))} was left out.")

    def _texts(self, value: object) -> Iterator[str]:
        for item in value if isinstance(value, list) else [value or ""]:
            for text in filter(None, map(one_line, _shown(item).split("\n"))):
                self.reading.at(None, text)
                yield text

    def _names_a_card(self, value: object) -> bool:
        keys = [key for key, _ in value] if isinstance(value, Fields) else []
        parts = [*keys, *_children(value)]
        return any(
            self.names.identify(part) if isinstance(part, str) else self._names_a_card(part)
            for part in parts
        )

    def _read_item(self, item: object, zone: Zone | None) -> None:
        self.reading.at(None, _shown(item))
        if isinstance(item, Fields) and self._is_deck(item) and _count_of(item) is None:
            self._read_deck(item, zone)
        elif isinstance(item, Fields):
            self._read_row(item, "", zone)
        elif isinstance(item, str | list):
            line = parse_line(one_line(_shown(item)), self.names)[1]
            if line and (line.card or line.name[:1].isalpha()):
                self.reading.card(line.name, line.copies, line.card, line.zone or zone)
            else:
                self.reading.unreadable()
        else:
            self.reading.problem("it has no name")

    def _read_pair(self, name: str, count: object, zone: Zone | None) -> None:
        self.reading.at(None, f"{name}: {_shown(count)}")
        if self._is_lone_card(name, count):
            self._read_lone_card(count)
        elif isinstance(count, Fields) and _count_of(count) is not None:
            self._read_row(count, name, zone)
        elif header_key(name) in ("name", "title") and not _shown(count).isdecimal():
            self.reading.title(_shown(count))
        else:
            self.reading.counted_card(name, _shown(count), self.names.identify(name), zone)

    def _read_row(self, row: Fields, key: str, zone: Zone | None) -> None:
        """A slug outlives a rename, so it comes before the name."""
        inner = row.first("card")
        named = inner if isinstance(inner, Fields) else row
        slug = named.text("slug")
        name = one_line(named.text("name", "card", "cardname", "title", "code") or slug or key)
        card = slug if self.names.name_of(slug) else self.names.identify(name)
        stated = self.dialect.zone_of_label(row.text("zone", "board", "pile", "section"))
        self.reading.at(None, f"{_count_of(row) or ''} {name}" if name else _shown(row))
        self.reading.counted_card(name, _count_of(row) or "", card, stated or zone)
        if self.names.identify(name) not in (None, card):
            self.reading.note(f"{quoted(name)} was read by its slug, {card}.")
