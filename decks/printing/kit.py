"""A kit: every piece of paper that a deck, or a set of cards, is played with."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cards.games.animalia.catalog import ANIMALIA
from cards.names import name_key
from cards.releases.resolved import PoolCard, ResolvedPool, content_hash
from decks.construction.placement import home_zone
from decks.lists.decklist import Decklist, quoted
from decks.printing.tokens import COUNTER, supplies_for, table_counters
from decks.printing.write_ins import WRITE_INS
from engine.animalia.cards.effects import COUNTER_BONUSES
from engine.errors import InputError

Part = Literal["main", "alien", "deckend", "token", "counter"]
PARTS: dict[Part, str] = {
    "main": "Main Deck",
    "alien": "Alien Deck",
    "deckend": "Deckend",
    "token": "Tokens",
    "counter": "Counters",
}


class Item(NamedTuple):
    """`key` is a card's slug, or names a write-in token or a counter. Those have no `card`."""

    key: str
    name: str
    part: Part
    copies: int
    card: PoolCard | None = None

    @property
    def label(self) -> str:
        """For a list that mixes parts, where a Rabbit may be the card or the token."""
        is_said = self.part in self.name.lower().split()
        is_supply = self.part in ("token", "counter")
        return f"{self.name} {self.part}" if is_supply and not is_said else self.name

    @property
    def is_basic(self) -> bool:
        return self.card is not None and bool(self.card.record.values.get("basic"))


@dataclass(frozen=True)
class Kit:
    pool: ResolvedPool
    counts: Mapping[str, int]
    # The tokens and counters that it has unless somebody chooses otherwise.
    usual: Mapping[str, int] = field(default_factory=dict)

    @property
    def items(self) -> list[Item]:
        found = (item_of(key, self.pool, n) for key, n in self.counts.items() if n)
        return sorted(found, key=place_in_kit)

    @property
    def digest(self) -> str:
        return content_hash([(i.key, i.copies, i.card and i.card.digest) for i in self.items])[:20]

    def with_counts(self, counts: Mapping[str, int]) -> "Kit":
        return replace(self, counts={**self.counts, **counts})


def deck_kit(decklist: Decklist, pool: ResolvedPool) -> Kit:
    """A token in the list makes the deck illegal, but whoever lists one wants that many."""
    listed: Counter[str] = Counter()
    for entry in decklist.entries:
        if entry.card and entry.card in pool.cards and entry.zone != "maybe":
            listed[entry.card] += entry.count
    if not listed:
        return Kit(pool, {})
    tokens = {slug: number for slug, number in listed.items() if pool.cards[slug].is_token}
    usual = dict.fromkeys(_deckends(pool), 1) | supplies_for(listed, pool) | tokens
    return Kit(pool, {**listed, **usual}, usual)


def card_kit(slugs: Iterable[str], pool: ResolvedPool, copies: int) -> Kit:
    return Kit(pool, {slug: copies for slug in slugs if slug in pool.cards})


def item_of(key: str, pool: ResolvedPool, copies: int = 0) -> Item:
    if key.startswith(COUNTER):
        return Item(key, key.removeprefix(COUNTER), "counter", copies)
    if key in WRITE_INS:
        return Item(key, WRITE_INS[key].card.name, "token", copies)
    card = pool.cards[key]
    return Item(key, card.name, _part_of(card), copies, card)


def place_in_kit(item: Item) -> tuple[int, bool, str, int, str]:
    """Basic Resources come last in the Main Deck, so that the first sheet shows some variety."""
    word, _, number = item.name.rpartition(" ")
    name = word if item.part == "counter" and number.isdigit() else item.name
    return list(PARTS).index(item.part), item.is_basic, name_key(name), len(item.name), item.key


def counts_by_key(
    named: Mapping[str, int], kits: Iterable[Kit], pool: ResolvedPool
) -> dict[str, int]:
    """Reads "Plankton" or "Fat" as a key. A kit can also take what its deck does not make."""
    if not named:
        return {}
    keys = [key for kit in kits for key in kit.usual]
    keys += [slug for slug, card in pool.cards.items() if card.is_token]
    keys += [*WRITE_INS, *table_counters(pool), *(COUNTER + label for label in COUNTER_BONUSES)]
    items = [item_of(key, pool) for key in dict.fromkeys(keys)]
    return {_key_named(name, items): number for name, number in named.items()}


def _key_named(name: str, items: list[Item]) -> str:
    """A key wins over a name, and a present name over another."""
    known = [(item.key, item) for item in items] + [(item.name, item) for item in items]
    known += [(other, item) for item in items if item.card for other in item.card.other_names]
    for spelling, item in known:
        if spelling.casefold() == name.casefold():
            return item.key
    choices = [item.name for item in sorted(items, key=place_in_kit)]
    message = f"There is no token or counter {quoted(name)}. Choose from: {', '.join(choices)}."
    raise InputError("unknown_token", message, choices=choices)


def _part_of(card: PoolCard) -> Part:
    if card.is_token:
        return "deckend" if ANIMALIA.definition_of(card).type == "deckend" else "token"
    return "alien" if home_zone(card) == "alien" else "main"


def _deckends(pool: ResolvedPool) -> list[str]:
    tokens = (ANIMALIA.definition_of(card) for card in pool.cards.values() if card.is_token)
    return [token.slug for token in tokens if token.type == "deckend" and not token.retired]
