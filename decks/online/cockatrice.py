"""Writes a release as Cockatrice's card database, version 4. Elements are in the schema's order."""

from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from django.urls import reverse

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.web.addresses import game_query
from decks.lists.recorder import one_line
from decks.lists.writer import listed_name
from decks.online.interface import ONLINE_TABLES, Online, card_text
from decks.online.pictures import Picture, keep
from decks.online.reach import PictureHost


def write_database(release: OpenRelease, host: PictureHost) -> str:
    pool = release.pool
    online = ONLINE_TABLES.of(pool.game)
    pictures = {slug: Picture.of_cards(release, [card]) for slug, card in pool.cards.items()}
    keep(release, pictures.values())
    root = Element("cockatrice_carddatabase", version="4")
    source = host.url(reverse("release-online", args=[release.name]) + game_query(release.game))
    info = {"author": "Animalia Workshop", "sourceUrl": source, "sourceVersion": release.name}
    _add_texts(SubElement(root, "info"), info)
    # Cockatrice's reader leaves a priority undefined unless one is given.
    longname = f"{pool.game.name} {release.name}"
    about = {"name": online.set_code, "longname": longname, "settype": "Custom"}
    _add_texts(SubElement(SubElement(root, "sets"), "set"), about | {"priority": "0"})
    holder = SubElement(root, "cards")
    for number, card in enumerate(pool.cards.values(), 1):
        picture = host.url(pictures[card.slug].path)
        holder.append(_card(card, pool, number, picture, online))
    indent(root, "    ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _card(card: PoolCard, pool: ResolvedPool, number: int, picture: str, online: Online) -> Element:
    element = Element("card")
    _add_texts(element, {"name": listed_name(card, pool), "text": card_text(card, pool)})
    kind = card.game.type_labels.get(card.record.values.get("type") or "", "Unknown")
    types = {"type": one_line(card.type_line), "maintype": kind}
    _add_texts(SubElement(element, "prop"), types | online.properties(card, pool))
    identity = str(uuid5(NAMESPACE_URL, f"{pool.game.slug}/{card.slug}"))
    printing = SubElement(element, "set", uuid=identity, num=str(number), picurl=picture)
    printing.text = online.set_code
    for slug, attributes in online.related(card, pool):
        SubElement(element, "related", attributes).text = listed_name(pool.cards[slug], pool)
    if card.is_token:
        _add_texts(element, {"token": "1"})
    _add_texts(element, {"tablerow": str(online.table_row(card))})
    return element


def _add_texts(parent: Element, texts: dict[str, str]) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text
