"""What a player puts on an online table."""

from collections import Counter, defaultdict

from django.conf import settings

from decks.library.loading import LoadedDeck
from decks.lists.writer import in_order
from decks.online.interface import ONLINE_TABLES, Pile
from engine.core.errors import InputError


def piles_of(deck: LoadedDeck) -> list[Pile]:
    deck.require_readable()
    listed = _listed(deck)
    if not listed:
        raise InputError("empty_deck", f"{deck.name} has no cards to put on a table.")
    piles = ONLINE_TABLES.of(deck.release.pool.game).piles(deck, listed)
    _check_size(sum(pile.size for pile in piles))
    return [pile for pile in piles if pile.copies]


def _listed(deck: LoadedDeck) -> dict[str, Counter[str]]:
    """A token in a list makes the deck illegal, but whoever lists one wants it."""
    piles: dict[str, Counter[str]] = defaultdict(Counter)
    for line in in_order(deck.decklist, deck.release.pool):
        if line.card and line.zone != "maybe":
            piles["token" if line.card.is_token else line.zone][line.card.slug] += line.copies
    return piles


def _check_size(cards: int) -> None:
    limit = settings.LIMITS.table_cards
    if cards > limit:
        message = f"That is {cards:,} cards, and a saved object can have at most {limit:,}."
        raise InputError("too_many_cards_for_table", message, limit=limit)
