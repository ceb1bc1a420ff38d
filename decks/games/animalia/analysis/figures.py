"""Adds up a deck's cards, keeping known values apart from proposed and unknown ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, NamedTuple

from django.conf import settings
from msgspec import Struct

from cards.pools.resolved import PoolCard
from cards.sources import PARTIAL, UNKNOWN
from cards.web.shapes import about
from decks.games.animalia.analysis.probability import chances_of_total
from decks.lab.charts.shares import as_float
from decks.library.loading import LoadedDeck
from decks.validation.interface import home_zone, is_proposed
from engine.animalia.cards.format import Format


class CardCopies(NamedTuple):
    """Copies of one name. `card` is None for a name that the release does not have."""

    name: str
    copies: int
    card: PoolCard | None


class Amount(NamedTuple):
    """What one copy adds to a sum. With `open`, it may add more than is known."""

    known: int
    proposed: int = 0
    open: bool = False


class Slice(Struct, frozen=True):
    """One card's share of a figure."""

    card: Annotated[str | None, about("Null for a name that the release lacks.")]
    name: str
    copies: int
    each: Annotated[int | None, about("What one copy adds.")]
    proposed: bool


class Figure(Struct, frozen=True):
    """A sum over a deck's cards."""

    value: Annotated[int | None, about("Null while any card is in `unknown`.")]
    at_least: Annotated[int, about("The sum of what is known.")]
    proposed: Annotated[int, about("How much of `at_least` rests on proposals.")]
    cards: list[Slice]
    unknown: Annotated[list[Slice], about("Cards that may add more.")]


def add_up(held: Iterable[CardCopies], amount_of: Callable[[PoolCard], Amount]) -> Figure:
    total = proposed = 0
    cards, unknown = [], []
    for name, copies, card in held:
        amount = amount_of(card) if card else Amount(0, open=True)
        slug = card.slug if card else None
        total += copies * amount.known
        proposed += copies * amount.proposed
        if amount.known:
            cards.append(Slice(slug, name, copies, amount.known, amount.proposed > 0))
        if amount.open:
            unknown.append(Slice(slug, name, copies, None, False))
    return Figure(None if unknown else total, total, proposed, cards, unknown)


def is_unknown(card: PoolCard, field: str) -> bool:
    """Return whether a field is unknown, wholly or in part."""
    return card.record.values.get(field) is None or card.sources.get(field) in (UNKNOWN, PARTIAL)


class Contents(NamedTuple):
    zoo: list[CardCopies]
    aliens: list[CardCopies]


def contents_of(deck: LoadedDeck) -> Contents:
    """Sort a deck's cards into Zoo and Aliens, by name. Unknown ones go as in the verdict."""
    pool = deck.release.pool
    held = [
        CardCopies(pool.cards[slug].name, n, pool.cards[slug])
        for slug, n in deck.verdict.copies.items()
    ]
    contents = Contents([], [])
    for one in sorted(held, key=lambda one: one.name.casefold()):
        is_alien = one.card is not None and home_zone(one.card) == "alien"
        (contents.aliens if is_alien else contents.zoo).append(one)
    for zone, unknown in deck.verdict.unknown.items():
        pile = contents.aliens if zone == "alien" else contents.zoo
        pile += [CardCopies(entry.name, entry.count, None) for entry in unknown]
    return contents


def size_of(held: Iterable[CardCopies]) -> int:
    return sum(one.copies for one in held)


class Worth(Struct, frozen=True):
    corpse_value: int
    copies: Figure


class Exposure(Struct, frozen=True):
    """The Corpse Value that a Zoo gives up to direct hits."""

    total: Annotated[Figure, about("The printed Corpse Value of the Zoo's Animalia.")]
    per_damage: Annotated[float | None, about("The mean for one Ravaged card.")]
    victory_target: int
    by_value: list[Worth]
    target_by_damage: Annotated[
        list[float] | None,
        about(
            "For 0, 1, 2... direct Damage, the chance that it collects the victory target. "
            "Null if a value is unknown, or the Zoo is over the limit for odds."
        ),
    ]
    even_chance_at: Annotated[int | None, about("Where that chance reaches a half.")]

    @property
    def commonest(self) -> int:
        return max((worth.copies.at_least for worth in self.by_value), default=0)


def exposure_of(zoo: Sequence[CardCopies], card_format: Format) -> Exposure:
    """Work out the Corpse Value that a Zoo gives up to direct hits.

    Each point of Damage Ravages one card, and the attacker collects an Animalia at its printed
    value.
    """
    total, size = add_up(zoo, _corpse_value), size_of(zoo)
    valued = [held for held in zoo if held.card and _is_valued(held.card)]
    values = sorted({_corpse_value(held.card).known for held in valued if held.card})
    by_value = [Worth(value, add_up(valued, partial(_one_if_worth, value))) for value in values]
    chances = None
    if total.value is not None and size <= settings.LIMITS.odds_cards:
        copies = Counter({worth.corpse_value: worth.copies.at_least for worth in by_value})
        copies[0] += size - size_of(valued)
        # The opening hand never lies in the Zoo.
        hits = range(max(size - card_format.hand_size, 0) + 1)
        chances = chances_of_total(copies, card_format.victory_target, hits)
    return Exposure(
        total,
        total.value / size if size and total.value is not None else None,
        card_format.victory_target,
        by_value,
        None if chances is None else list(map(as_float, chances)),
        next((n for n, chance in enumerate(chances or ()) if 2 * chance >= 1), None),
    )


def _is_valued(card: PoolCard) -> bool:
    return card.record.values.get("type") == "animalia" and not is_unknown(card, "corpse_value")


def _corpse_value(card: PoolCard) -> Amount:
    if not _is_valued(card):
        return Amount(0, open=card.record.values.get("type") in ("animalia", None))
    value = card.record.values["corpse_value"]
    return Amount(value, value * is_proposed(card, "type", "corpse_value"))


def _one_if_worth(value: int, card: PoolCard) -> Amount:
    counts = int(card.record.values["corpse_value"] == value)
    return Amount(counts, counts * is_proposed(card, "type", "corpse_value"))
