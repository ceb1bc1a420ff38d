"""How far a report rests on stand-ins and on abilities that nobody has checked."""

from collections.abc import Sequence
from typing import Any

from cards.pools.resolved import ResolvedPool
from decks.lab.interface import LABS


def caveats(pool: ResolvedPool, decks: Sequence[object]) -> dict[str, Any]:
    """Count the proposed values and list the unchecked abilities that a report rests on.

    Each distinct card counts once, and so does each token that the decks can make.
    """
    cards = [pool.cards[slug] for slug in LABS.of(pool.game).bench(pool).involved(decks)]
    return {
        "proposals": {
            "values": sum(len(card.proposed_fields) for card in cards),
            "cards": sum(bool(card.proposed_fields) for card in cards),
            "of_cards": len(cards),
        },
        "unchecked": sorted(card.slug for card in cards if card.has_unchecked_abilities),
    }
