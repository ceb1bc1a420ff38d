"""Attacks, Hunts, blocks and damage splits."""

from engine.animalia.bots.appraisal import POINT_WORTH, toughness, unit_points, unit_worth
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.decisions import DONE, END_TURN, Decision, Option
from engine.animalia.rules.eligibility import why_not_prey
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.view import SeatView

_HIT_WORTH = 1.5  # a point of unblocked Damage: a card of the Zoo, and often some score


def choose_attack(view: SeatView, decision: Decision) -> Option:
    best, best_gain = END_TURN, 0.0
    for option in decision.options:
        if option.piece is None:
            continue
        body = view.body(option.piece)
        if option.verb == "hunt":
            prey = [foe for foe in view.animals(1 - view.seat) if why_not_prey(foe) is None]
            gain = max(_hunt_gain(view, body, foe) for foe in prey)
        else:
            gain = _attack_gain(view, body)
        if gain > best_gain:
            best, best_gain = option, gain
    return best


def choose_prey(view: SeatView, decision: Decision) -> Option:
    hunter = view.body(decision.about)
    return max(decision.options, key=lambda o: _hunt_gain(view, hunter, view.body(o.piece)))


def _attack_gain(view: SeatView, attacker: Body) -> float:
    hit = _HIT_WORTH * attacker.damage
    group = _best_group(attacker, view.defenders(attacker), hit, scored=False)
    return _fight_gain(attacker, group, scored=False) + 0.01 * hit if group else hit


def _hunt_gain(view: SeatView, hunter: Body, prey: Body) -> float:
    guards = view.defenders(hunter, prey)
    gain = _fight_gain(hunter, [prey], scored=True)
    if sum(guard.damage for guard in guards) >= toughness(hunter):
        return min(gain, _fight_gain(hunter, guards, scored=True))
    return gain


def _stake(unit: Body, scored: bool) -> float:
    return unit_worth(unit) + (POINT_WORTH * unit_points(unit) if scored else 0.0)


def _victims(damage: int, group: list[Body], scored: bool) -> list[Body]:
    victims = []
    for body in sorted(group, key=lambda body: -_stake(body, scored) / max(1, toughness(body))):
        if toughness(body) <= damage:
            victims.append(body)
            damage -= toughness(body)
    return victims


def _fight_gain(attacker: Body, group: list[Body], scored: bool) -> float:
    """The attacker's gain from one fight."""
    gain = sum(_stake(body, scored) for body in _victims(attacker.damage, group, scored))
    dies = sum(body.damage for body in group) >= toughness(attacker)
    return gain - _stake(attacker, scored) if dies else gain


def _best_group(attacker: Body, able: list[Body], unopposed: float, scored: bool) -> list[Body]:
    """The defenders that leave the attacker least, if that is less than it gets unopposed."""
    strongest = sorted(able, key=lambda body: -body.damage)[:4]
    groups = [[body] for body in able] + [strongest[:n] for n in range(2, len(strongest) + 1)]
    best: list[Body] = []
    for group in groups:
        gain = _fight_gain(attacker, group, scored)
        dies = sum(body.damage for body in group) >= toughness(attacker)
        if scored and not dies:
            gain += unopposed  # a hunter that lives goes on to its prey
        if gain < unopposed:
            best, unopposed = group, gain
    return best


def choose_defender(view: SeatView, decision: Decision) -> Option:
    attack = decision.detail
    assert isinstance(attack, Attack)
    attacker, prey = attack.attacker, attack.prey
    if prey is None:
        desperate = attacker.damage >= view.zoo_size(view.seat) - 2
        desperate |= attacker.damage >= view.points_to_win(attacker.controller)
        unopposed = attacker.damage * _HIT_WORTH * (10 if desperate else 1)
    else:
        unopposed = _fight_gain(attacker, [prey], scored=True)
    group = _best_group(attacker, view.defenders(attacker, prey), unopposed, prey is not None)
    waiting = [body for body in group if body not in attack.group]
    return Option("choose", waiting[0].piece) if waiting else DONE


def choose_split(view: SeatView, decision: Decision) -> Option:
    fight = decision.detail
    assert isinstance(fight, Fight)
    left = len(decision.options) - 1
    remaining = fight.defenders[len(fight.shares) :]
    victims = _victims(left, remaining, scored=fight.attack.prey is not None)
    return decision.options[toughness(remaining[0]) if remaining[0] in victims else 0]
