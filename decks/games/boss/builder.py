"""How the builder and the deck pages show the Boss game's cards."""

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.boss.figures import figures_of
from decks.games.boss.habitats import habitat_key, is_boss
from decks.library.layout import (
    EVERY_KIND,
    LAST,
    LATE,
    UNGROUPED,
    Builder,
    Examples,
    Grouping,
    Heading,
    Kind,
    StandIn,
)
from decks.library.loading import LoadedDeck

MOST_BOSSES_OFFERED = 8


def _by_level(card: PoolCard, pool: ResolvedPool) -> Heading:
    if (level := BOSS.definition_of(card).endanger_level) is None:
        return Heading(LAST, "Endanger Level unknown")
    return Heading(level, f"Endanger Level {level}")


def _by_power(card: PoolCard, pool: ResolvedPool) -> Heading:
    if (power := BOSS.definition_of(card).power) is None:
        return Heading(LAST, "Power unknown")
    return Heading(power, f"Power {power}")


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


BUILDER: Builder = Builder(
    groupings={
        "level": Grouping("Endanger Level", "endanger_level", _by_level),
        "power": Grouping("Power", "power", _by_power),
        "abilities": Grouping("Abilities", "keywords", _by_abilities),
        "habitat": Grouping("Habitat", "habitat", _by_habitat),
        "none": UNGROUPED,
    },
    kinds={
        "": EVERY_KIND,
        "animal": Kind("Animals", lambda kind: kind != "boss"),
        "boss": Kind("Bosses", lambda kind: kind == "boss"),
    },
    side=Heading(-1, "Boss"),
    prominence=_prominence,
    searches=_searches,
    examples=Examples(
        line="3 Barracuda",
        other_line="Swordfish x2",
        queries="3 barracuda, habitat:ocean",
        cards="Barracuda, Tiger Shark",
    ),
    stand_in=StandIn(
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
