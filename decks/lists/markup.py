"""XML decks: Cockatrice's .cod, MTGO's .dek and OCTGN's .o8d."""

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from cards.tabular.xml_checks import count_elements
from decks.decklist import Names, Zone, quoted
from decks.lists.kind import DECKLIST
from decks.lists.reading import Reading, one_line
from decks.lists.remarks import UNREADABLE_MARK, VERBATIM_MARK
from engine.core.errors import InputError

ROOTS = ("cockatrice_deck", "deck")
CARD_TAGS = ("card", "cards")


def read_markup(text: str, names: Names, reading: Reading) -> None:
    root = _parse(text)
    if _tag(root) not in ROOTS:
        raise DECKLIST.unsupported(
            "a web page" if _tag(root) == "html" else "another program's XML"
        )
    for part in root:
        content = "".join(part.itertext())
        if _tag(part) == "deckname" and one_line(content):
            reading.at(None, content).title(content)
        elif _tag(part) in ("comments", "notes"):
            _read_notes(content, reading)
        elif _tag(part) == "tags":
            reading.decklist.tags = [one_line(tag.text or "") for tag in part]
        else:
            _read_pile(part, names, reading)


def _parse(text: str) -> Element:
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


def _read_notes(notes: str, reading: Reading) -> None:
    for line in filter(None, map(one_line, notes.split("\n"))):
        if line.startswith(f"{UNREADABLE_MARK} "):
            reading.at(None, line).unreadable(line[2:])
        else:
            reading.at(None, line).comment(line.removeprefix(f"{VERBATIM_MARK} "))


def _read_pile(pile: Element, names: Names, reading: Reading) -> None:
    label = one_line(pile.get("name", "")) if _tag(pile) not in CARD_TAGS else ""
    cards, zone = list(_cards(pile)), names.dialect.zone_of_label(label)
    if label and cards:
        reading.at(None, label).heading(zone)
        if zone is None and _tag(pile) == "zone":
            reading.note(f"The cards of the zone {quoted(label)} were counted in the deck.")
    for card in cards:
        _read_card(card, zone, names, reading)


def _cards(pile: Element) -> Iterator[Element]:
    """An element without a name or a count of its own only wraps others."""
    found = (element for element in pile.iter() if _tag(element) in CARD_TAGS)
    return (card for card in found if card.attrib or (card.text or "").strip())


def _read_card(card: Element, zone: Zone | None, names: Names, reading: Reading) -> None:
    fields = {key.lower(): value for key, value in card.attrib.items()}
    name = one_line(fields.get("name") or "".join(card.itertext()))
    count = fields.get("number") or fields.get("qty") or fields.get("quantity", "")
    if "sideboard" in fields:
        is_side = fields["sideboard"].strip().lower() in ("true", "1")
        zone = names.dialect.side if is_side else "main"
    reading.at(None, f"{count} {name}").counted_card(name, count, names.identify(name), zone)
