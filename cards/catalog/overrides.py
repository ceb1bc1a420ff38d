"""What designers' layers say of a card, and which of it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cards.models import DRAFT
from cards.pools.draft_queries import card_overrides
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ARTWORK, PoolCard
from cards.sources import PROPOSALS_LAYER, RESERVED_SOURCES


@dataclass(frozen=True)
class Setting:
    label: str
    text: str
    # The higher layer that sets the field too.
    hidden_by: str = ""


@dataclass(frozen=True)
class LayerSettings:
    layer: str
    settings: Sequence[Setting]
    reason: str
    enabled: bool = True
    author: str = ""
    created: datetime | None = None


def layers_on(release: OpenRelease, card: PoolCard) -> list[LayerSettings]:
    """Return what each designer's layer sets on a card, highest first in the draft.

    A release keeps only the values that showed, and the reasons.
    """
    return list(_in_draft(release.game, card) if release.name == DRAFT else _as_published(card))


def _in_draft(game: str, card: PoolCard) -> Iterator[LayerSettings]:
    taken: dict[str, str] = {}
    for row in reversed(card_overrides(game, card.slug)):
        settings = [_setting(card, f, value, taken.get(f, "")) for f, value in row.values.items()]
        yield LayerSettings(row.layer, settings, row.reason, row.enabled, row.author, row.created)
        if row.enabled:
            taken = dict.fromkeys(row.values, row.layer) | taken


def _as_published(card: PoolCard) -> Iterator[LayerSettings]:
    reasons, values = card.record.reasons, card.record.values
    for layer in dict.fromkeys([*reversed(reasons), *card.sources.values()]):
        if layer not in (*RESERVED_SOURCES, PROPOSALS_LAYER):
            fields = (field for field, source in card.sources.items() if source == layer)
            settings = [_setting(card, field, values.get(field)) for field in fields]
            yield LayerSettings(layer, settings, reasons.get(layer, ""))


def _setting(card: PoolCard, field: str, value: Any, hidden_by: str = "") -> Setting:
    label = card.game.label_of(field)
    if field == ARTWORK:
        return Setting(label, "A picture" if value else "None", hidden_by)
    text = "Unknown" if value is None else card.game.describe(field, value) or "None"
    return Setting(label, text, hidden_by)
