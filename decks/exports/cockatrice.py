"""A deck as Cockatrice's .cod, where the zone beside the Main Deck is the sideboard."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from decks.decklist import Decklist, Zone
from decks.exports.details import tags_of
from decks.library.loading import LoadedDeck
from decks.lists.reading import one_line
from decks.lists.remarks import UNREADABLE_MARK, VERBATIM_MARK
from decks.lists.writer import in_order
from decks.validation.rules import CONSTRUCTIONS


def write_cod(deck: LoadedDeck) -> str:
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
