"""Derives each Animalia's current values from its card, its counters and the static abilities.

The order is: grants, suppression, bonuses, floored penalties, and last what it cannot do.
"""

from engine.animalia.cards.abilities import Static
from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.effects import COUNTER_BONUSES
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules.matching import bodies_fitting, fitting
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State

Statics = list[tuple[Body, Static]]

_CHECKS_A_STEP = 200
_SIZES = ("Small", "Giant", "Large", "Huge")


def refresh(state: State) -> None:
    """Recompute the current values of the Animalia that may have changed."""
    if state.stale:
        animals = state.players[0].animals + state.players[1].animals
    elif state.touched:
        animals = [body for body in dict.fromkeys(state.touched) if body.in_play]
    else:
        return
    state.stale = False
    state.touched.clear()
    _derive(state, animals)


def _derive(state: State, animals: list[Body]) -> None:
    for body in animals:
        body.reset_to_printed()
        if body.rear or body.counters or body.boosts:
            _add_own_bonuses(body)
    statics = [
        (source, static)
        for source in state.ongoing
        if source.front is None
        for static in source.card.statics
    ]
    if statics:
        # A crowd in which each affects all is slow, so it uses up the turn's steps sooner.
        state.steps_this_turn += len(statics) * len(animals) // _CHECKS_A_STEP
        _grant(animals, statics)
        _suppress(animals, statics)
        _change_numbers(state, animals, statics)
    for body in animals:
        if body.damage < 0:
            body.damage = 0
    for source, static in statics:
        if static.cannot:
            for body in _affected(animals, source, static):
                body.bans = body.bans.union(static.cannot)


def _add_own_bonuses(body: Body) -> None:
    if body.card.food_only:
        return
    body.damage += len(body.rear)
    body.defense += len(body.rear)
    for counter, count in body.counters.items():
        damage, defense = COUNTER_BONUSES.get(counter, (0, 0))
        body.damage += damage * count
        body.defense += defense * count
    for boost in body.boosts:
        body.damage += boost.damage
        body.defense += boost.defense


def _affected(animals: list[Body], source: Body, static: Static) -> list[Body]:
    if not isinstance(static.affects, str):
        return fitting(animals, static.affects, source.controller, source, static)
    body = source if static.affects == "self" else source.host
    return [body] if body is not None and body in animals else []


def _grant(animals: list[Body], statics: Statics) -> None:
    """Apply granted keywords, Yields and traits.

    It repeats until nothing is new, since one grant can qualify a body for another.
    """
    granting = [(source, s) for source, s in statics if s.keywords or s.yields or s.traits]
    for _ in granting:
        changes = [
            _grant_to(body, static)
            for source, static in granting
            for body in _affected(animals, source, static)
        ]
        if not any(changes):
            return


def _grant_to(body: Body, static: Static) -> bool:
    before = len(body.yields) + len(body.traits) + len(body.keywords)
    for name in static.yields:
        if name not in body.yields and _may_gain(body, name):
            body.yields = {**body.yields, name: 1}
    body.traits = body.traits.union(static.traits)
    if not body.card.food_only:
        body.keywords = body.keywords.union(static.keywords)
    return len(body.yields) + len(body.traits) + len(body.keywords) > before


def _may_gain(body: Body, name: str) -> bool:
    if name == PARAGON:
        return not body.card.token
    return name not in _SIZES or BABY not in body.yields


def _suppress(animals: list[Body], statics: Statics) -> None:
    # All are chosen first, so that the order in which the sources arrived does not matter.
    losses = [
        (body, static)
        for source, static in statics
        if static.loses or static.no_evasion
        for body in _affected(animals, source, static)
    ]
    for body, static in losses:
        body.keywords = body.keywords.difference(static.loses)
        body.no_evasion = body.no_evasion.union(static.no_evasion)


def _change_numbers(state: State, animals: list[Body], statics: Statics) -> None:
    for floored in (False, True):
        for source, static in statics:
            changes = static.damage or static.defense or static.corpse_value is not None
            if changes and static.floor == floored:
                _apply_numbers(state, animals, source, static)


def _apply_numbers(state: State, animals: list[Body], source: Body, static: Static) -> None:
    times = 1
    if static.per is not None:
        times = len(bodies_fitting(state, static.per, source.controller, source, static))
    for body in _affected(animals, source, static):
        if body.card.food_only:
            continue
        defense = body.defense + static.defense * times
        body.defense = max(defense, min(body.defense, 1)) if static.floor else defense
        body.damage += static.damage * times
        if static.corpse_value is not None:
            body.corpse_value = static.corpse_value
