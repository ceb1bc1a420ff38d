"""A release as a card database of Cockatrice, version 4. Elements are in the schema's order."""

from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from django.urls import reverse

from cards.games.animalia.catalog import ANIMALIA
from cards.presenting import field_values
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.tokens import token_index
from decks.lists.reading import one_line
from decks.lists.writer import listed_name
from decks.online.pictures import Picture, keep
from decks.online.piles import deckends
from decks.online.reach import PictureHost
from decks.online.wording import card_text, marked
from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.effects import Create
from engine.animalia.cards.placement import SINGLE_USE_TYPES
from engine.animalia.cards.terms import terms_in

# The same for every release, so that a player enables the set only once.
SET_CODE = "ANIMALIA"
# Cockatrice's rows are for lands, other permanents, creatures and one-shot spells.
_TABLE_ROWS: dict[str | None, int] = {"resource": 0, "animalia": 2}
_TABLE_ROWS |= dict.fromkeys(SINGLE_USE_TYPES, 3)
_OTHER_ROW = 1


def database_name(release: OpenRelease) -> str:
    return f"{release.game}-{release.name}.xml"


def write_database(release: OpenRelease, host: PictureHost) -> str:
    pool = release.pool
    pictures = {slug: Picture.of_cards(release, [card]) for slug, card in pool.cards.items()}
    keep(release, pictures.values())
    root = Element("cockatrice_carddatabase", version="4")
    source = host.url(reverse("release-online", args=[release.name]))
    info = {"author": "Animalia Workshop", "sourceUrl": source, "sourceVersion": release.name}
    _add_texts(SubElement(root, "info"), info)
    # Cockatrice's reader leaves a priority undefined unless one is given.
    about = {"name": SET_CODE, "longname": f"Animalia {release.name}", "settype": "Custom"}
    _add_texts(SubElement(SubElement(root, "sets"), "set"), about | {"priority": "0"})
    holder, markers = SubElement(root, "cards"), deckends(pool)
    for number, card in enumerate(pool.cards.values(), 1):
        picture = host.url(pictures[card.slug].path)
        holder.append(_card(card, pool, number, picture, markers))
    indent(root, "    ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _card(
    card: PoolCard, pool: ResolvedPool, number: int, picture: str, markers: list[str]
) -> Element:
    element = Element("card")
    _add_texts(element, {"name": listed_name(card, pool), "text": card_text(card)})
    _add_texts(SubElement(element, "prop"), _properties(card, pool))
    identity = str(uuid5(NAMESPACE_URL, f"{pool.game.slug}/{card.slug}"))
    SubElement(element, "set", uuid=identity, num=str(number), picurl=picture).text = SET_CODE
    for slug in token_index(pool).made_by.get(card.slug, ()):
        related = SubElement(element, "related", _count_of(slug, card))
        related.text = listed_name(pool.cards[slug], pool)
    # A .cod deck cannot hold the Deckend, so it is made from any Alien.
    for slug in markers if ANIMALIA.definition_of(card).type == "alien" else ():
        SubElement(element, "related", exclude="exclude").text = listed_name(pool.cards[slug], pool)
    if card.is_token:
        _add_texts(element, {"token": "1"})
    _add_texts(
        element, {"tablerow": str(_TABLE_ROWS.get(ANIMALIA.definition_of(card).type, _OTHER_ROW))}
    )
    return element


def _properties(card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
    definition = ANIMALIA.definition_of(card)
    properties = {
        "type": one_line(card.type_line),
        "maintype": card.game.type_labels.get(definition.type or "", "Unknown"),
    }
    if definition.cost:
        properties["manacost"] = marked(field_values(card)["cost"])
    if definition.cost is not None and "cost" not in card.unknown_fields:
        properties["cmc"] = str(
            sum(c.count for c in parse_cost(definition.cost, ANIMALIA.format_of(pool)))
        )
    if definition.type == "animalia":
        # Bare numbers, because Cockatrice adds to them in play. The text has the marks.
        numbers = (definition.damage, definition.defense)
        properties["pt"] = "/".join("?" if number is None else str(number) for number in numbers)
    return properties


def _count_of(token: str, maker: PoolCard) -> dict[str, str]:
    """With "x", Cockatrice asks how many."""
    terms = terms_in(ANIMALIA.definition_of(maker).abilities)
    counts = {term.count for term in terms if isinstance(term, Create) and token in term.tokens}
    if len(counts) > 1:
        return {"count": f"x={min(counts)}"}
    return {"count": str(min(counts))} if counts - {1} else {}


def _add_texts(parent: Element, texts: dict[str, str]) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text
