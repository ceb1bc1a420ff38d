"""Reads the draft's cards, layers and changes, and keeps its pool in step with them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, ProtectedError, QuerySet

from cards import models
from cards.models import DRAFT, Card, Catalog, Change, Layer, Override, Pool
from cards.names import SLUG
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, Patch, resolve_pool
from cards.pools.resolved import OtherName, Printing, ResolvedPool
from cards.pools.store import batches, save_pool
from cards.sources import PROPOSALS_LAYER
from engine.core.errors import NotFoundError

# A request that began before an edit may still be about to read the pool of its time.
FORMER_DRAFTS_KEPT = 10


class LayerState(NamedTuple):
    name: str
    enabled: bool = True


class LayerEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one layer says of one card."""

    values: Values
    reason: str = ""


class CardState(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that designers have said of one card."""

    # By layer, whether it is switched on or not.
    overrides: dict[str, LayerEntry] = {}
    names: tuple[OtherName, ...] = ()
    printings: tuple[Printing, ...] = ()
    proposals_dropped: bool = False


@dataclass(frozen=True)
class DraftCard:
    """A card's shipped data, and its designers' on top. It has no `pk` until it is saved."""

    slug: str
    pk: int | None = None
    base: Base | None = None
    proposal: Patch | None = None
    shipped_names: tuple[str, ...] = ()
    state: CardState = field(default_factory=CardState)

    def stack(self, layers: Sequence[LayerState]) -> CardStack:
        state = self.state
        patches = {name: Patch(name, e.values, e.reason) for name, e in state.overrides.items()}
        if self.proposal and not state.proposals_dropped:
            patches[PROPOSALS_LAYER] = self.proposal
        return CardStack(
            self.slug,
            self.base,
            tuple(patches[name] for name, enabled in layers if enabled and name in patches),
            (*self.shipped_names, *(other.name for other in state.names if not other.language)),
            state.printings,
            tuple(other for other in state.names if other.language),
        )


@transaction.atomic
def refresh_draft(game: str) -> ResolvedPool:
    """Resolve every card of the draft afresh. Edits resolve only the cards that they touch."""
    catalog = Catalog.objects.select_for_update().get(game=game)
    layers = read_layers(game)
    stacks = [card.stack(layers) for card in read_cards(game).values()]
    pool = resolve_pool(find_game(game), catalog.format | catalog.format_edits, stacks)
    move_draft(catalog, save_pool(pool))
    return pool


def move_draft(catalog: Catalog, pool: Pool) -> None:
    """Point the draft at a pool, and delete its older pools that no release or report uses."""
    draft, _ = catalog.releases.get_or_create(name=DRAFT, defaults={"pool": pool})
    if draft.pool_id == pool.hash:
        return
    former = [other for other in [*catalog.former_drafts, draft.pool_id] if other != pool.hash]
    catalog.releases.filter(pk=draft.pk).update(pool=pool)
    catalog.former_drafts = former[-FORMER_DRAFTS_KEPT:]
    catalog.save(update_fields=["former_drafts"])
    for superseded in former[:-FORMER_DRAFTS_KEPT]:
        with suppress(ProtectedError):
            Pool.objects.filter(hash=superseded).only("hash").delete()


def read_layers(game: str) -> tuple[LayerState, ...]:
    """Return each layer's name and whether it is on, lowest first."""
    rows = Layer.objects.filter(catalog=game).values_list("name", "enabled")
    return tuple(LayerState(*row) for row in rows)


def read_cards(game: str, slugs: Collection[str] | None = None) -> dict[str, DraftCard]:
    """Return those cards or all, by slug, even such as no layer names at present."""
    cards = Card.objects.filter(catalog=game)
    groups = [cards] if slugs is None else (cards.filter(slug__in=some) for some in batches(slugs))
    return {card.slug: card for group in groups for card in _read(group)}


def base_of(card: Card) -> Base | None:
    if (version := card.base) is None:
        return None
    return Base(version.values, tuple(version.partial), tuple(version.lines), version.source)


def _read(cards: QuerySet[Card]) -> Iterator[DraftCard]:
    rows = list(cards.select_related("base"))
    if not rows:
        return
    entries: dict[int, dict[str, LayerEntry]] = defaultdict(dict)
    columns = ("card", "layer__name", "values", "reason")
    for pk, layer, values, reason in Override.objects.filter(card__in=cards).values_list(*columns):
        entries[pk][layer] = LayerEntry(values, reason)
    shipped_names, own_names, printings = defaultdict(list), defaultdict(list), defaultdict(list)
    for name in models.CardName.objects.filter(card__in=cards):
        if name.shipped:
            shipped_names[name.card_id].append(name.name)
        else:
            own_names[name.card_id].append(OtherName(name.name, name.language))
    for one in models.Printing.objects.filter(card__in=cards):
        printings[one.card_id].append(Printing(one.set_code, one.number, one.name))
    for row in rows:
        pk = row.pk
        proposed = entries[pk].pop(PROPOSALS_LAYER, None)
        proposal = Patch(PROPOSALS_LAYER, proposed.values, proposed.reason) if proposed else None
        state = CardState(
            overrides=entries[pk],
            names=tuple(sorted(own_names[pk])),
            printings=tuple(sorted(printings[pk])),
            proposals_dropped=row.proposals_dropped,
        )
        yield DraftCard(row.slug, pk, base_of(row), proposal, tuple(shipped_names[pk]), state)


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
