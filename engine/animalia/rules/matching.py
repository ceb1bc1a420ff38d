"""Tests cards against filters and conditions."""

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.triggers import Condition, InPlay
from engine.animalia.rules.pieces import Body, Receipt
from engine.animalia.rules.state import State


def fits(
    filter: Filter, body: Body, seat: int, source: Body, ability: Ability | None = None
) -> bool:
    """Return whether a body fits a filter.

    `seat` is the filter's "you", and `source` is the card that has the ability.
    """
    card_type = filter.card_type
    if card_type != body.card.type and card_type != "card":
        return False
    return _has_properties(filter, body, seat, source, ability)


def _has_properties(
    filter: Filter, body: Body, seat: int, source: Body, ability: Ability | None
) -> bool:
    card = body.card
    if filter.controller != "any" and (body.controller == seat) != (filter.controller == "you"):
        return False
    for name in filter.yields:
        if name not in body.yields:
            return False
    if (
        (filter.other and body is source)
        or (filter.traits and not body.traits.issuperset(filter.traits))
        or (filter.keywords and not body.keywords.issuperset(filter.keywords))
        or (filter.resource_type and filter.resource_type not in card.resource_types)
        or (filter.name and filter.name != card.name)
        or (filter.family and filter.family != card.family)
        or (filter.same_family and (not card.family or card.family != source.card.family))
        or (filter.basic is not None and filter.basic != card.basic)
        or (filter.token is not None and filter.token != card.token)
        or (filter.max_damage is not None and body.damage > filter.max_damage)
        or (filter.max_defense is not None and body.defense > filter.max_defense)
        or (filter.damaged and not body.wounds)
        or (filter.with_this_ability and (body.front is not None or ability not in card.abilities))
    ):
        return False
    if filter.any_of and not _fits_one(filter.any_of, body, seat, source, ability):
        return False
    return not (filter.none_of and _fits_one(filter.none_of, body, seat, source, ability))


def _fits_one(
    filters: tuple[Filter, ...], body: Body, seat: int, source: Body, ability: Ability | None
) -> bool:
    for inner in filters:
        if inner.type in (None, "card", body.card.type) and _has_properties(
            inner, body, seat, source, ability
        ):
            return True
    return False


def bodies_fitting(
    state: State, filter: Filter, seat: int, source: Body, ability: Ability | None = None
) -> list[Body]:
    """Return every body in play that fits, rear members of Swarms included."""
    card_type = filter.card_type
    found = []
    for player in state.players:
        if filter.controller == ("opponent" if player.seat == seat else "you"):
            continue
        if card_type == "animalia":
            row = player.animals
        elif card_type == "resource":
            row = player.resources
        else:
            everything = (*player.animals, *player.resources, *player.fields)
            row = [body for body in everything if card_type in (body.card.type, "card")]
        found += fitting(row, filter, seat, source, ability)
    return found


def fitting(
    bodies: list[Body], filter: Filter, seat: int, source: Body, ability: Ability | None = None
) -> list[Body]:
    """Return the bodies that fit. All must be known to be of the filter's card type."""
    return [body for body in bodies if _has_properties(filter, body, seat, source, ability)]


def units_fitting(
    state: State, filter: Filter, seat: int, source: Body, ability: Ability | None = None
) -> list[Body]:
    return [b for b in bodies_fitting(state, filter, seat, source, ability) if b.front is None]


def holds(
    state: State,
    condition: Condition,
    seat: int,
    source: Body,
    ability: Ability | None = None,
    receipt: Receipt | None = None,
) -> bool:
    """Return whether an ability's condition holds."""
    if isinstance(condition, InPlay):
        return len(bodies_fitting(state, condition.card, seat, source, ability)) >= condition.count
    families = [meal.card.family for meal in receipt.diet] if receipt else []
    return len(families) > 1 and len(set(families)) == 1 and families[0] != ""
