"""A sum over a deck's cards that keeps what is known apart from what is proposed or unknown."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct

from cards.pools.resolved import PoolCard
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from decks.library.loading import LoadedDeck
from decks.validation.placement import home_zone


class Held(NamedTuple):
    """Copies of one name. `card` is None for a name that the release does not have."""

    name: str
    copies: int
    card: PoolCard | None


class Amount(NamedTuple):
    """What one copy adds to a sum. With `open`, it may add more than is known."""

    known: int
    proposed: int = 0
    open: bool = False


class Part(Struct, frozen=True):
    card: str | None
    name: str
    copies: int
    each: int | None
    proposed: bool


class Figure(Struct, frozen=True):
    """`value` is None while any card is `unknown`. `proposed` is a part of `at_least`."""

    value: int | None
    at_least: int
    proposed: int
    cards: list[Part]
    unknown: list[Part]


def add_up(held: Iterable[Held], amount_of: Callable[[PoolCard], Amount]) -> Figure:
    total = proposed = 0
    cards, unknown = [], []
    for name, copies, card in held:
        amount = amount_of(card) if card else Amount(0, open=True)
        slug = card.slug if card else None
        total += copies * amount.known
        proposed += copies * amount.proposed
        if amount.known:
            cards.append(Part(slug, name, copies, amount.known, amount.proposed > 0))
        if amount.open:
            unknown.append(Part(slug, name, copies, None, False))
    return Figure(None if unknown else total, total, proposed, cards, unknown)


def is_open(card: PoolCard, field: str) -> bool:
    """Return whether a field is unknown, wholly or in part."""
    return card.record.values.get(field) is None or card.sources.get(field) in (UNKNOWN, PARTIAL)


def is_proposed(card: PoolCard, *fields: str) -> bool:
    return any(card.sources.get(field) == PROPOSAL for field in fields)


class Contents(NamedTuple):
    zoo: list[Held]
    aliens: list[Held]


def contents_of(deck: LoadedDeck) -> Contents:
    """Sort a deck's cards into Zoo and Aliens, by name. Unknown ones go as in the verdict."""
    pool = deck.release.pool
    held = [
        Held(pool.cards[slug].name, n, pool.cards[slug]) for slug, n in deck.verdict.copies.items()
    ]
    contents = Contents([], [])
    for one in sorted(held, key=lambda one: one.name.casefold()):
        is_alien = one.card is not None and home_zone(one.card) == "alien"
        (contents.aliens if is_alien else contents.zoo).append(one)
    for zone, strangers in deck.verdict.strangers.items():
        pile = contents.aliens if zone == "alien" else contents.zoo
        pile += [Held(entry.name, entry.count, None) for entry in strangers]
    return contents


def size_of(held: Iterable[Held]) -> int:
    return sum(one.copies for one in held)
