"""Reads a decklist from JSON or XML."""

import json
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from cards.plugins.registry import GAMES
from cards.tabular.sheets import bare_header_key
from cards.tabular.workbooks import count_elements
from decks.decklist import Zone, quoted
from decks.lists.limits import DECKLIST
from decks.lists.lines import UNREADABLE_MARK, VERBATIM_MARK, parse_count
from decks.lists.pile_columns import PileColumns, UnclearPileError
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.table_columns import HEADERS
from decks.lists.text import parse_line, read_text
from engine.core.errors import InputError

WRAPPERS = ("cards", "zones", "boards", "data", "results", "decks", "items")
TEXT_KEYS = ("list", "decklist", "deck")
VERDICT_FIELDS = ("zones", "problems", "advice", "lines")
_DEEPEST_JSON = 32


class _JsonNumber(str):
    """A number as it was written, so that the one rule for counts judges it."""


class _JsonObject(tuple[tuple[str, object], ...]):
    """An object's pairs. Unlike a dict it keeps a repeated name, whose counts must add up."""

    def first(self, *keys: str) -> object:
        return next((v for key in keys for k, v in self if bare_header_key(k) == key), None)

    def text(self, *keys: str) -> str:
        values = (self.first(key) for key in keys)
        return next((value for value in values if isinstance(value, str)), "")


def read_json(text: str, recorder: ListRecorder) -> None:
    """Read our JSON export, the API's deck or verdict, or counts by name."""
    try:
        document = json.loads(
            text, object_pairs_hook=_JsonObject, parse_int=_JsonNumber, parse_float=_JsonNumber
        )
    except json.JSONDecodeError as error:
        message = f"The file's JSON is damaged on line {error.lineno}: {error.msg}."
        raise InputError("bad_json", message) from None
    except RecursionError:
        raise _too_deep() from None
    _check_depth(document)
    if isinstance(document, _JsonObject) and document.first("objectstates") is not None:
        raise DECKLIST.unsupported("a Tabletop Simulator object")
    _JsonReader(recorder).read(document, None)


def _too_deep() -> InputError:
    return InputError("bad_json", "The file's JSON is nested too deeply to be a deck.")


def _check_depth(value: object, depth: int = 0) -> None:
    if depth > _DEEPEST_JSON:
        raise _too_deep()
    for child in _children(value):
        _check_depth(child, depth + 1)


def _children(value: object) -> list[object]:
    if isinstance(value, _JsonObject):
        return [child for _, child in value]
    return value if isinstance(value, list) else []


def _shown(value: object) -> str:
    if isinstance(value, _JsonObject):
        return ", ".join(f"{key}: {_shown(child)}" for key, child in value)
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return value if isinstance(value, str) else json.dumps(value)


def _count_of(value: object) -> str | None:
    counts = sorted(HEADERS["count"][0])
    count = value.first(*counts, "number") if isinstance(value, _JsonObject) else None
    return None if count is None else _shown(count)


class _JsonReader:
    def __init__(self, recorder: ListRecorder) -> None:
        self.recorder, self.names, self.dialect = recorder, recorder.names, recorder.names.dialect
        self.has_deck = False

    def read(self, value: object, zone: Zone | None) -> None:
        if isinstance(value, list):
            for item in value:
                self._read_item(item, zone)
        elif isinstance(value, _JsonObject) and self._is_deck(value):
            self._read_deck(value, zone)
        elif isinstance(value, _JsonObject) and value.text("name") and _count_of(value) is not None:
            self._read_row(value, "", zone)
        elif isinstance(value, _JsonObject):
            for name, count in value:
                self._read_pair(name, count, zone)

    def _is_deck(self, fields: _JsonObject) -> bool:
        listed = fields.text(*TEXT_KEYS)
        is_text = fields.first("list") == "" or (listed and not listed.isdecimal())
        return bool(is_text) or any(self._is_pile(key, value) for key, value in fields)

    def _is_pile(self, key: str, value: object) -> bool:
        is_wrapper = bare_header_key(key) in (*WRAPPERS, *TEXT_KEYS)
        is_known = is_wrapper or self.dialect.is_heading_label(key)
        return is_known and isinstance(value, list | _JsonObject) and _count_of(value) is None

    def _is_lone_card(self, key: str, value: object) -> bool:
        """Return whether a pair is like `"boss": "Orca"`, a zone of one card with no list."""
        if self.dialect.zone_of_label(key) != self.dialect.side or self.names.identify(key):
            return False
        if isinstance(value, _JsonObject):
            return bool(value.text("name", "slug"))
        return isinstance(value, str) and not isinstance(value, _JsonNumber) and bool(value.strip())

    def _read_lone_card(self, value: object) -> None:
        if isinstance(value, _JsonObject):
            if _count_of(value) is None:
                value = _JsonObject((*value, ("count", "1")))
            self._read_row(value, "", self.dialect.side)
        else:
            self._read_item(value, self.dialect.side)

    def _check_game(self, fields: _JsonObject) -> None:
        """Refuse another game's deck, which could pass for a deck of namesakes."""
        if (stated := GAMES.get(fields.text("game"))) and stated.slug != self.names.game:
            message = (
                f"This deck is for another game: {stated.name}. "
                f"Choose it with --game {stated.slug}, or ?game={stated.slug} in an address."
            )
            raise InputError("wrong_game", message, game=stated.slug)

    def _read_deck(self, fields: _JsonObject, zone: Zone | None) -> None:
        self._check_game(fields)
        if title := one_line(fields.text("name", "title", "deckname")):
            if self.has_deck:
                raise InputError("bad_json", "The file holds several decks. Give one at a time.")
            self.has_deck = True
            self.recorder.at(None, title).title(title)
        # The API's `zones` lack the maybe pile and unknown cards, which its `list` has.
        has_list = isinstance(fields.first("list"), str)
        for key, value in fields:
            if bare_header_key(key) in TEXT_KEYS and isinstance(value, str):
                read_text(DECKLIST.tidy(value).rstrip(), self.recorder)
            elif self._is_lone_card(key, value):
                self._read_lone_card(value)
            elif self._is_pile(key, value) and not (has_list and key == "zones"):
                self.read(value, self.dialect.zone_of_label(key) or zone)
            else:
                self._read_field(key, value, zone)
        if has_list:
            self._compare_zones(fields.first("zones"))

    def _compare_zones(self, zones: object) -> None:
        """Give a notice if `zones` differs from `list`, as somebody may have edited only one."""
        _JsonReader(theirs := ListRecorder(self.names)).read(zones, None)
        known = self.names.pool.cards
        listed, zoned = (one.decklist.printed_copies(known) for one in (self.recorder, theirs))
        if any(listed[card] != copies for card, copies in zoned.items()):
            notice = "The field “zones” differs from “list”, and was left out."
            self.recorder.at(None, "zones").skip(notice)

    def _read_field(self, key: str, value: object, zone: Zone | None) -> None:
        if key == "comments":
            for text in self._texts(value):
                self.recorder.comment(text)
        elif key == "description" and isinstance(value, str):
            self.recorder.decklist.description = "\n".join(map(one_line, value.split("\n")))
        elif key == "tags":
            self.recorder.decklist.tags = [one_line(_shown(tag)) for tag in _children(value)]
        elif key == "pinned_release" and isinstance(value, str):
            self.recorder.decklist.pinned_release = one_line(value)
        elif key == "unreadable":
            for _ in self._texts(value):
                self.recorder.unreadable()
        elif isinstance(value, _JsonNumber) and self.names.identify(key):
            self._read_pair(key, value, zone)
        elif key not in VERDICT_FIELDS and self._names_a_card(value):
            self.recorder.at(None, key).skip(f"The field {quoted(one_line(key))} was left out.")

    def _texts(self, value: object) -> Iterator[str]:
        for item in value if isinstance(value, list) else [value or ""]:
            for text in filter(None, map(one_line, _shown(item).split("\n"))):
                self.recorder.at(None, text)
                yield text

    def _names_a_card(self, value: object) -> bool:
        keys = [key for key, _ in value] if isinstance(value, _JsonObject) else []
        parts = [*keys, *_children(value)]
        return any(
            self.names.identify(part) if isinstance(part, str) else self._names_a_card(part)
            for part in parts
        )

    def _read_item(self, item: object, zone: Zone | None) -> None:
        self.recorder.at(None, _shown(item))
        if isinstance(item, _JsonObject) and self._is_deck(item) and _count_of(item) is None:
            self._read_deck(item, zone)
        elif isinstance(item, _JsonObject):
            self._read_row(item, "", zone)
        elif isinstance(item, str | list):
            line = parse_line(one_line(_shown(item)), self.names).reading
            if line and (line.card or line.name[:1].isalpha()):
                self.recorder.card(line.name, line.copies, line.card, line.zone or zone)
            else:
                self.recorder.unreadable()
        else:
            self.recorder.problem("it has no name")

    def _read_pair(self, name: str, count: object, zone: Zone | None) -> None:
        self.recorder.at(None, f"{name}: {_shown(count)}")
        if self._is_lone_card(name, count):
            self._read_lone_card(count)
        elif isinstance(count, _JsonObject) and _count_of(count) is not None:
            self._read_row(count, name, zone)
        elif bare_header_key(name) in ("name", "title") and not _shown(count).isdecimal():
            self.recorder.title(_shown(count))
        else:
            self.recorder.counted_card(name, _shown(count), self.names.identify(name), zone)

    def _read_row(self, row: _JsonObject, key: str, zone: Zone | None) -> None:
        """Read a card's object. A slug outlives a rename, so it comes before the name."""
        inner = row.first("card")
        named = inner if isinstance(inner, _JsonObject) else row
        slug = named.text("slug")
        name = one_line(named.text("name", "card", "cardname", "title", "code") or slug or key)
        card = slug if self.names.name_of(slug) else self.names.identify(name)
        count = _count_of(row) or ""
        self.recorder.at(None, f"{count} {name}" if name else _shown(row))
        try:
            self.recorder.counted_card(name, count, card, self._zone_of(row, card, count) or zone)
        except UnclearPileError as error:
            self.recorder.problem(str(error))
        if self.names.identify(name) not in (None, card):
            self.recorder.note(f"{quoted(name)} was read by its slug, {card}.")

    def _zone_of(self, row: _JsonObject, card: str | None, count: str) -> Zone | None:
        """Return the pile that a card's fields state, which are read as a table's columns are."""
        cells = ["" if value is None else _shown(value) for _, value in row]
        piles = PileColumns(dict(enumerate(key for key, _ in row)), [cells], self.names)
        stated = piles.zone_of_value(row.text("zone", "board", "pile", "section"))
        return piles.zone_of(cells, card, parse_count(count)) or stated


_XML_ROOTS = ("cockatrice_deck", "deck")
_CARD_TAGS = ("card", "cards")


def read_xml(text: str, recorder: ListRecorder) -> None:
    """Read Cockatrice's .cod, MTGO's .dek or OCTGN's .o8d."""
    root = _parse_xml(text)
    if _tag(root) not in _XML_ROOTS:
        raise DECKLIST.unsupported(
            "a web page" if _tag(root) == "html" else "another program's XML"
        )
    for part in root:
        content = "".join(part.itertext())
        if _tag(part) == "deckname" and one_line(content):
            recorder.at(None, content).title(content)
        elif _tag(part) in ("comments", "notes"):
            _read_xml_notes(content, recorder)
        elif _tag(part) == "tags":
            recorder.decklist.tags = [one_line(tag.text or "") for tag in part]
        else:
            _read_xml_pile(part, recorder)


def _parse_xml(text: str) -> Element:
    # The list's size already bounds its elements.
    count_elements(BytesIO(text.strip().encode()), most=len(text), encoding="utf-8")
    try:
        root: Element = fromstring(text.strip())
    except ParseError as error:
        if "<html" in text[:500].lower():
            raise DECKLIST.unsupported("a web page") from None
        raise InputError("bad_xml", f"The file's XML is damaged: {error}.") from None
    return root


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _read_xml_notes(notes: str, recorder: ListRecorder) -> None:
    for line in filter(None, map(one_line, notes.split("\n"))):
        if line.startswith(f"{UNREADABLE_MARK} "):
            recorder.at(None, line).unreadable(line[2:])
        else:
            recorder.at(None, line).comment(line.removeprefix(f"{VERBATIM_MARK} "))


def _read_xml_pile(pile: Element, recorder: ListRecorder) -> None:
    label = one_line(pile.get("name", "")) if _tag(pile) not in _CARD_TAGS else ""
    cards, zone = list(_card_elements(pile)), recorder.names.dialect.zone_of_label(label)
    if label and cards:
        recorder.at(None, label).heading(zone)
        if zone is None and _tag(pile) == "zone":
            recorder.note(f"The cards of the zone {quoted(label)} were counted in the deck.")
    for card in cards:
        _read_xml_card(card, zone, recorder)


def _card_elements(pile: Element) -> Iterator[Element]:
    """Yield a pile's cards. An element with no name or count of its own only wraps others."""
    found = (element for element in pile.iter() if _tag(element) in _CARD_TAGS)
    return (card for card in found if card.attrib or (card.text or "").strip())


def _read_xml_card(card: Element, zone: Zone | None, recorder: ListRecorder) -> None:
    names = recorder.names
    fields = {key.lower(): value for key, value in card.attrib.items()}
    name = one_line(fields.get("name") or "".join(card.itertext()))
    count = fields.get("number") or fields.get("qty") or fields.get("quantity", "")
    if "sideboard" in fields:
        is_side = fields["sideboard"].strip().lower() in ("true", "1", "yes")
        zone = names.dialect.side if is_side else "main"
    recorder.at(None, f"{count} {name}").counted_card(name, count, names.identify(name), zone)
