"""Deals damage: to an Animalia, to a Zoowalker, and both ways in a fight."""

from engine.animalia.cards import triggers
from engine.animalia.cards.statics import DamageChange
from engine.animalia.rules import lasting, zones
from engine.animalia.rules.deaths import is_lethal, unit_deaths
from engine.animalia.rules.matching import fits
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Death, State
from engine.animalia.rules.triggering import announce, announce_for


def after_changes(
    state: State, dealer: Body, victim: Body | None, amount: int, way: str, is_real: bool = True
) -> int:
    """Return how much damage gets through. `way` is fights, effects or hits, which have no victim.

    The dealer's changes come first, then the victim's, and last what is prevented for this turn.
    Unless it `is_real`, nothing is used up.
    """
    if DamageChange in state.terms:
        amount = changed_by(state, dealer, victim, amount, way, dealt=True, is_real=is_real)
        if victim is not None:
            amount = changed_by(state, victim, dealer, amount, way, dealt=False, is_real=is_real)
    if victim is not None and victim.shield:
        stopped = min(amount, victim.shield)
        victim.shield -= stopped if is_real else 0
        amount -= stopped
    return amount


def changed_by(
    state: State, body: Body, other: Body | None, amount: int, way: str, dealt: bool, is_real: bool
) -> int:
    """Apply the changes to the damage that one body has `dealt`, or else to what it takes."""
    for ctx, change in lasting.affecting(state, DamageChange, body):
        key = (body.piece, ctx.seat, change)
        if not amount or change.dealt != dealt or change.only not in (None, way):
            continue
        if change.other and not (other and fits(state, change.other, other, ctx)):
            continue
        if change.spread:
            spent = state.absorbed.get(key, 0)
            stopped = min(amount, -(change.change or 0) - spent)
            state.absorbed.update({key: spent + stopped} if is_real else {})
            amount -= stopped
        elif not (change.once_per_turn and key in state.used):
            amount = change.applied_to(amount)
            state.used.update([key] if is_real and change.once_per_turn else [])
    return amount


def wound(state: State, dealer: Body, victim: Body, amount: int, way: str) -> int:
    """Mark damage on an Animalia, and return how much got through."""
    dealt = after_changes(state, dealer, victim, amount, way)
    victim.wounds += dealt
    state.follow_wounds(victim)
    if dealt < amount:
        state.note("prevents", victim.controller, victim.piece, amount - dealt)
    state.note("wounds", dealer.controller, dealer.piece, dealt, victim.piece)
    if dealt:
        state.history.append((f"damaged {victim.piece.id}", dealer))
        if "kill_by_any_damage" in dealer.permits:
            victim.wounds = max(victim.wounds, victim.defense)
        facts = ["in_fight"] * (way == "fights")
        announce(state, triggers.DealsDamage, dealer, victim, amount=dealt, facts=facts)
        announce(state, triggers.Damaged, victim, dealer, amount=dealt, facts=facts)
    return dealt


def hit(state: State, attacker: Body, amount: int) -> None:
    """Deal an attacker's damage to the opposing Zoowalker, which Ravages and captures."""
    seat, amount = attacker.controller, after_changes(state, attacker, None, amount, "hits")
    is_blocked = state.attack is not None and bool(state.attack.group)
    state.note("overflows" if is_blocked else "hits", seat, attacker.piece, amount)
    pieces = zones.ravage(state, 1 - seat, amount, capturing=True)
    if amount:
        state.history.append(("hit", attacker))
        announce(state, triggers.Hits, attacker, amount=amount)
    if pieces:
        announce_for(state, triggers.Ravages, seat, amount=len(pieces))
    if triggers.Captures in state.terms or triggers.Captures in attacker.card.own_triggers:
        for piece in pieces:
            if piece.card.type == "animalia":
                announce(state, triggers.Captures, attacker, Body(piece, 1 - seat))


def clash(state: State, fighter: Body, shares: dict[Body, int], via: str | None) -> list[Death]:
    """Have one unit trade blows with those that it shares its Damage among. Return who is to die.

    Those that strike first do so together, and what they kill deals no damage.
    """
    if state.absorbed:
        state.absorbed = {key: n for key, n in state.absorbed.items() if not key[2].per_fight}
    blows = []
    for foe, share in shares.items():
        blows += [(fighter, foe, share), (foe, fighter, foe.damage)]
        state.history += [(f"fought {a.piece.id}", b) for a, b in ((fighter, foe), (foe, fighter))]
    state.history += [("fought", body) for body in (fighter, *shares)]
    early = [blow for blow in blows if "strike_first" in blow[0].permits]
    struck = [blow[0] for blow in early if wound(state, *blow, "fights")]
    late = [blow for blow in blows if blow not in early and not (early and is_lethal(blow[0]))]
    struck += [blow[0] for blow in late if wound(state, *blow, "fights")]
    deaths = []
    for foe in shares:
        if is_lethal(foe):
            deaths += unit_deaths(foe, via, in_fight=True, killers=(fighter,))
    if is_lethal(fighter):
        killers = tuple(foe for foe in shares if foe in struck)
        deaths += unit_deaths(fighter, via, in_fight=True, killers=killers)
    for death in deaths:
        death.foes = tuple(shares) if death.body in fighter.unit() else (fighter,)
    return deaths
