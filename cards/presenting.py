"""A card as people and programs read it. No form of it shows a value without its source."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest

from cards.addresses import absolute_url, card_path
from cards.faces.images import image_path
from cards.games.base import Values
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard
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
    rulings = rulings_by_slug(release.game, [card.slug for card in cards])
    return [
        card.record.values
        | {
            "game": release.game,
            "other_names": card.other_names,
            "text": card.text,
            "rulings": [
                {"date": ruling.date.isoformat(), "kind": ruling.kind, "text": ruling.text}
                for ruling in rulings[card.slug]
            ],
            "url": absolute_url(request, card_path(release, card)),
            "image_url": absolute_url(request, image_path(release, card)),
            "sources": card.sources,
        }
        for card in cards
    ]


def _describe(card: PoolCard, field: str, values: Values) -> str:
    return "" if values.get(field) is None else card.game.describe(field, values[field])
