"""How the builder and the deck pages show the Boss game's cards, and sum up a deck."""

from collections import Counter
from dataclasses import dataclass

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.boss.advice import strongest_attack
from decks.games.boss.habitats import habitat_key, is_boss
from decks.library.display import (
    ANY_TYPE,
    LAST,
    LATE,
    UNGROUPED,
    DeckDisplay,
    Grouping,
    Heading,
    Placeholders,
    StarterDisclaimer,
    TypeFilter,
    by_number,
)
from decks.library.loading import LoadedDeck
from decks.validation.interface import is_proposed

MOST_BOSSES_OFFERED = 8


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
        any(is_proposed(card, "endanger_level", "power", "keywords") for card in held),
    )


def _spread(copies: Counter[int | None] | Counter[str | None]) -> list[tuple[str, int]]:
    known = sorted((value, count) for value, count in copies.items() if value is not None)
    unknown = [("Unknown", copies[None])] if None in copies else []
    return [(str(value), count) for value, count in known] + unknown


def _mean(copies: Counter[int | None]) -> float | None:
    if not copies or None in copies:
        return None
    return sum((value or 0) * count for value, count in copies.items()) / copies.total()


def _by_abilities(card: PoolCard, pool: ResolvedPool) -> Heading:
    if (abilities := BOSS.definition_of(card).keywords) is None:
        return Heading(LAST, "Abilities unknown")
    return Heading(0, ", ".join(sorted(abilities))) if abilities else Heading(1, "No ability")


def _by_habitat(card: PoolCard, pool: ResolvedPool) -> Heading:
    habitat = BOSS.definition_of(card).habitat
    return Heading(0, habitat) if habitat else Heading(LAST, "Habitat unknown")


def _prominence(card: PoolCard) -> int:
    return LATE if is_boss(card) else BOSS.definition_of(card).power or 0


def _searches(card: PoolCard) -> dict[str, str]:
    habitat = BOSS.definition_of(card).habitat
    return {"Find others of its Habitat": f'habitat:"{habitat}"'} if habitat else {}


def _bosses_for(deck: LoadedDeck) -> list[PoolCard]:
    """Return the Bosses to offer: those of a Habitat that the deck has, or else all."""
    cards = deck.release.pool.cards
    habitats = {habitat_key(cards[slug]) for slug in deck.verdict.copies}
    bosses = [card for card in cards.values() if is_boss(card) and not card.definition.retired]
    fitting = [card for card in bosses if habitat_key(card) in habitats]
    return (fitting or bosses)[:MOST_BOSSES_OFFERED]


DISPLAY: DeckDisplay = DeckDisplay(
    groupings={
        "level": by_number("Endanger Level", "endanger_level"),
        "power": by_number("Power", "power"),
        "abilities": Grouping("Abilities", "keywords", _by_abilities),
        "habitat": Grouping("Habitat", "habitat", _by_habitat),
        "none": UNGROUPED,
    },
    type_filters={
        "": ANY_TYPE,
        "animal": TypeFilter("Animals", lambda kind: kind != "boss"),
        "boss": TypeFilter("Bosses", lambda kind: kind == "boss"),
    },
    side=Heading(-1, "Boss"),
    prominence=_prominence,
    searches=_searches,
    placeholders=Placeholders(
        line="3 Barracuda",
        other_line="Swordfish x2",
        queries="3 barracuda, habitat:ocean",
        cards="Barracuda, Tiger Shark",
    ),
    disclaimer=StarterDisclaimer(
        badge="Demonstration",
        on_its_page="This demonstration deck is model-made, for trying the rules.",
        on_the_shelf="No list of the game's own is known. A demonstration deck is model-made, "
        "for trying the rules.",
    ),
    facts_template="games/boss/deck_facts.html",
    summary_template="games/boss/deck_summary.html",
    figures=figures_of,
    slot_choices=_bosses_for,
)
