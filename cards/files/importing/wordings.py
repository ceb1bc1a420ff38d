"""Finds the wordings that games do not play in full, and that a designer can do something about."""

from cards.plugins.registry import READERS
from cards.pools.resolved import PoolCard, ResolvedPool


def waiting_wordings(draft: ResolvedPool) -> list[PoolCard]:
    """Return the cards whose wording has no reading, and then those with unread text."""
    if not READERS.find(draft.game):
        return []
    worded = (card for card in draft.cards.values() if card.record.values["free_text"])
    cards = [card for card in worded if not card.record.values["retired"]]
    return [c for c in cards if not c.record.values["reading"]] + [*filter(has_unread_text, cards)]


def has_unread_text(card: PoolCard) -> bool:
    return "unread" in (card.record.values["reading"] or ())
