"""Encodes cards as JSON, once for each release. A request adds only the address and rulings."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from django.http import HttpRequest

from cards.faces.images import image_path
from cards.plugins.game import Values
from cards.pools.lookup import OpenRelease, card_path
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import ShownRuling, rulings_in
from cards.reference.book import Book, book_of
from cards.reference.interface import REFERENCES
from cards.web.addresses import absolute_url


class _ReadyCard(NamedTuple):
    # A JSON object without its closing brace.
    opening: bytes
    page_path: bytes
    image_path: bytes

    def finish(self, site: bytes, notes: bytes) -> msgspec.Raw:
        parts = (self.opening, notes, site, self.page_path, site, self.image_path)
        return msgspec.Raw(b'%b,%b,"url":"%b%b","image_url":"%b%b"}' % parts)


# By pool, release name and slug.
_ready: WeakKeyDictionary[ResolvedPool, dict[str, dict[str, _ReadyCard]]] = WeakKeyDictionary()


def encoded_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[msgspec.Raw]:
    """Return the API's object for each card, as JSON text."""
    ready = _ready.setdefault(release.pool, {}).setdefault(release.name, {})
    ready |= {card.slug: _make_ready(release, card) for card in cards if card.slug not in ready}
    site = _inside_string(absolute_url(request, "/").removesuffix("/"))
    notes = _notes(release, cards) if cards else {}
    return [ready[card.slug].finish(site, notes.get(card.slug, b'"rulings":[]')) for card in cards]


def _notes(release: OpenRelease, cards: Sequence[PoolCard]) -> dict[str, bytes]:
    """Return, by slug, the members of each card's object that come from its rulings."""
    if REFERENCES.find(release.pool.game):
        book = book_of(release)
        members = {card.slug: _of_reference(book, card) for card in cards}
    else:
        rulings = rulings_in(release.game, release.name, [card.slug for card in cards])
        members = {slug: {"rulings": _objects(own)} for slug, own in rulings.items()}
    return {slug: msgspec.json.encode(own)[1:-1] for slug, own in members.items()}


def _of_reference(book: Book, card: PoolCard) -> Values:
    entry = book.entries[card.slug]
    return {
        "rulings": _objects(entry.rulings),
        "errata": _objects(entry.errata),
        "mentions": [other.slug for other in book.mentions(entry.texts, card)],
        "mentioned_by": [other.card.slug for other in book.mentioned_by(card)],
        "mentioned_in": [topic.slug for topic in book.topics_mentioning(card)],
    }


def _objects(rulings: list[ShownRuling]) -> list[Values]:
    return [ruling._asdict() for ruling in rulings]


def _make_ready(release: OpenRelease, card: PoolCard) -> _ReadyCard:
    shown = {"other_names": card.other_names, "text": card.text, "sources": card.sources}
    return _ReadyCard(
        msgspec.json.encode(card.record.values | {"game": release.game} | shown)[:-1],
        _inside_string(card_path(release, card)),
        _inside_string(image_path(release, card)),
    )


def _inside_string(text: str) -> bytes:
    return msgspec.json.encode(text)[1:-1]
