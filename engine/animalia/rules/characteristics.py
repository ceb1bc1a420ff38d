"""Derives each Animalia's current values from its card, its counters and the static abilities.

The order is: lost abilities, shelter from Environments, grants, suppression, granted abilities,
bonuses, floored penalties, then the same for the abilities that read those numbers, and last what
it can and cannot do.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from engine.animalia.cards.abilities import Ability, Bestow
from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.keywords import BABY, BIOMASS, counter_bonus
from engine.animalia.cards.statics import Affecting, Static
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.library import SHELTERS
from engine.animalia.rules.matching import cards_fitting, fitting, holds, number
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State
from engine.core import lists

Statics = list[tuple[EffectContext, Static]]
Applied = list[tuple[EffectContext, Static, list[Body]]]

_CHECKS_A_STEP: Final = 200
_SIZES: Final = ("Small", "Giant", "Large", "Huge")


def refresh(state: State) -> None:
    """Recompute the current values of the Animalia that may have changed."""
    if state.stale or state.volatile:
        animals = state.players[0].animals + state.players[1].animals
    elif state.touched:
        touched = state.touched if len(state.touched) == 1 else list(dict.fromkeys(state.touched))
        animals = [body for body in touched if body.in_play]
    else:
        return
    state.stale = False
    state.touched.clear()
    _derive(state, animals)


def is_still_volatile(state: State) -> bool:
    """Return whether anything in play can still depend on the whole position."""
    return len(state.lingering) > 0 or any(
        body.card.volatile or len(body.boosts) > 0 or body.card is not body.piece.card
        for body in state.bodies.values()
    )


def _derive(state: State, animals: list[Body]) -> None:
    for body in animals:
        body.reset_to_printed()
        if body.rear or body.counters or body.boosts:
            _add_own_bonuses(body, state.turn)
    if state.volatile:
        _reset_abilities(state, animals)
    statics = _statics(state, animals)
    if state.volatile and _blank(state, animals, statics):
        statics = _statics(state, animals)
    if statics:
        # A crowd in which each affects all is slow, so it uses up the turn's steps sooner.
        state.steps_this_turn += len(statics) * len(animals) // _CHECKS_A_STEP
    if state.volatile:
        _shelter(state, animals, statics)
        statics = _apply_all(state, animals, statics)
    elif statics:
        _grant(state, animals, statics)
        _suppress(state, animals, statics)
        if applied := _applied(state, animals, statics):
            _change_numbers(state, applied)
    for body in animals:
        if body.damage < 0:
            body.damage = 0
    for ctx, static in statics:
        if static.cannot or static.can:
            for body in affected(state, animals, ctx, static):
                body.bans = _with(body.bans, static.cannot)
                body.permits = _with(body.permits, static.can)


def _statics(state: State, animals: list[Body]) -> Statics:
    return [
        (viewpoint(source, static), static)
        for source in state.ongoing
        if source.front is None
        for static in source.card.statics
        if not _affects_itself(static) or lists.has(animals, source)
    ]


def _affects_itself(static: Static) -> bool:
    affects = static.affects
    return isinstance(affects, str) and affects == "self"


def _shelter(state: State, animals: list[Body], statics: Statics) -> None:
    """Mark those that Environments cannot affect, which must be known before any is applied."""
    for ctx, static in statics:
        if static.cannot and (shelters := SHELTERS.intersection(static.cannot)):
            for body in affected(state, animals, ctx, static):
                body.bans = body.bans | shelters


def is_sheltered(body: Body, source: Body) -> bool:
    """Return whether the source is an Environment that cannot affect this body."""
    return source.card.type == "environment" and body.is_banned("be_affected_by_environments")


def keeps_its_numbers(body: Body, source: Body) -> bool:
    """Return whether the source is an Environment that cannot lower this body's numbers."""
    return body.is_banned("be_weakened_by_environments") and source.card.type == "environment"


def _apply_all(state: State, animals: list[Body], statics: Statics) -> Statics:
    """Apply static abilities that can change abilities or read numbers. Return those in force."""
    early = [pair for pair in statics if not _is_late(pair)]
    _grant(state, animals, early)
    _suppress(state, animals, early)
    if _bestow(state, animals):
        statics = _statics(state, animals)
    late = [pair for pair in statics if _is_late(pair)]
    _change_numbers(
        state, _applied(state, animals, [pair for pair in statics if not _is_late(pair)])
    )
    if late:
        # All are chosen first, so that none sees what another does.
        applied = _applied(state, animals, late, only_numbers=False)
        _change_numbers(state, applied)
        for ctx, static, bodies in applied:
            for body in bodies:
                _grant_to(state, body, static, ctx)
                _take_from(body, static)
        _suppress(state, animals, early)
    if feeding := [pair for pair in statics if pair[1].extra_yields]:
        for body in animals:
            _add_units(state, body, feeding)
    return statics


def _is_late(pair: tuple[EffectContext, Static]) -> bool:
    late = pair[0].source.card.late_statics
    return len(late) > 0 and pair[1] in late


def _add_own_bonuses(body: Body, turn: int) -> None:
    if body.card.food_only:
        return
    body.damage += len(body.rear)
    body.defense += len(body.rear)
    for counter, count in body.counters.items():
        damage, defense = counter_bonus(counter)
        body.damage += damage * count
        body.defense += defense * count
    for boost in body.boosts:
        if boost.first_turn <= turn:
            body.damage += boost.damage
            body.defense += boost.defense


def affected(state: State, cards: list[Body], ctx: EffectContext, ability: Affecting) -> list[Body]:
    """Return which of these Animalia a lasting ability applies to now."""
    condition, affects = ability.condition, ability.affects
    if condition is not None and not holds(state, condition, ctx):
        return []
    if not isinstance(affects, str):
        if state.volatile and ctx.source is state.environment:
            cards = [body for body in cards if not is_sheltered(body, ctx.source)]
        return fitting(state, cards, affects, ctx)
    body = ctx.source if affects == "self" else ctx.source.host
    return [body] if body is not None and lists.has(cards, body) else []


def _reset_abilities(state: State, animals: list[Body]) -> None:
    """Give each card its printed and its timed abilities."""
    is_changed = len(state.lingering) > 0
    state.lingering = [body for body in state.lingering if body.boosts]
    for body in animals + state.lingering:
        if body.boosts or body.card is not body.piece.card:
            own = body.piece.card.own_abilities
            is_changed |= _set_abilities(body, (*own, *_timed_abilities(body, state.turn)))
    if is_changed:
        _index(state)


def _blank(state: State, animals: list[Body], statics: Statics) -> bool:
    """Apply the abilities that take all abilities or keywords away. Return whether any do."""
    blanking = [pair for pair in statics if pair[1].blank]
    for _, static, bodies in _applied(state, animals, blanking, only_numbers=False):
        for body in bodies:
            body.keywords = body.keywords & {BABY, BIOMASS}
            if static.blank == "abilities":
                _set_abilities(body, tuple(_timed_abilities(body, state.turn)))
    if blanking:
        _index(state)
    return len(blanking) > 0


def _timed_abilities(body: Body, turn: int) -> Iterator[Ability]:
    return (it.ability for it in body.boosts if it.ability and it.first_turn <= turn)


def _set_abilities(body: Body, abilities: tuple[Ability, ...]) -> bool:
    """Return whether they are others than it had."""
    had = body.card
    if not had.food_only:
        body.card = body.piece.card.with_abilities(abilities, body.keywords)
    return body.card is not had


def _bestow(state: State, animals: list[Body]) -> bool:
    """Add the abilities that other cards give, and follow the keywords that stand for one.

    Return whether any card's abilities changed.
    """
    gifts: dict[Body, list[Ability]] = {}
    for source in state.ongoing:
        for rule in source.card.rules:
            if isinstance(rule, Bestow) and source.front is None:
                for body in affected(state, animals, viewpoint(source, rule), rule):
                    gifts.setdefault(body, []).append(rule.ability)
    is_changed = False
    for body in animals:
        if (
            body.keywords is not body.card.keywords
            or body.card is not body.piece.card
            or body in gifts
        ):
            is_changed |= _set_abilities(body, (*body.card.own_abilities, *gifts.get(body, ())))
    if is_changed:
        _index(state)
    return is_changed


def _index(state: State) -> None:
    """List again the cards that act on others, now that their abilities may have changed."""
    bodies = (*state.bodies.values(), *state.lingering)
    state.ongoing = [body for body in bodies if body.card.ongoing]
    state.statics = sum(len(body.card.statics) for body in state.ongoing)
    state.counting_statics = sum(len(body.card.counted) for body in state.ongoing)


def _grant(state: State, animals: list[Body], statics: Statics) -> None:
    """Apply granted keywords, Yields, traits and families.

    It repeats until nothing is new, since one grant can qualify a body for another.
    """
    granting = [pair for pair in statics if pair[1].grants]
    for _ in granting:
        is_changed = False
        for ctx, static in granting:
            for body in affected(state, animals, ctx, static):
                is_changed |= _grant_to(state, body, static, ctx)
        if not is_changed:
            return


def _grant_to(state: State, body: Body, static: Static, ctx: EffectContext) -> bool:
    before = _properties(body)
    if static.grants_families:
        chosen = ctx.name_of("family") if static.chosen_family else None
        body.families = body.families.union(static.families, [chosen] if chosen else [])
    for name in static.yields:
        if name not in body.yields and _may_gain(body, name):
            body.yields = {**body.yields, name: 1}
    body.traits = _with(body.traits, static.traits)
    if not body.card.food_only:
        body.keywords = _with(body.keywords, static.keywords)
        models = static.keywords_of
        for model in [] if models is None else cards_fitting(state, models, ctx):
            body.keywords = body.keywords | (model.piece.card.keywords - {BABY, BIOMASS})
    return _properties(body) > before


def _with(words: frozenset[str], more: tuple[str, ...]) -> frozenset[str]:
    """Return the same set if it gains nothing, which lets the bots use what they know of it."""
    return words if all(word in words for word in more) else _union(words, more)


@lru_cache(maxsize=1024)
def _union(words: frozenset[str], more: tuple[str, ...]) -> frozenset[str]:
    return words.union(more)


def _properties(body: Body) -> int:
    return len(body.yields) + len(body.traits) + len(body.keywords) + len(body.families)


def _may_gain(body: Body, name: str) -> bool:
    if name == PARAGON:
        return not body.card.token
    return name not in _SIZES or BABY not in body.yields


def _add_units(state: State, body: Body, statics: Statics) -> None:
    for ctx, static in statics:
        if affected(state, [body], ctx, static):
            for name in static.extra_yields:
                if _may_gain(body, name):
                    body.yields = {**body.yields, name: body.yields.get(name, 0) + 1}


def _suppress(state: State, animals: list[Body], statics: Statics) -> None:
    # All are chosen first, so that the order in which the sources arrived does not matter.
    losses = [
        (body, static)
        for ctx, static in statics
        if static.takes_away
        for body in affected(state, animals, ctx, static)
    ]
    for body, static in losses:
        _take_from(body, static)


def _take_from(body: Body, static: Static) -> None:
    if any(word in body.keywords for word in static.loses):
        body.keywords = body.keywords.difference(static.loses)
    body.no_evasion = _with(body.no_evasion, static.no_evasion)
    if static.loses_yields:
        body.yields = {
            name: n for name, n in body.yields.items() if name not in static.loses_yields
        }


def _applied(
    state: State, animals: list[Body], statics: Statics, only_numbers: bool = True
) -> Applied:
    return [
        (ctx, static, bodies)
        for ctx, static in statics
        if not only_numbers or static.changes_numbers
        if (bodies := affected(state, animals, ctx, static))
    ]


def _change_numbers(state: State, applied: Applied) -> None:
    """Apply the changes to numbers. Every amount is worked out before any is applied."""
    changes = [(s, ctx.source, _amounts(state, ctx, s), bodies) for ctx, s, bodies in applied]
    if bases := [it for it in applied if _sets_base(it[1])]:
        _set_bases(state, bases)
    if len(changes) > 1:
        changes.sort(key=_order_of_change)
    for static, source, (damage, defense, value), bodies in changes:
        for body in bodies:
            if body.card.food_only:
                continue
            if body.bans and keeps_its_numbers(body, source):
                _add(body, static, max(damage, 0), max(defense, 0), value)
            else:
                _add(body, static, damage, defense, value)


def _sets_base(static: Static) -> bool:
    return static.base_damage is not None or static.base_defense is not None


def _order_of_change(change: tuple[Static, Body, tuple[int, int, int], list[Body]]) -> int:
    return 2 * change[0].swapped + change[0].floor


def _set_bases(state: State, applied: Applied) -> None:
    """Replace printed numbers. Where several abilities do, the last to arrive wins."""
    bases = {
        (body, stat): number(state, base, ctx)
        for ctx, static, bodies in applied
        for stat, base in (("damage", static.base_damage), ("defense", static.base_defense))
        if base is not None
        for body in bodies
        if not body.card.food_only
    }
    for (body, stat), base in bases.items():
        setattr(body, stat, getattr(body, stat) + base - getattr(body.card, stat))


def _amounts(state: State, ctx: EffectContext, static: Static) -> tuple[int, int, int]:
    """Return the changes to Damage, Defense and Corpse Value."""
    times = 1 if static.per is None else len(cards_fitting(state, static.per, ctx))
    return (
        times * number(state, static.damage, ctx),
        times * number(state, static.defense, ctx),
        number(state, static.value_change, ctx),
    )


def _add(body: Body, static: Static, damage: int, defense: int, value: int) -> None:
    defense += body.defense
    body.defense = max(defense, min(body.defense, 1)) if static.floor else defense
    body.damage += damage
    if static.swapped:
        body.damage, body.defense = body.defense, body.damage
    if static.corpse_value is not None:
        body.corpse_value = static.corpse_value
    body.corpse_value = max(0, body.corpse_value + value)
