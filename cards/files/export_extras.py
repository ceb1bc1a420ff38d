"""Collects a release's other names, printings and rulings for an export."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from cards.files.extras import (
    FROM_GUIDE,
    NAMES,
    PRINTINGS,
    RULINGS,
    Extra,
    Listing,
    NameEntry,
    PrintingEntry,
    RulingEntry,
)
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import rulings_in
from cards.tabular.writing import Tab

_WIDEST_COLUMN = 100


def extras_of(pool: ResolvedPool, release_name: str) -> dict[Listing, Sequence[Extra]]:
    cards, rulings = pool.cards.values(), rulings_in(pool.game.slug, release_name)
    return {
        NAMES: [entry for card in cards for entry in names_of(card)],
        PRINTINGS: [entry for card in cards for entry in printings_of(card)],
        RULINGS: [
            RulingEntry(slug, **structs.asdict(ruling))
            for slug in pool.cards
            for ruling in rulings.get(slug, ())
        ],
    }


def names_of(card: PoolCard) -> Iterator[NameEntry]:
    """Yield a card's other names, without those that only its printings give it."""
    translations = card.record.translations
    listed = {one.name for one in translations} | {one.name for one in card.record.printings}
    yield from (NameEntry(card.slug, name) for name in card.other_names if name not in listed)
    yield from (NameEntry(card.slug, one.name, one.language) for one in translations)


def printings_of(card: PoolCard) -> Iterator[PrintingEntry]:
    return (PrintingEntry(card.slug, *structs.astuple(one)) for one in card.record.printings)


def extra_tabs(extras: Mapping[Listing, Sequence[Extra]]) -> Iterator[Tab]:
    for listing, entries in extras.items():
        rows = [
            [FROM_GUIDE if value is None else str(value) for value in structs.astuple(entry)]
            for entry in entries
        ]
        yield Tab(listing.title, listing.headers, rows, 1, _WIDEST_COLUMN)
