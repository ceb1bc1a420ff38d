"""A Boss game deck at a glance: its Endanger Levels, power and abilities."""

from collections import Counter
from dataclasses import dataclass

from cards.games.boss.catalog import BOSS
from cards.sources import PROPOSAL
from decks.games.boss.advice import strongest_attack
from decks.games.boss.habitats import is_boss
from decks.library.loading import LoadedDeck

FIELDS = ("endanger_level", "power", "keywords")


@dataclass(frozen=True)
class Figures:
    """A summary of a deck's animals. Only `strongest_attack` may include the Boss."""

    # By title: each value with its copies, and the unknown ones last.
    spreads: dict[str, list[tuple[str, int]]]
    animals: int
    # None if a value is unknown.
    mean_level: float | None
    mean_power: float | None
    strongest_attack: int | None
    is_proposed: bool


def figures_of(deck: LoadedDeck) -> Figures:
    pool = deck.release.pool
    held = {pool.cards[slug]: count for slug, count in deck.verdict.copies.items()}
    levels: Counter[int | None] = Counter()
    powers: Counter[int | None] = Counter()
    abilities: Counter[str | None] = Counter()
    for card, count in held.items():
        if not is_boss(card):
            animal = BOSS.definition_of(card)
            levels[animal.endanger_level] += count
            powers[animal.power] += count
            for word in (None,) if animal.keywords is None else animal.keywords:
                abilities[word] += count
    spreads = {
        "Endanger Level": _spread(levels),
        "Power": _spread(powers),
        "Abilities": _spread(abilities),
    }
    return Figures(
        {title: rows for title, rows in spreads.items() if rows},
        levels.total(),
        _mean(levels),
        _mean(powers),
        strongest_attack(held, pool),
        any(card.sources.get(field) == PROPOSAL for card in held for field in FIELDS),
    )


def _spread(copies: Counter[int | None] | Counter[str | None]) -> list[tuple[str, int]]:
    known = sorted((value, count) for value, count in copies.items() if value is not None)
    unknown = [("Unknown", copies[None])] if None in copies else []
    return [(str(value), count) for value, count in known] + unknown


def _mean(copies: Counter[int | None]) -> float | None:
    if not copies or None in copies:
        return None
    return sum((value or 0) * count for value, count in copies.items()) / copies.total()
