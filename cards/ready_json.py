"""Cards as JSON text, made once a release. A request adds only the site's address and rulings."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from django.http import HttpRequest

from cards.addresses import absolute_url, card_path
from cards.faces.images import image_path
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.rulings import ShownRuling, rulings_in


class _ReadyCard(NamedTuple):
    # A JSON object without its closing brace.
    opening: bytes
    page_path: bytes
    image_path: bytes

    def finish(self, site: bytes, rulings: list[ShownRuling] | None) -> msgspec.Raw:
        ruled = msgspec.json.encode([one._asdict() for one in rulings]) if rulings else b"[]"
        parts = (self.opening, ruled, site, self.page_path, site, self.image_path)
        return msgspec.Raw(b'%b,"rulings":%b,"url":"%b%b","image_url":"%b%b"}' % parts)


# By pool, release name and slug.
_ready: WeakKeyDictionary[ResolvedPool, dict[str, dict[str, _ReadyCard]]] = WeakKeyDictionary()


def encoded_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[msgspec.Raw]:
    ready = _ready.setdefault(release.pool, {}).setdefault(release.name, {})
    ready |= {card.slug: _make_ready(release, card) for card in cards if card.slug not in ready}
    site = _inside_string(absolute_url(request, "/").removesuffix("/"))
    rulings = rulings_in(release.game, release.name, [card.slug for card in cards]) if cards else {}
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
