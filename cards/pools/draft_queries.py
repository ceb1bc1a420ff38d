"""The draft's layers and changes, for pages and the API."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Count, QuerySet

from cards.models import Catalog, Change, Layer, Override
from cards.names import SLUG
from cards.plugins.game import Values
from cards.pools.draft_state import CardState, read_cards
from cards.sources import PROPOSALS_LAYER
from engine.core.errors import NotFoundError


@dataclass(frozen=True)
class LayerSummary:
    name: str
    enabled: bool
    card_count: int
    shipped: bool


@dataclass(frozen=True)
class CardOverride:
    layer: str
    enabled: bool
    values: Values
    reason: str
    author: str
    created: datetime


def draft_revision(game: str) -> int:
    """Return the draft's revision, for `Batch.based_on`. Read it before the cards."""
    return Catalog.objects.values_list("revision", flat=True).get(game=game)


def layers(game: str) -> list[LayerSummary]:
    """Return the draft's layers, lowest first."""
    rows = Layer.objects.filter(catalog=game).annotate(size=Count("overrides"))
    return [
        LayerSummary(row.name, row.enabled, row.size, row.name == PROPOSALS_LAYER)
        for row in rows.order_by("position", "pk")
    ]


def card_state(game: str, slug: str) -> CardState:
    card = read_cards(game, [slug]).get(slug) if SLUG.fullmatch(slug) else None
    if card is None:
        raise NotFoundError("unknown_card", f"No card has the slug “{slug}”.", suggestions=[])
    return card.state


def card_overrides(game: str, slug: str) -> list[CardOverride]:
    """Return what designers' layers set on a card, lowest first."""
    rows = Override.objects.filter(card__catalog=game, card__slug=slug)
    rows = rows.exclude(layer__name=PROPOSALS_LAYER).select_related("layer", "author")
    return [
        CardOverride(
            row.layer.name, row.layer.enabled, row.values, row.reason, row.author_name, row.created
        )
        for row in rows.order_by("layer__position", "layer__pk")
    ]


def changes(game: str) -> QuerySet[Change]:
    """Return the draft's changes, newest first."""
    return Change.objects.filter(catalog=game).select_related("author", "reverts")


def reverted_changes(game: str, until: datetime | None = None) -> dict[int, Change]:
    """Map the number of each reverted change to its revert. A revert that was reverted is void."""
    reverts = changes(game).exclude(reverts=None).defer("parts", "reverts__parts")
    found: dict[int, Change] = {}
    for revert in reverts.filter(created__lte=until) if until else reverts:
        if revert.number not in found:
            found |= dict.fromkeys(revert.reverted_numbers, revert)
    return found


def find_change(game: str, change_id: UUID | str) -> Change:
    try:
        return changes(game).get(uuid=change_id)
    except (Change.DoesNotExist, ValidationError):
        raise NotFoundError("unknown_change", f"The draft has no change {change_id}.") from None
