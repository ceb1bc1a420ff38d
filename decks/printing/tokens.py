"""What a deck needs on the table besides its own cards."""

from collections import Counter

from cards.tokens import token_index
from decks.sources import LoadedDeck

REPEATED = 6


def tokens_for(deck: LoadedDeck) -> Counter[str]:
    """By slug: the release's tokens that the deck can make, and how many a kit has of each."""
    pool = deck.release.pool
    made = token_index(pool).reachable_from(deck.verdict.copies)
    return Counter({slug: REPEATED for slug in pool.cards if slug in made})
