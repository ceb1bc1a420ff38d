"""How far a report rests on stand-ins and on abilities that nobody has checked."""

from collections.abc import Sequence
from typing import Any

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import ResolvedPool
from engine.animalia.cards.decklist import Decklist
from engine.animalia.rules.library import Library


def caveats(pool: ResolvedPool, decks: Sequence[Decklist]) -> dict[str, Any]:
    """Each distinct card counts once, and so does each token that the decks can make."""
    cards = [
        pool.cards[card.slug] for card in Library(ANIMALIA.engine_pool_of(pool)).involved_in(decks)
    ]
    return {
        "proposals": {
            "values": sum(len(card.proposed_fields) for card in cards),
            "cards": sum(bool(card.proposed_fields) for card in cards),
            "of_cards": len(cards),
        },
        "unchecked": sorted(card.slug for card in cards if card.has_unchecked_abilities),
    }
