"""A card that was in a release never leaves the draft through an edit: it can only retire."""

from collections.abc import Collection

from msgspec.structs import replace

from cards.draft.editing.batch import Fault
from cards.draft.editing.workbench import Workbench
from cards.models import DRAFT
from cards.pools.draft_state import CardState
from cards.pools.layering import flatten
from cards.pools.store import load_pool


def keep_released_cards(bench: Workbench, may_retire: Collection[str]) -> None:
    """Those in `may_retire` stay as they were, retired. Losing any other is a fault."""
    for slug in released_cards(bench, _vanishing(bench)):
        if slug in may_retire:
            bench.states[slug] = retired(bench, bench.cards[slug].state)
        else:
            message = "It was in a release, so it cannot be removed. Retire it instead."
            bench.faults.append(Fault(slug, "name", message, "card_was_released"))


def _vanishing(bench: Workbench) -> set[str]:
    # A layer that is switched off still holds its cards, and gives them back.
    layers = [layer._replace(enabled=True) for layer in bench.layers]
    saved = (slug for slug in bench.edited if bench.cards[slug].pk)
    return {slug for slug in saved if not flatten(bench.game, bench.stack(slug, layers)).exists}


def released_cards(bench: Workbench, slugs: set[str]) -> list[str]:
    """Pick out the cards that are in some published release."""
    unreleased = set(slugs)
    releases = bench.catalog.releases.exclude(name=DRAFT).order_by("-pk")
    for pool_hash in dict.fromkeys(releases.values_list("pool", flat=True)) if slugs else ():
        if unreleased:
            unreleased -= load_pool(pool_hash).cards.keys()
    return sorted(slugs - unreleased)


def retired(bench: Workbench, state: CardState) -> CardState:
    """Return a card's state with `retired` set in the highest layer that holds the card."""
    holding = [layer for layer in bench.layers if layer.name in state.overrides]
    if not holding:
        return state
    top = max(reversed(holding), key=lambda layer: layer.enabled).name
    entry = replace(state.overrides[top], values=state.overrides[top].values | {"retired": True})
    return replace(state, overrides=state.overrides | {top: entry})
