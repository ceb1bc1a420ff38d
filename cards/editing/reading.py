"""The draft's layers and history, for pages and the API."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Count, QuerySet

from cards.editing.slugs import SLUG
from cards.games import find_game
from cards.games.base import Values
from cards.models import Catalog, Change, ChangedCard, Layer, Override
from cards.releases.changes import FieldChange, compare_cards
from cards.releases.draft import CardState, read_cards
from cards.releases.resolved import PoolCard
from cards.releases.store import load_cards
from cards.sources import PROPOSALS_LAYER
from engine.errors import NotFoundError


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


@dataclass(frozen=True)
class HistoryEntry:
    change: Change
    # None while the card was not in the draft.
    before: PoolCard | None
    after: PoolCard | None

    @property
    def was_in_draft(self) -> bool:
        return self.before is not None

    @property
    def is_in_draft(self) -> bool:
        return self.after is not None

    @property
    def differences(self) -> tuple[FieldChange, ...]:
        return compare_cards(self.before, self.after) if self.before and self.after else ()


def draft_revision(game: str) -> int:
    """Read it before the cards that it stands for, and pass it back as `Batch.based_on`."""
    return Catalog.objects.values_list("revision", flat=True).get(game=game)


def layers(game: str) -> list[LayerSummary]:
    """Lowest first."""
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
    """Designers' only, lowest first."""
    rows = Override.objects.filter(card__catalog=game, card__slug=slug)
    rows = rows.exclude(layer__name=PROPOSALS_LAYER).select_related("layer", "author")
    return [
        CardOverride(
            row.layer.name, row.layer.enabled, row.values, row.reason, row.author_name, row.created
        )
        for row in rows.order_by("layer__position", "layer__pk")
    ]


def card_history(game: str, slug: str, limit: int = 50) -> list[HistoryEntry]:
    """Newest first."""
    found = ChangedCard.objects.filter(card__catalog=game, card__slug=slug)
    rows = list(found.select_related("change__author").order_by("-change__number")[:limit])
    digests = {digest for row in rows for digest in (row.digest_before, row.digest_after)}
    rules = find_game(game)
    card_format = rules.parse_format(Catalog.objects.get(game=game).draft_format)
    cards = load_cards(digests, rules, card_format)
    return [
        HistoryEntry(row.change, cards.get(row.digest_before), cards.get(row.digest_after))
        for row in rows
    ]


def changes(game: str) -> QuerySet[Change]:
    """Newest first."""
    return Change.objects.filter(catalog=game).select_related("author", "reverts")


def find_change(game: str, change_id: UUID | str) -> Change:
    try:
        return changes(game).get(uuid=change_id)
    except (Change.DoesNotExist, ValidationError):
        raise NotFoundError("unknown_change", f"The draft has no change {change_id}.") from None
