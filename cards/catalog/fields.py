"""A card as people and programs read it. No form of it shows a value without its source."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.http import HttpRequest

from cards.catalog.card_json import encoded_cards
from cards.plugins.game import Values
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from cards.sources import PROPOSAL
from engine.core.schema import PROPOSAL_MARK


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
    if "abilities" not in card.record.values:
        # Then the keywords alone make the text.
        return [Paragraph(line, card.sources.get("keywords") == PROPOSAL) for line in lines]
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


def _describe(card: PoolCard, field: str, values: Values) -> str:
    return "" if values.get(field) is None else card.game.describe(field, values[field])
