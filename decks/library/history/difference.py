"""Works out which cards go in and which come out between two decks."""

from collections import Counter
from dataclasses import dataclass

from cards.names import name_key
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from decks.decklist import Decklist, Zone
from decks.library.loading import LoadedDeck
from decks.validation.interface import CONSTRUCTIONS, home_zone
from decks.validation.names import in_release


@dataclass(frozen=True)
class CardDifference:
    """One card's copies in one pile, before and after.

    `slug` is None for an unknown name, and `card` also for one that the release lacks.
    """

    zone: Zone
    slug: str | None
    name: str
    card: PoolCard | None
    before: int
    after: int
    # The zone in words.
    pile: str

    @property
    def moved(self) -> int:
        return abs(self.after - self.before)

    @property
    def shared(self) -> int:
        return min(self.before, self.after)


@dataclass(frozen=True)
class Difference:
    """The cards of two decks, by pile and then by name. It is false if they are the same."""

    rows: tuple[CardDifference, ...]

    def __bool__(self) -> bool:
        return any(row.moved for row in self.rows)

    @property
    def cards_in(self) -> list[CardDifference]:
        return [row for row in self.rows if row.after > row.before]

    @property
    def cards_out(self) -> list[CardDifference]:
        return [row for row in self.rows if row.after < row.before]

    @property
    def in_both(self) -> list[CardDifference]:
        return [row for row in self.rows if row.shared]

    @property
    def totals(self) -> dict[str, int]:
        """Copies in the counted decks, so without the maybe pile."""
        counted = [row for row in self.rows if row.zone != "maybe"]
        return {
            "in": sum(row.after - row.shared for row in counted),
            "out": sum(row.before - row.shared for row in counted),
            "shared": sum(row.shared for row in counted),
        }


def difference(before: LoadedDeck, after: LoadedDeck) -> Difference:
    """Compare two decks in the second's release, so that a renamed card is the same card."""
    old, new = (_piles(deck.decklist, after.release) for deck in (before, after))
    names = {e.card: e.name for deck in (before, after) for e in deck.decklist.entries if e.card}
    piles = CONSTRUCTIONS.of(after.release.pool.game).dialect.piles | {"maybe": "maybe pile"}
    rows = []
    for key in old | new:
        zone, slug, unknown = key
        card = after.release.pool.cards.get(slug or "")
        name = card.name if card else names.get(slug or "", unknown)
        rows.append(CardDifference(zone, slug, name, card, old[key], new[key], piles[zone]))
    order = list(piles)
    rows.sort(key=lambda row: (order.index(row.zone), name_key(row.name), row.slug or row.name))
    return Difference(tuple(rows))


def _piles(decklist: Decklist, release: OpenRelease) -> Counter[tuple[Zone, str | None, str]]:
    copies: Counter[tuple[Zone, str | None, str]] = Counter()
    for entry in in_release(decklist, release, look_elsewhere=False).entries:
        card = release.pool.cards.get(entry.card or "")
        zone = entry.zone or home_zone(card)
        copies[zone, entry.card, "" if entry.card else entry.name] += entry.count
    return copies
