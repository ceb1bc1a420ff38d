"""Estimates fights: who could block whom, and what each side would gain."""

from engine.animalia.bots.context import BotContext, Race, unit_points
from engine.animalia.cards.effects import Kill
from engine.animalia.cards.triggers import AttackEnds
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.pieces import Body

_LARGEST_GROUP = 4
_FOOD_SHARE = 0.8


class Fighter:
    """The numbers of a unit that matter in a fight. A `deadly` one kills whatever it fights."""

    __slots__ = ("body", "damage", "deadly", "strikes_first", "toughness", "view", "worth")

    def __init__(self, body: Body, ctx: BotContext) -> None:
        self.body = body
        self.damage = body.damage
        self.toughness = body.defense - body.wounds + body.shield
        self.view = ctx.view
        self.strikes_first = "strike_first" in body.permits
        self.worth = ctx.profiles.unit_worth(body)
        if ctx.goal is not None and body.controller == ctx.seat:
            self.worth += _FOOD_SHARE * ctx.food_worth(body.yields)
        after = body.card.own_triggers.get(AttackEnds, ())
        self.deadly = bool(after) and any(isinstance(a.effects[0], Kill) for a in after)
        self.deadly |= "kill_by_any_damage" in body.permits and body.damage > 0

    def can_stop(self, attacker: "Fighter", intercepting: bool = False) -> bool:
        return self.view.can_oppose(self.body, attacker.body, intercepting)

    def scored_by(self, scorer: int, race: Race) -> "Fighter":
        """Add the points that its death in a Hunt would score to its worth, and return it."""
        self.worth += race.score_worth(scorer, unit_points(self.body))
        return self


def can_defend(body: Body) -> bool:
    is_spent = body.exhausted and "defend_exhausted" not in body.permits
    return not (is_spent or body.front or body.card.food_only or "defend" in body.bans)


def opposing_blockers(ctx: BotContext) -> list[Fighter]:
    view = ctx.view
    foes = view.animals[ctx.foe]
    return [Fighter(b, ctx) for b in foes if can_defend(b) and not view.has_defended(b)]


def victims(attacker: Fighter, damage: int, group: list[Fighter]) -> list[Fighter]:
    """Return the defenders that the attacker would choose to kill with this much Damage."""
    if attacker.deadly:
        return group
    dead = []
    for fighter in sorted(group, key=lambda fighter: -fighter.worth / max(1, fighter.toughness)):
        if fighter.toughness <= damage:
            dead.append(fighter)
            damage -= fighter.toughness
    return dead


def is_killed(attacker: Fighter, group: list[Fighter]) -> bool:
    if attacker.strikes_first:
        fallen = victims(attacker, attacker.damage, group)
        group = [fighter for fighter in group if fighter.strikes_first or fighter not in fallen]
    return sum([f.damage for f in group]) >= attacker.toughness or any(f.deadly for f in group)


def exchange(attacker: Fighter, group: list[Fighter]) -> float:
    """Return the defender's gain from one fight: the worth it kills, less the worth it loses."""
    if not attacker.strikes_first and is_killed(attacker, [f for f in group if f.strikes_first]):
        return attacker.worth
    lost = sum([fighter.worth for fighter in victims(attacker, attacker.damage, group)])
    return (attacker.worth if is_killed(attacker, group) else 0.0) - lost


def interception(hunter: Fighter, group: list[Fighter], prey: Fighter) -> float:
    """Return the defender's gain from a Hunt that this group intercepts."""
    gain = exchange(hunter, group)
    if is_killed(hunter, group):
        return gain
    finishes = is_killed(hunter, [*group, prey])
    falls = prey.toughness <= hunter.damage or hunter.deadly
    return gain + (hunter.worth if finishes else 0.0) - (prey.worth if falls else 0.0)


def best_block(
    attacker: Fighter, blockers: list[Fighter], stopped: float
) -> tuple[float, list[Fighter]]:
    """Return the defender's best gain and its group, where stopping the hit is worth `stopped`."""
    best_gain, best, kills = 0.0, None, False
    able = [fighter for fighter in blockers if fighter.can_stop(attacker)]
    damage = 9999 if attacker.deadly else attacker.damage
    total = 0
    for fighter in able:
        total += fighter.damage
        # Of equal blocks, take the one that leaves the better blocker free.
        gain = stopped - (fighter.worth if fighter.toughness <= damage else 0.01 * fighter.worth)
        is_lethal = fighter.damage >= attacker.toughness or fighter.deadly
        if is_lethal:
            gain += attacker.worth
        if fighter.strikes_first != attacker.strikes_first:
            gain, is_lethal = (
                stopped + exchange(attacker, [fighter]),
                is_killed(attacker, [fighter]),
            )
        if gain > best_gain and "be_blocked_by_one" not in attacker.body.bans:
            best_gain, best, kills = gain, fighter, is_lethal
    group = [] if best is None else [best]
    may_gang = len(able) > 1 and "be_blocked_by_several" not in attacker.body.bans
    if not kills and total >= attacker.toughness and may_gang:
        killers = _killing_group(attacker, able)
        if killers and (gain := stopped + exchange(attacker, killers)) > best_gain:
            return gain, killers
    return best_gain, group


def _killing_group(attacker: Fighter, able: list[Fighter]) -> list[Fighter]:
    killers, missing = [], attacker.toughness
    for fighter in sorted(able, key=lambda fighter: -fighter.damage)[:_LARGEST_GROUP]:
        killers.append(fighter)
        missing -= fighter.damage
        if missing <= 0:
            return killers
    return []


def attack_outcome(
    attackers: list[Fighter], blockers: list[Fighter], hit: float
) -> tuple[float, int]:
    """Return the gain from attacking with all against good blocks, and the unblocked Damage."""
    free, gain, through = blockers[:], 0.0, 0
    for attacker in attackers:
        stopped = hit * attacker.damage
        blocked, group = best_block(attacker, free, stopped) if free else (0.0, [])
        gain += stopped - blocked
        through += 0 if group else attacker.damage
        for fighter in group:
            free.remove(fighter)
    return gain, through


def attack_gain(
    ctx: BotContext, prey: Body | None = None, changed: tuple[Body, int, int] | None = None
) -> float:
    """Return this seat's gain from the next blow of the attack under way.

    `prey` replaces the Hunt's target, and `changed` is a body with more Damage and Defense.
    """
    attack = ctx.view.attack
    if attack is None or attack.is_ended or not attack.attacker.in_play:
        return 0.0
    foes = [body for body in ([prey] if prey else attack.foes_of(attack.attacker)) if body.in_play]
    attacker, *group = fighters = [Fighter(body, ctx) for body in (attack.attacker, *foes)]
    for fighter in fighters:
        if attack.prey is not None:
            fighter.scored_by(1 - fighter.body.controller, ctx.race)
        if changed is not None and changed[0] is fighter.body:
            fighter.damage = max(0, fighter.damage + changed[1])
            fighter.toughness += changed[2]
    defender = 1 - attack.attacker.controller
    gain = exchange(attacker, group) if group else 0.0
    if attack.prey is None and not attack.group:
        is_last = attacker.damage >= ctx.view.zoo_size(defender)
        gain = -WINNING if is_last else -ctx.race.hit_worth(defender) * attacker.damage
    return gain if defender == ctx.seat else -gain


def strongest_first(fighters: list[Fighter]) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: -fighter.damage)


def has_lethal_attack(ctx: BotContext) -> bool:
    """Return whether the Damage that no choice of blocks can stop would empty the opposing Zoo."""
    view = ctx.view
    mine, zoo = view.animals[ctx.seat], view.zoo_size(ctx.foe)
    if sum([body.damage for body in mine]) < zoo:
        return False
    blockers = opposing_blockers(ctx)
    through, blocked = 0, 0
    for attacker in strongest_first([Fighter(b, ctx) for b in mine if view.can_hit(b)]):
        if blocked < len(blockers) and any(blocker.can_stop(attacker) for blocker in blockers):
            blocked += 1
        else:
            through += attacker.damage
    return through >= zoo
