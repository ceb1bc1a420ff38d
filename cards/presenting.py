"""A card as people and programs read it. No form of it shows a value without its source."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from django.http import HttpRequest

from cards.addresses import absolute_url, card_path
from cards.faces.images import image_path
from cards.games.base import Values
from cards.models import Ruling
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.rulings import rulings_by_slug
from cards.sources import PROPOSAL
from engine.animalia.cards.wording import PROPOSAL_MARK


@dataclass(frozen=True)
class FieldValue:
    label: str
    # "" when the value is unknown, or known to be none: `source` tells which.
    text: str
    source: str
    known_part: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    proposed: bool


class _ReadyCard(NamedTuple):
    # A JSON object without its closing brace.
    opening: bytes
    page_path: bytes
    image_path: bytes

    def finish(self, site: bytes, rulings: Sequence[Ruling] | None) -> msgspec.Raw:
        ruled = msgspec.json.encode([*map(_ruling_json, rulings)]) if rulings else b"[]"
        parts = (self.opening, ruled, site, self.page_path, site, self.image_path)
        return msgspec.Raw(b'%b,"rulings":%b,"url":"%b%b","image_url":"%b%b"}' % parts)


def _ruling_json(ruling: Ruling) -> Values:
    return {"date": ruling.date, "kind": str(ruling.kind), "text": ruling.text}


# By pool, release name and slug.
_ready_by_pool: WeakKeyDictionary[ResolvedPool, dict[str, dict[str, _ReadyCard]]] = (
    WeakKeyDictionary()
)


def field_values(card: PoolCard) -> dict[str, FieldValue]:
    """The fields that apply to the card, by their JSON names."""
    return {
        field: FieldValue(
            label,
            _describe(card, field, card.record.values),
            card.sources[field],
            _describe(card, field, card.record.known_parts),
        )
        for field, label in card.game.field_labels.items()
        if field in card.sources
    }


def paragraphs(card: PoolCard) -> list[Paragraph]:
    lines = [line for line in card.text.splitlines() if line.strip()]
    if card.record.values.get("free_text"):
        return [Paragraph(line, card.sources["free_text"] == PROPOSAL) for line in lines]
    proposed = {value.text for value in field_values(card).values() if value.source == PROPOSAL}
    return [
        Paragraph(
            line.removesuffix(PROPOSAL_MARK), line.endswith(PROPOSAL_MARK) or line in proposed
        )
        for line in lines
    ]


def cards_json(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Values]:
    """The API's card objects, in one query however many there are."""
    return [msgspec.json.decode(card) for card in encoded_cards(request, release, cards)]


def encoded_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[msgspec.Raw]:
    """The same as JSON text. Only the site's address and the rulings are added each time."""
    ready = _ready_by_pool.setdefault(release.pool, {}).setdefault(release.name, {})
    ready |= {card.slug: _make_ready(release, card) for card in cards if card.slug not in ready}
    site = _inside_string(absolute_url(request, "/").removesuffix("/"))
    rulings = rulings_by_slug(release.game, [card.slug for card in cards])
    return [ready[card.slug].finish(site, rulings.get(card.slug)) for card in cards]


def _make_ready(release: OpenRelease, card: PoolCard) -> _ReadyCard:
    shown = {"other_names": card.other_names, "text": card.text, "sources": card.sources}
    return _ReadyCard(
        msgspec.json.encode(card.record.values | {"game": release.game} | shown)[:-1],
        _inside_string(card_path(release, card)),
        _inside_string(image_path(release, card)),
    )


def _inside_string(text: str) -> bytes:
    return msgspec.json.encode(text)[1:-1]


def _describe(card: PoolCard, field: str, values: Values) -> str:
    return "" if values.get(field) is None else card.game.describe(field, values[field])
