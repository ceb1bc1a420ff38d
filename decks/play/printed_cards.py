"""What is printed on a game's cards. A response gets only the cards that it shows."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.urls import reverse
from django.utils.crypto import salted_hmac

from cards.models import DRAFT
from cards.pools.resolved import PoolCard
from decks.lab.core.tried_cards import TriedCards

PrintedCards = dict[str, dict[str, Any]]

IMAGES = {"image_url": "table-card-image", "portrait_url": "table-card-portrait"}


def printed_card(
    card: PoolCard, fields: Iterable[str], cards: TriedCards, *, ignored: list[str]
) -> dict[str, Any]:
    """Return a card's printed values and pictures. An unsaved card has no pictures.

    `ignored` is its text that the engine does not play.
    """
    is_unsaved = any(record.values["slug"] == card.slug for record in cards.records)
    address = [cards.pool_hash, cards.release, card.slug]
    return {
        **{field: card.record.values.get(field) for field in fields},
        "type_line": card.type_line,
        "text": card.text,
        "proposed": card.proposed_fields,
        "ignored": ignored,
        **{n: None if is_unsaved else reverse(route, args=address) for n, route in IMAGES.items()},
    }


def visible_cards(printed: PrintedCards, shown: Iterable[Mapping[str, Any]]) -> PrintedCards:
    return {slug: _with_keys(printed[slug]) for slug in sorted({card["slug"] for card in shown})}


def image_key(path: str) -> str:
    """Return the key that opens one picture of a draft's pool, without a session or token."""
    return salted_hmac("animalia.pool-image", path, algorithm="sha256").hexdigest()[:32]


def _with_keys(card: dict[str, Any]) -> dict[str, Any]:
    paths = {name: path for name in IMAGES if (path := card[name]) and f"/{DRAFT}/" in path}
    return card | {name: f"{path}?key={image_key(path)}" for name, path in paths.items()}
