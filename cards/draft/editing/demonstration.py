"""Handles the cards that ship only to demonstrate a game, and the starters made of them."""

from cards.draft.editing.draft_changes import DraftChanges
from cards.pools.draft_settings import STARTER
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.shipped import shipped_data
from cards.pools.store import Starter, starters_to_json


def demonstration_cards(pool: ResolvedPool) -> list[PoolCard]:
    """Return those still in use. Only a game of which no real card is known has any."""
    shipped = shipped_data(pool.game.slug).pool.cards
    if not all(card.is_invented for card in shipped.values()):
        return []
    cards = filter(None, map(pool.cards.get, shipped))
    return [card for card in cards if card.is_invented and not card.definition.retired]


def has_proposals_to_drop(card: PoolCard) -> bool:
    """Return whether to offer dropping the card's proposals.

    A demonstration card is only a proposal, and would go with them.
    """
    cards = shipped_data(card.game.slug).pool.cards.values()
    is_demonstration = card.is_invented and all(other.is_invented for other in cards)
    return not is_demonstration and any(other.proposed_fields for other in cards)


def follow_demonstration_cards(draft: DraftChanges, after: ResolvedPool) -> None:
    """Remove a starter with the last of its demonstration cards, or bring it back with them."""
    shipped = shipped_data(draft.game.slug)
    if not demonstration_cards(shipped.pool):
        return
    for starter in shipped.starters:
        key, has_left = STARTER + starter.slug, _has_left(starter, after)
        if has_left != _has_left(starter, draft.before):
            present = draft.setting(key)
            if present is None or present["shipped"]:
                draft.set_setting(key, None if has_left else starters_to_json([starter])[0])


def _has_left(starter: Starter, pool: ResolvedPool) -> bool:
    """Return whether a starter has lost its demonstration cards.

    A real card that took the name of one of them does not keep the starter.
    """
    cards = filter(None, map(pool.cards.get, starter.cards))
    in_use = [card for card in cards if not card.definition.retired]
    return len(in_use) < len(starter.cards) and not any(card.is_invented for card in in_use)
