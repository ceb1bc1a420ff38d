"""Writes a deck in each format. The command, the pages and the API all read `FORMATS`."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec import structs

from cards.tabular.writing import as_csv, exact_cell, text_cell
from decks.decklist import Decklist, Zone, quoted
from decks.library.loading import LoadedDeck
from decks.lists.lines import UNREADABLE_MARK, VERBATIM_MARK
from decks.lists.names import ReleaseNames
from decks.lists.recorder import one_line
from decks.lists.tables import COMMENT_ZONE, UNREADABLE_ZONE, is_label_cell, parse_name_cell
from decks.lists.writer import ListedCard, in_order
from decks.online.reach import PictureHost
from decks.online.tabletop import write_saved_object
from decks.validation.interface import CONSTRUCTIONS
from engine.core.errors import InputError


def with_origin(deck: LoadedDeck) -> LoadedDeck:
    """Add a comment that says what a shipped starter is, as a file travels without its page."""
    if not (deck.starter and deck.starter.shipped):
        return deck
    comment = CONSTRUCTIONS.of(deck.release.pool.game).dialect.stand_in_comment
    comments = [comment.format(deck.name), *deck.decklist.comments]
    return replace(deck, decklist=structs.replace(deck.decklist, comments=comments))


def description_of(deck: LoadedDeck) -> str:
    """Return a deck's description. A starter's notes are its description."""
    return deck.starter.notes if deck.starter else (deck.revision or deck.decklist).description


def tags_of(deck: LoadedDeck) -> list[str]:
    return list((deck.revision or deck.decklist).tags)


def write_cod(deck: LoadedDeck) -> str:
    """Write Cockatrice's .cod, where the zone beside the Main Deck is the sideboard."""
    root = Element("cockatrice_deck", version="1")
    SubElement(root, "deckname").text = one_line(deck.name)
    SubElement(root, "comments").text = "\n".join(_notes(deck.decklist))
    if tags := tags_of(deck):
        holder = SubElement(root, "tags")
        for tag in tags:
            SubElement(holder, "tag").text = one_line(tag)
    listed = in_order(deck.decklist, deck.release.pool)
    side = CONSTRUCTIONS.of(deck.release.pool.game).dialect.side
    zones: dict[Zone, str] = {"main": "main", side: "side", "maybe": "maybeboard"}
    for zone, name in zones.items():
        if lines := [line for line in listed if line.zone == zone]:
            pile = SubElement(root, "zone", name=name)
            for line in lines:
                SubElement(pile, "card", number=str(line.copies), name=line.name)
    indent(root, "    ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _notes(decklist: Decklist) -> list[str]:
    marks = (UNREADABLE_MARK, VERBATIM_MARK)
    notes = [f"{VERBATIM_MARK} {c}" if c.startswith(marks) else c for c in decklist.comments]
    notes += [f"{UNREADABLE_MARK} {line.text}" for line in decklist.unreadable]
    return [one_line(note) for note in notes]


def write_json(deck: LoadedDeck) -> str:
    """Write JSON with a line for each card, so that two exports compare well."""
    cards = [
        {"count": line.copies, "name": line.name, "slug": line.slug, "zone": line.stated_zone}
        for line in in_order(deck.decklist, deck.release.pool)
    ]
    fields = {
        "name": _json(deck.name),
        "game": _json(deck.release.game),
        "release": _json(deck.release.name),
        "pinned_release": _json((deck.saved or deck.decklist).pinned_release or None),
        "description": _json(description_of(deck)),
        "tags": _json(tags_of(deck)),
        "cards": _json_block("[]", [_json(card) for card in cards], "  "),
        "comments": _json(deck.decklist.comments),
        "unreadable": _json([line.text for line in deck.decklist.unreadable]),
    }
    return _json_block("{}", [f'"{key}": {value}' for key, value in fields.items()], "") + "\n"


def _json(value: object) -> str:
    # Raw, these two would be read back as line ends.
    text = json.dumps(value, ensure_ascii=False)
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _json_block(brackets: str, items: list[str], indent: str) -> str:
    lines = ",\n".join(f"{indent}  {item}" for item in items)
    return f"{brackets[0]}\n{lines}\n{indent}{brackets[1]}" if items else brackets


_CSV_HEADER = ("Count", "Name", "Zone", "Deck")


def write_csv(deck: LoadedDeck) -> str:
    names, title = ReleaseNames(deck.release.pool), text_cell(one_line(deck.name))
    rows: list[tuple[object, ...]] = [
        (line.copies, _name_cell(line, names), line.stated_zone, title)
        for line in in_order(deck.decklist, deck.release.pool)
    ]
    rows += [("", text_cell(text), COMMENT_ZONE, title) for text in deck.decklist.comments]
    rows += [("", text_cell(u.text), UNREADABLE_ZONE, title) for u in deck.decklist.unreadable]
    return as_csv([_CSV_HEADER, *rows])


def _name_cell(line: ListedCard, names: ReleaseNames) -> str:
    cell = text_cell(line.name)
    again = parse_name_cell(cell, names)
    is_same = (again.name, again.card, again.zone) == (line.name, line.slug, None)
    return (
        cell if is_same and (line.card or not is_label_cell(cell, names)) else exact_cell(line.name)
    )


@dataclass(frozen=True)
class ExportFormat:
    name: str
    label: str
    purpose: str
    suffix: str
    media_type: str
    # None for Tabletop Simulator's, which points at pictures on this site and is no decklist.
    write_list: Callable[[LoadedDeck], str] | None

    @property
    def has_pictures(self) -> bool:
        return self.write_list is None

    def write(self, deck: LoadedDeck, host: PictureHost | None = None) -> str:
        if self.write_list:
            return self.write_list(with_origin(deck))
        return write_saved_object(deck, host or PictureHost.of(None))


_JSON = "application/json"
FORMATS = {
    one.name: one
    for one in (
        ExportFormat("text", "Text", "To paste anywhere", ".txt", "text/plain", attrgetter("text")),
        ExportFormat("csv", "CSV", "For a spreadsheet", ".csv", "text/csv", write_csv),
        ExportFormat("json", "JSON", "With tags, description and pin", ".json", _JSON, write_json),
        ExportFormat("cod", "Cockatrice", "A .cod deck", ".cod", "application/xml", write_cod),
        ExportFormat("tts", "Tabletop Simulator", "A saved object", ".json", _JSON, None),
    )
}
DEFAULT_FORMAT = "text"


def find_format(name: str | None) -> ExportFormat:
    if found := FORMATS.get(name or DEFAULT_FORMAT):
        return found
    message = f"There is no format {quoted(name or '')}. Choose from: {', '.join(FORMATS)}."
    raise InputError("unknown_format", message, choices=list(FORMATS))


def format_with_suffix(suffix: str) -> ExportFormat:
    """Return the first format that a file of this ending can be, or else the default."""
    fitting = (one for one in FORMATS.values() if one.suffix == suffix.lower())
    return next(fitting, FORMATS[DEFAULT_FORMAT])
