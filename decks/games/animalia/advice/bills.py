"""The costs that a deck's cards might pay, and the Animalia that could go to pay them."""

from collections.abc import Iterator

from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.supply import Supply
from engine.animalia.cards import costs
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need, Needs, merged, waivers

USED_UP_ROLES = (*roles.DIET_ROLES, costs.ANIMALIA, costs.PARAGON)


def sponsored_costs(supply: Supply, kind: Kind) -> Iterator[Needs]:
    """Yield each joint cost of an Animalia and a card that waives one of its symbols."""
    for sponsor in supply.played if kind.is_animal else ():
        if sponsor.card.sponsor is not None:
            yield from (merged([*sponsor.card.needs, *n]) for _, n in waivers(kind.card.needs))


def invocation_needs(supply: Supply, kind: Kind) -> list[Need]:
    """Return the needs of every way to invoke a card, except paying with a Baby."""
    return [*kind.card.needs, *(need for needs in sponsored_costs(supply, kind) for need in needs)]


def eaten_for(supply: Supply, kind: Kind, diet_only: bool) -> set[Kind]:
    """Return the Animalia that could be consumed to invoke a card or use its abilities."""
    needs = [need for power in kind.card.powers for need in power.needs]
    needs += invocation_needs(supply, kind) if kind in supply.played else []
    consuming = roles.DIET_ROLES if diet_only else (*USED_UP_ROLES, costs.ANY)
    eaten = {meal for n in needs if n.role in consuming for meal in supply.offers(n, kind)}
    if not diet_only:
        eaten.update(supply.babies_for(kind) if kind in supply.played else ())
        eaten.update(supply.animals if kind.card.cheat_death else ())
        eaten.update(kind for power in kind.card.powers if power.sacrifices_source)
    return {meal for meal in eaten if meal.is_animal}
