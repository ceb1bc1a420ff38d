"""Matches the names in a list with the cards of a release."""

from msgspec.structs import replace

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import DeckEntry, Decklist
from engine.core.errors import InputError

# Looking for a name is slow, and a list with more unknown names than this is no deck.
MOST_LOOKUPS = 50
_LONGEST_QUOTED = 100


def unknown_names(decklist: Decklist) -> list[str]:
    return list(dict.fromkeys(entry.name for entry in decklist.entries if not entry.card))


def near_cards(decklist: Decklist, pool: ResolvedPool) -> dict[str, list[PoolCard]]:
    """Return, for the first unknown names, the deck cards that each may mean, best first."""
    names = unknown_names(decklist)[:MOST_LOOKUPS]
    return {name: [card for card in pool.suggest(name) if not card.is_token] for name in names}


def in_release(decklist: Decklist, release: OpenRelease, look_elsewhere: bool = True) -> Decklist:
    """Return the list under the release's names, with cards of other releases identified."""
    unknown = unknown_names(decklist)
    found = {name: release.pool.find(name) for name in unknown}
    for name in unknown[:MOST_LOOKUPS] if look_elsewhere else ():
        found[name] = found[name] or release.card_elsewhere(name)

    def current(entry: DeckEntry) -> DeckEntry:
        card = release.pool.cards.get(entry.card) if entry.card else found.get(entry.name)
        if card is None or (card.slug == entry.card and card.name == entry.name):
            return entry
        return replace(entry, card=card.slug, name=card.name)

    return replace(decklist, entries=[current(entry) for entry in decklist.entries])


def card_named(name: str, pool: ResolvedPool) -> PoolCard:
    """Find a card by slug or name. A miss is a 400: a value is wrong, not the address."""
    if card := pool.cards.get(name) or pool.find(name):
        return card
    missing = pool.no_such_card(name[:_LONGEST_QUOTED])
    raise InputError(missing.code, missing.message, **missing.details)
