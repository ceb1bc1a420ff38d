"""How the builder and the deck pages show Animalia's cards."""

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.analysis.numbers import summary_of
from decks.library.display import (
    ANY_TYPE,
    LAST,
    LATE,
    LATER,
    UNGROUPED,
    DeckDisplay,
    Grouping,
    Heading,
    Placeholders,
    StarterDisclaimer,
    TypeFilter,
    by_number,
)
from engine.animalia.cards.costs import parse_cost

PLURALS = {"animalia": "Animalia", "ability": "Abilities", "equipment": "Equipment"}


def _by_type(card: PoolCard, pool: ResolvedPool) -> Heading:
    if (kind := ANIMALIA.definition_of(card).type) is None:
        return Heading(LAST, "Type unknown")
    rank = {"animalia": 0, "resource": 1}.get(kind, 2)
    return Heading(rank, PLURALS.get(kind, f"{kind.capitalize()}s"))


def _by_cost(card: PoolCard, pool: ResolvedPool) -> Heading:
    own = ANIMALIA.definition_of(card)
    if own.type == "resource" and not own.cost:
        return Heading(-1, "Resources")
    if (cost := own.cost) is None:
        return Heading(LAST, "Cost unknown")
    total = sum(column.count for column in parse_cost(cost, ANIMALIA.format_of(pool)))
    return Heading(total, f"Cost {total}")


def _by_yield(card: PoolCard, pool: ResolvedPool) -> Heading:
    if (yields := ANIMALIA.definition_of(card).yields) is None:
        return Heading(LAST, "Yield unknown")
    return Heading(0, ", ".join(sorted(yields))) if yields else Heading(1, "No Yield")


def _by_family(card: PoolCard, pool: ResolvedPool) -> Heading:
    family = ANIMALIA.definition_of(card).family
    return Heading(0, family) if family else Heading(1, "Other Animalia")


def _of_animals(grouping: Grouping) -> Grouping:
    """Apply a grouping to the Animalia alone, and put the other cards after them."""

    def heading(card: PoolCard, pool: ResolvedPool) -> Heading:
        kind = ANIMALIA.definition_of(card).type
        if kind == "animalia":
            return grouping.heading(card, pool)
        if kind is None:
            return Heading(LAST, "Type unknown")
        return Heading(LATE, "Resources") if kind == "resource" else Heading(LATER, "Other cards")

    return grouping._replace(heading=heading)


def _searches(card: PoolCard) -> dict[str, str]:
    definition, searches = ANIMALIA.definition_of(card), {}
    if definition.cost:
        searches["Find what feeds it"] = f'feeds:"{card.name}"'
    if definition.yields or definition.resource_types:
        searches["Find what eats it"] = f'eats:"{card.name}"'
    return searches


DISPLAY: DeckDisplay = DeckDisplay(
    groupings={
        "type": Grouping("Type", "type", _by_type),
        "cost": Grouping("Cost", "cost", _by_cost),
        "yield": _of_animals(Grouping("Yield", "yield", _by_yield)),
        "family": _of_animals(Grouping("Family", "family", _by_family)),
        "corpse": _of_animals(by_number("Corpse Value", "corpse_value")),
        "none": UNGROUPED,
    },
    type_filters={
        "": ANY_TYPE,
        "animalia": TypeFilter("Animalia", lambda kind: kind == "animalia"),
        "resource": TypeFilter("Resources", lambda kind: kind == "resource"),
        "alien": TypeFilter("Aliens", lambda kind: kind == "alien"),
        "other": TypeFilter("Other", lambda kind: kind not in ("animalia", "resource", "alien")),
    },
    side=Heading(LAST + 1, "Alien Deck"),
    # Its biggest animals say most about a deck.
    prominence=lambda card: ANIMALIA.definition_of(card).corpse_value or 0,
    searches=_searches,
    placeholders=Placeholders(
        line="4 Seal",
        other_line="Kelp x20",
        queries="krill, 4 seal, feeds:orca",
        cards="Orca, Ice Krill",
    ),
    disclaimer=StarterDisclaimer(
        badge="Reconstruction",
        on_its_page="This reconstruction is model-made, and keeps to what the rulebook states.",
        on_the_shelf="Where the game's own list is not known, a reconstruction stands in: "
        "model-made, and true to what the rulebook says of that deck.",
    ),
    facts_template="games/animalia/deck_facts.html",
    summary_template="games/animalia/analysis/summary.html",
    figures=summary_of,
    has_numbers_tab=True,
)
