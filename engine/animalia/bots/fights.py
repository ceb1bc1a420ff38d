"""Sizing up fights: who could block whom, and what each side would gain."""

from engine.animalia.bots.appraisal import EVASIONS, unit_points
from engine.animalia.bots.mind import Mind
from engine.animalia.bots.race import Race
from engine.animalia.cards.effects import Kill
from engine.animalia.cards.keywords import EVASION_ANSWERS
from engine.animalia.cards.triggers import AttackEnds
from engine.animalia.rules.pieces import NOTHING, Body

_LARGEST_GANG = 4
_FOOD_SHARE = 0.8


class Fighter:
    """A unit as combat sees it. `deadly` kills whatever it fights."""

    __slots__ = ("body", "damage", "deadly", "evasion", "toughness", "worth")

    def __init__(self, body: Body, mind: Mind) -> None:
        self.body = body
        self.damage = body.damage
        self.toughness = body.defense - body.wounds
        self.worth = mind.profiles.unit_worth(body)
        if mind.goal is not None and body.controller == mind.seat:
            self.worth += _FOOD_SHARE * mind.food_worth(body.yields)
        self.evasion = NOTHING
        if not EVASIONS.isdisjoint(body.keywords):
            self.evasion = (EVASIONS & body.keywords) - body.no_evasion
        after = body.card.own_triggers.get(AttackEnds, ())
        self.deadly = bool(after) and any(isinstance(a.effects[0], Kill) for a in after)

    def can_stop(self, attacker: "Fighter") -> bool:
        body = self.body
        for keyword in attacker.evasion:
            if keyword not in body.keywords and EVASION_ANSWERS[keyword] not in body.yields:
                return False
        return True

    def scored_by(self, scorer: int, race: Race) -> "Fighter":
        """In a Hunt, a death also scores for the other side."""
        self.worth += race.score_worth(scorer, unit_points(self.body))
        return self


def can_defend(body: Body) -> bool:
    return not (body.exhausted or body.front or body.card.food_only or "defend" in body.bans)


def victims(attacker: Fighter, damage: int, group: list[Fighter]) -> list[Fighter]:
    if attacker.deadly:
        return group
    dead = []
    for fighter in sorted(group, key=lambda fighter: -fighter.worth / max(1, fighter.toughness)):
        if fighter.toughness <= damage:
            dead.append(fighter)
            damage -= fighter.toughness
    return dead


def is_killed(attacker: Fighter, group: list[Fighter]) -> bool:
    return sum([f.damage for f in group]) >= attacker.toughness or any(f.deadly for f in group)


def exchange(attacker: Fighter, group: list[Fighter]) -> float:
    """The defender's gain in bodies from one fight."""
    lost = sum([fighter.worth for fighter in victims(attacker, attacker.damage, group)])
    return (attacker.worth if is_killed(attacker, group) else 0.0) - lost


def best_block(
    attacker: Fighter, blockers: list[Fighter], stopped: float
) -> tuple[float, list[Fighter]]:
    """The defender's best group and its gain, where stopping the hit is worth `stopped`."""
    best_gain, best, kills = 0.0, None, False
    able = [f for f in blockers if f.can_stop(attacker)] if attacker.evasion else blockers
    damage = 9999 if attacker.deadly else attacker.damage
    total = 0
    for fighter in able:
        total += fighter.damage
        # Of equal blocks, take the one that leaves the better blocker free.
        gain = stopped - (fighter.worth if fighter.toughness <= damage else 0.01 * fighter.worth)
        is_lethal = fighter.damage >= attacker.toughness or fighter.deadly
        if is_lethal:
            gain += attacker.worth
        if gain > best_gain:
            best_gain, best, kills = gain, fighter, is_lethal
    group = [] if best is None else [best]
    if not kills and total >= attacker.toughness and len(able) > 1:
        gang = _gang(attacker, able)
        if gang and (gain := stopped + exchange(attacker, gang)) > best_gain:
            return gain, gang
    return best_gain, group


def _gang(attacker: Fighter, able: list[Fighter]) -> list[Fighter]:
    gang, missing = [], attacker.toughness
    for fighter in sorted(able, key=lambda fighter: -fighter.damage)[:_LARGEST_GANG]:
        gang.append(fighter)
        missing -= fighter.damage
        if missing <= 0:
            return gang
    return []


def assault(attackers: list[Fighter], blockers: list[Fighter], hit: float) -> tuple[float, int]:
    """The attacker's gain if all attack and are well blocked, and the Damage that gets through."""
    free, gain, through = blockers[:], 0.0, 0
    for attacker in attackers:
        stopped = hit * attacker.damage
        blocked, group = best_block(attacker, free, stopped) if free else (0.0, [])
        gain += stopped - blocked
        through += 0 if group else attacker.damage
        for fighter in group:
            free.remove(fighter)
    return gain, through


def strongest_first(fighters: list[Fighter]) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: -fighter.damage)
