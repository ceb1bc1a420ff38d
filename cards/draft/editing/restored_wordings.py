"""Finds the wordings that a revert brings back beside abilities which were not set for them."""

from collections.abc import Mapping

from cards.bulk import upsert
from cards.draft.editing.steps import states_of, steps_between
from cards.draft.editing.workbench import Workbench
from cards.models import Change, ChangedCard, StaleWording
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.store import batches, load_cards
from cards.sources import RESERVED_SOURCES


def unchecked_restored_wordings(bench: Workbench, pool: ResolvedPool) -> dict[str, str]:
    """By slug, each restored wording that must go back into the queue of those to check."""
    old = bench.before.cards
    cards = filter(None, map(pool.cards.get, bench.cards))
    restored = [
        card
        for card in cards
        if _wording(card) and _wording(card) != _wording(old.get(card.slug))
        if card.sources.get("abilities") not in (None, *RESERVED_SOURCES)
    ]
    unchecked: dict[str, str] = {}
    for some in batches(restored):
        checked = _checked_wordings(pool, [card.slug for card in some])
        unchecked |= {
            card.slug: _wording(card)
            for card in some
            if not any(_says_the_same(card, other) for other in checked.get(card.slug, ()))
        }
    return unchecked


def _checked_wordings(pool: ResolvedPool, slugs: list[str]) -> dict[str, list[PoolCard]]:
    """By slug, the card as it was each time that a designer set its abilities."""
    rows = ChangedCard.objects.filter(card__catalog=pool.game.slug, card__slug__in=slugs)
    digests = [
        row.digest_after
        for row in rows.exclude(change__kind=Change.Kind.REVERT)
        if any(step.thing.item == "abilities" for step in steps_between(*states_of(row)))
    ]
    found: dict[str, list[PoolCard]] = {}
    for card in load_cards(digests, pool.game, pool.format).values():
        found.setdefault(card.slug, []).append(card)
    return found


def _says_the_same(one: PoolCard, other: PoolCard) -> bool:
    return all(one.record.values[f] == other.record.values[f] for f in ("free_text", "abilities"))


def _wording(card: PoolCard | None) -> str:
    return (card.record.values.get("free_text") or "") if card else ""


def mark_wordings_stale(game: str, text_by_slug: Mapping[str, str]) -> None:
    upsert(StaleWording, game, "slug", "text", text_by_slug.items())
