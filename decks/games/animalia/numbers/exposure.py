"""The Corpse Value that a Zoo gives up to direct hits.

Each point of Damage Ravages one card, and the attacker collects an Animalia at its printed value.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.conf import settings
from msgspec import Struct

from cards.pools.resolved import PoolCard
from decks.games.animalia.numbers.counting import chances_of_total
from decks.games.animalia.numbers.figures import (
    Amount,
    Figure,
    Held,
    add_up,
    is_open,
    is_proposed,
    size_of,
)
from decks.lab.charts.shares import as_float
from engine.animalia.cards.format import Format


class Worth(Struct, frozen=True):
    corpse_value: int
    copies: Figure


class Exposure(Struct, frozen=True):
    """`target_by_damage[n]` is the chance that n Damage in all collects the victory target."""

    total: Figure
    per_damage: float | None
    victory_target: int
    by_value: list[Worth]
    target_by_damage: list[float] | None
    even_chance_at: int | None

    @property
    def commonest(self) -> int:
        return max((worth.copies.at_least for worth in self.by_value), default=0)


def exposure_of(zoo: Sequence[Held], card_format: Format) -> Exposure:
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
    return card.record.values.get("type") == "animalia" and not is_open(card, "corpse_value")


def _corpse_value(card: PoolCard) -> Amount:
    if not _is_valued(card):
        return Amount(0, open=card.record.values.get("type") in ("animalia", None))
    value = card.record.values["corpse_value"]
    return Amount(value, value * is_proposed(card, "type", "corpse_value"))


def _one_if_worth(value: int, card: PoolCard) -> Amount:
    counts = int(card.record.values["corpse_value"] == value)
    return Amount(counts, counts * is_proposed(card, "type", "corpse_value"))
