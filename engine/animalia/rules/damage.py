"""Deals damage: to an Animalia, to a Zoowalker, and both ways in a fight."""

from collections.abc import Iterator

from engine.animalia.cards import triggers
from engine.animalia.cards.statics import DamageChange
from engine.animalia.rules import lasting, zones
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.deaths import is_lethal, unit_deaths
from engine.animalia.rules.matching import fits
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Death, State
from engine.animalia.rules.triggering import announce, announce_for
from engine.core import lists


def after_changes(
    state: State, dealer: Body, victim: Body | None, amount: int, way: str, is_real: bool = True
) -> int:
    """Return how much damage gets through. `way` is fights, effects or hits, which have no victim.

    The dealer's changes come first, then the victim's, and last what is prevented for this turn.
    Unless it `is_real`, nothing is used up.
    """
    if state.kinds.damage_change:
        amount = changed_by(state, dealer, victim, amount, way, dealt=True, is_real=is_real)
        if victim is not None:
            amount = changed_by(state, victim, dealer, amount, way, dealt=False, is_real=is_real)
    if victim is not None and victim.shield:
        stopped = min(amount, victim.shield)
        victim.shield -= stopped if is_real else 0
        amount -= stopped
    elif victim is None and (player := state.players[1 - dealer.controller]).shield:
        stopped = min(amount, player.shield)
        player.shield -= stopped if is_real else 0
        amount -= stopped
    return amount


def _changes(
    state: State, body: Body, other: Body | None, way: str, dealt: bool
) -> Iterator[tuple[EffectContext, DamageChange]]:
    is_hunt = way == "fights" and state.attack is not None and state.attack.prey is not None
    for ctx, change in lasting.affecting(state, DamageChange, body):
        is_meant = change.only in (None, way) or (is_hunt and change.only == "hunts")
        if change.dealt != dealt or not is_meant:
            continue
        if change.redirected and (ctx.source is body or is_lethal(ctx.source)):
            continue
        if not change.other or (other and fits(state, change.other, other, ctx)):
            yield ctx, change


def _taker(state: State, dealer: Body, victim: Body, amount: int, way: str) -> Body:
    """Return the Animalia that takes a blow: the victim, or the first that it is redirected to."""
    for ctx, change in _changes(state, victim, dealer, way, dealt=False):
        key = (victim.piece, ctx.seat, change)
        if change.redirected and not (change.once_per_turn and key in state.used):
            state.used.add(key)
            state.note("passes_damage", victim.controller, victim.piece, other=ctx.source.piece)
            announce(state, triggers.Prevents, ctx.source, victim, amount=amount)
            return ctx.source
    return victim


def changed_by(
    state: State, body: Body, other: Body | None, amount: int, way: str, dealt: bool, is_real: bool
) -> int:
    """Apply the changes to the damage that one body has `dealt`, or else to what it takes."""
    for ctx, change in _changes(state, body, other, way, dealt):
        key, before = (body.piece, ctx.seat, change), amount
        if not amount or (change.redirected and is_real):
            continue
        if change.spread:
            spent = state.absorbed.get(key, 0)
            stopped = min(amount, -(change.change or 0) - spent)
            state.absorbed.update({key: spent + stopped} if is_real else {})
            amount -= stopped
        elif not (change.once_per_turn and key in state.used):
            amount = change.applied_to(amount)
            state.used.update([key] if is_real and change.once_per_turn else [])
        if is_real and amount < before and not dealt:
            announce(state, triggers.Prevents, ctx.source, body, amount=before - amount)
    return amount


def wound(state: State, dealer: Body, victim: Body, amount: int, way: str) -> int:
    """Mark damage on an Animalia, and return how much got through."""
    if amount and state.kinds.damage_change:
        victim = _taker(state, dealer, victim, amount, way)
    dealt = after_changes(state, dealer, victim, amount, way)
    victim.wounds += dealt
    state.follow_wounds(victim)
    if dealt < amount:
        state.note("prevents", victim.controller, victim.piece, amount - dealt)
    state.note("wounds", dealer.controller, dealer.piece, dealt, victim.piece)
    if dealt:
        state.history.append((f"damaged {victim.piece.id}", dealer))
        if dealer.is_permitted("kill_by_any_damage"):
            victim.wounds = max(victim.wounds, victim.defense)
        facts = ["in_fight"] * (way == "fights")
        announce(state, triggers.DealsDamage, dealer, victim, amount=dealt, facts=facts)
        announce(state, triggers.Damaged, victim, dealer, amount=dealt, facts=facts)
    return dealt


def hit(state: State, attacker: Body, amount: int) -> None:
    """Deal an attacker's damage to the opposing Zoowalker, which Ravages and captures."""
    seat, defender = attacker.controller, state.players[1 - attacker.controller]
    shield, amount = defender.shield, after_changes(state, attacker, None, amount, "hits")
    if defender.shield < shield:
        state.note("prevents_hit", defender.seat, number=shield - defender.shield)
    is_blocked = state.attack is not None and bool(state.attack.group)
    state.note("overflows" if is_blocked else "hits", seat, attacker.piece, amount)
    pieces = zones.ravage(state, 1 - seat, amount, capturing=True)
    if amount:
        state.history.append(("hit", attacker))
        announce(state, triggers.Hits, attacker, amount=amount)
    if pieces:
        announce_for(state, triggers.Ravages, seat, amount=len(pieces))
    if state.kinds.has(triggers.Captures) or triggers.Captures in attacker.card.own_triggers:
        for piece in pieces:
            if piece.card.is_animal:
                announce(state, triggers.Captures, attacker, Body(piece, 1 - seat))


def clash(state: State, fighter: Body, shares: dict[Body, int], via: str | None) -> list[Death]:
    """Have one unit trade blows with those that it shares its Damage among. Return who is to die.

    Those that strike first do so together, and what they kill deals no damage.
    """
    if state.absorbed:
        state.absorbed = {key: n for key, n in state.absorbed.items() if not key[2].per_fight}
    blows = []
    state.history.append(("fought", fighter))
    for foe, share in shares.items():
        blows += [(fighter, foe, share), (foe, fighter, foe.damage)]
        state.history.append((f"fought {fighter.piece.id}", foe))
        state.history.append((f"fought {foe.piece.id}", fighter))
        state.history.append(("fought", foe))
    early = [blow for blow in blows if "strike_first" in blow[0].permits]
    struck = [blow[0] for blow in early if wound(state, blow[0], blow[1], blow[2], "fights")]
    late = [blow for blow in blows if blow not in early and not (early and is_lethal(blow[0]))]
    struck += [blow[0] for blow in late if wound(state, blow[0], blow[1], blow[2], "fights")]
    deaths = []
    for foe in shares:
        if is_lethal(foe):
            deaths += unit_deaths(foe, via, in_fight=True, killers=(fighter,))
    if is_lethal(fighter):
        killers = tuple(foe for foe in shares if foe in struck)
        deaths += unit_deaths(fighter, via, in_fight=True, killers=killers)
    for death in deaths:
        death.foes = tuple(shares) if lists.has(fighter.unit(), death.body) else (fighter,)
    return deaths
