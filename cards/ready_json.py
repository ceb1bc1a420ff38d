"""Cards as JSON text, made once a release. A request adds only the site's address and rulings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from django.db import connection
from django.http import HttpRequest

from cards.addresses import absolute_url, card_path
from cards.faces.images import image_path
from cards.games.base import Values
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool

# In SQL because the ORM takes longer to build this query than the rest of a search takes to run.
_RULINGS = """
    SELECT card.slug, ruling.date, ruling.kind, ruling.text
    FROM cards_ruling_cards link
    JOIN cards_card card ON card.id = link.card_id
    JOIN cards_ruling ruling ON ruling.id = link.ruling_id
    WHERE card.catalog_id = %s {only}
    ORDER BY ruling.date, ruling.id
"""
# Past this many cards it is cheaper to read all of a game's rulings than to name the cards.
_MOST_CARDS_NAMED = 500


class _ReadyCard(NamedTuple):
    # A JSON object without its closing brace.
    opening: bytes
    page_path: bytes
    image_path: bytes

    def finish(self, site: bytes, rulings: list[Values] | None) -> msgspec.Raw:
        ruled = msgspec.json.encode(rulings) if rulings else b"[]"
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
    rulings = _rulings(release.game, [card.slug for card in cards]) if cards else {}
    return [ready[card.slug].finish(site, rulings.get(card.slug)) for card in cards]


def _rulings(game: str, slugs: list[str]) -> dict[str, list[Values]]:
    named = slugs if len(slugs) <= _MOST_CARDS_NAMED else []
    only = f"AND card.slug IN ({', '.join(['%s'] * len(named))})" if named else ""
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_RULINGS.format(only=only), [game, *named])
        for slug, date, kind, text in cursor.fetchall():
            found[slug].append({"date": date, "kind": kind, "text": text})
    return found


def _make_ready(release: OpenRelease, card: PoolCard) -> _ReadyCard:
    shown = {"other_names": card.other_names, "text": card.text, "sources": card.sources}
    return _ReadyCard(
        msgspec.json.encode(card.record.values | {"game": release.game} | shown)[:-1],
        _inside_string(card_path(release, card)),
        _inside_string(image_path(release, card)),
    )


def _inside_string(text: str) -> bytes:
    return msgspec.json.encode(text)[1:-1]
