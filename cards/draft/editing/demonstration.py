"""Cards that ship only to show a game, and the decks made of them, which leave when they do."""

from cards.draft.editing.workbench import Workbench
from cards.pools.draft_settings import STARTER
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.shipped import shipped_data
from cards.pools.starters import Starter, starters_to_json


def demonstration_cards(pool: ResolvedPool) -> list[PoolCard]:
    """Those still in use. Only a game of which no card at all is known has any."""
    shipped = shipped_data(pool.game.slug).pool.cards
    if not all(card.is_invented for card in shipped.values()):
        return []
    cards = filter(None, map(pool.cards.get, shipped))
    return [card for card in cards if card.is_invented and not card.definition.retired]


def has_proposals_to_drop(card: PoolCard) -> bool:
    """A card that is only a proposal would go with them."""
    cards = shipped_data(card.game.slug).pool.cards.values()
    is_demonstration = card.is_invented and all(other.is_invented for other in cards)
    return not is_demonstration and any(other.proposed_fields for other in cards)


def follow_demonstration_cards(bench: Workbench, after: ResolvedPool) -> None:
    """Takes a deck out of the draft with the last of its cards, and brings it back with them."""
    shipped = shipped_data(bench.game.slug)
    if not demonstration_cards(shipped.pool):
        return
    for starter in shipped.starters:
        key, has_left = STARTER + starter.slug, _has_left(starter, after)
        if has_left != _has_left(starter, bench.before):
            present = bench.part(key)
            if present is None or present["shipped"]:
                bench.set_part(key, None if has_left else starters_to_json([starter])[0])


def _has_left(starter: Starter, pool: ResolvedPool) -> bool:
    """A real card that took the name of one of its cards does not keep it."""
    cards = filter(None, map(pool.cards.get, starter.cards))
    in_use = [card for card in cards if not card.definition.retired]
    return len(in_use) < len(starter.cards) and not any(card.is_invented for card in in_use)
