"""Between the names in a list and the cards of a release."""

from functools import cached_property

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.names import name_key
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from decks.construction.rules import CONSTRUCTIONS
from decks.lists.decklist import Decklist, Entry

# Looking for a name is dear, and a list with more unknown names than this is no deck.
MOST_LOOKUPS = 50


class ReleaseNames:
    def __init__(self, pool: ResolvedPool) -> None:
        self.pool = pool
        self.game = pool.game.slug
        self.dialect = CONSTRUCTIONS.of(pool.game).dialect

    def identify(self, name: str) -> str | None:
        card = self.pool.find(name)
        return card.slug if card else None

    def name_of(self, slug: str) -> str:
        card = self.pool.cards.get(slug)
        return card.name if card else ""

    def is_misspelt(self, text: str) -> bool:
        key = name_key(text)
        slips = 2 if len(key) > 7 else 1
        near = process.extractOne(key, self._keys, scorer=OSA.distance, score_cutoff=slips)
        return near is not None

    @cached_property
    def _keys(self) -> list[str]:
        cards = self.pool.cards.values()
        return [key for card in cards for key in (card.name_key, *map(name_key, card.other_names))]


def unknown_names(decklist: Decklist) -> list[str]:
    return list(dict.fromkeys(entry.name for entry in decklist.entries if not entry.card))


def near_cards(decklist: Decklist, pool: ResolvedPool) -> dict[str, list[PoolCard]]:
    """For the first unknown names, the deck cards that each may mean, best first."""
    names = unknown_names(decklist)[:MOST_LOOKUPS]
    return {name: [card for card in pool.suggest(name) if not card.is_token] for name in names}


def in_release(decklist: Decklist, release: OpenRelease, look_elsewhere: bool = True) -> Decklist:
    """The list under the release's present names, with cards of other releases identified."""
    unknown = unknown_names(decklist)
    found = {name: release.pool.find(name) for name in unknown}
    for name in unknown[:MOST_LOOKUPS] if look_elsewhere else ():
        found[name] = found[name] or release.card_elsewhere(name)

    def current(entry: Entry) -> Entry:
        card = release.pool.cards.get(entry.card) if entry.card else found.get(entry.name)
        return replace(entry, card=card.slug, name=card.name) if card else entry

    return replace(decklist, entries=[current(entry) for entry in decklist.entries])
