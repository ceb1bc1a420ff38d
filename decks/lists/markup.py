"""XML decks: Cockatrice's .cod, MTGO's .dek and OCTGN's .o8d."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from decks.lists.decklist import Decklist, Entry, Names, Unreadable, Zone, quoted
from decks.lists.headings import zone_of_label
from decks.lists.kind import DECKLIST
from decks.lists.lines import LONGEST_LINE, parse_count, parse_name
from engine.errors import InputError

# A card as the file has it: name, count and pile.
Listed = tuple[str, str, Zone | None]


def read_markup(text: str, names: Names) -> Decklist:
    root = _parse(text)
    notes = root.findtext("comments") or root.findtext("notes") or ""
    decklist = Decklist(
        title=root.findtext("deckname", "").strip(),
        # Labelled, or a note such as "Maybe" would read back from text as a heading.
        comments=[f"Note: {line.strip()}" for line in notes.splitlines() if line.strip()],
    )
    for name, count, zone in _cards(root):
        found = parse_name(" ".join(name.split())[:LONGEST_LINE], names)
        copies = parse_count(count)
        if found.name and copies is not None:
            decklist.entries.append(Entry(found.name, copies, found.card, zone))
        else:
            reason = f"{quoted(count)} is not a whole number" if found.name else "it has no name"
            decklist.unreadable.append(Unreadable(" ".join(f"{count} {name}".split()), reason))
    return decklist


def _parse(text: str) -> Element:
    try:
        root: Element = fromstring(text.strip())
    except ParseError as error:
        if "<html" in text[:500].lower():
            raise DECKLIST.unsupported("a web page") from None
        raise InputError("bad_xml", f"The file's XML is damaged: {error}.") from None
    except DefusedXmlException:
        raise InputError("bad_xml", "A deck file cannot declare XML entities.") from None
    return root


def _cards(root: Element) -> Iterator[Listed]:
    if root.tag == "Deck":
        for card in root.iter("Cards"):
            zone: Zone = "alien" if card.get("Sideboard", "").lower() == "true" else "main"
            yield card.get("Name", ""), card.get("Quantity", ""), zone
    elif root.tag in ("cockatrice_deck", "deck"):
        for pile in root:
            for card in pile.iter("card"):
                name = card.get("name") or card.text or ""
                count = card.get("number") or card.get("qty", "")
                yield name, count, zone_of_label(pile.get("name", ""))
    else:
        raise DECKLIST.unsupported("a web page" if root.tag == "html" else "another program's XML")
