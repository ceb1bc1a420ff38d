"""Estimates fights: who could block whom, and what each side would gain."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.bots.context import BotContext, Race, answer_bits, evasion_bits
from engine.animalia.cards import triggers
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.statics import BANS
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.pieces import NOTHING, Body, unit_points
from engine.core import lists

# A body, and a copy of it as an effect would leave it.
Supposed = tuple[Body, Body]

_LARGEST_GROUP: Final = 4
_HUGE_BLOW: Final = 999
_DEFENSE_BANS: Final = frozenset(
    ban for ban in BANS if any(word in ban for word in ("defend", "block", "intercept"))
)


@mypyc_attr(acyclic=True)
class Fighter:
    """The numbers of a unit that matter in a fight. A `deadly` one kills whatever it fights.

    A `plain` one has no ability that limits who fights it or changes how the fight goes.
    `evasion` and `answers` have a bit for each kind of evasion.
    """

    def __init__(
        self, body: Body, ctx: BotContext, attacking: bool = False, supposed: Supposed | None = None
    ) -> None:
        view = self.view = ctx.view
        card = body.card
        profile = ctx.profiles[card]
        self.worth = ctx.profiles.unit_worth(body)
        if body.controller != ctx.seat:
            self.worth = self.worth * ctx.weights.opposing_fighter + ctx.opposing_guard
        else:
            self.worth = self.worth * ctx.weights.own_fighter + ctx.own_guard
            if ctx.goal is not None:
                self.worth += ctx.weights.food_in_fights * ctx.food_worth(body.yields)
        now = self.body = supposed[1] if supposed and supposed[0] is body else body
        self.damage = now.damage
        self.toughness = now.defense - now.wounds + now.shield
        self.deadly = profile.is_deadly
        self.evasion, self.answers = profile.evasion, profile.answers
        if now.keywords is not card.keywords or now.yields is not card.yields:
            self.evasion = evasion_bits(now.keywords)
            self.answers = answer_bits(now.keywords, now.yields)
        if now.no_evasion is not NOTHING:
            self.evasion &= ~evasion_bits(now.no_evasion)
        is_banned = now.bans is not NOTHING and not _DEFENSE_BANS.isdisjoint(now.bans)
        has_permits = now.permits is not NOTHING and len(now.permits) > 0
        self.plain = not (has_permits or view.has_limits or is_banned)
        if profile.combat_boosts:
            self._expect_boosts(body, profile.combat_boosts, attacking)
        if view.has_damage_changes:
            self._expect_damage_changes(body)
        if has_permits and self.damage > 0:
            self.deadly |= now.is_permitted("kill_by_any_damage")

    def _expect_boosts(
        self, body: Body, boosts: list[tuple[type, int, int]], attacking: bool
    ) -> None:
        """Add what its own triggers will give it before it fights."""
        coming: list[type] = [triggers.Fights, triggers.Blocked] if attacking else [triggers.Fights]
        attack = self.view.attack
        if attack is not None and (body is attack.attacker or body in attack.facing):
            coming = [] if attack.facing else coming
        elif attacking:
            coming.append(triggers.Attacks)
        for event, damage, defense in boosts:
            if event in coming:
                self.damage = max(0, self.damage + damage)
                self.toughness += defense

    def _expect_damage_changes(self, body: Body) -> None:
        view, foe = self.view, None
        if (attack := view.attack) is not None:
            foes = attack.foes_of(body) if body is attack.attacker else [attack.attacker]
            foe = foes[0] if foes else None
        self.damage = view.fight_damage(body, foe, self.damage, dealt=True)
        self.toughness += _HUGE_BLOW - view.fight_damage(body, foe, _HUGE_BLOW, dealt=False)

    @property
    def strikes_first(self) -> bool:
        return self.body.is_permitted("strike_first")

    def can_stop(self, attacker: "Fighter", intercepting: bool = False) -> bool:
        if self.plain and attacker.plain:
            return attacker.evasion & ~self.answers == 0
        return self.view.can_oppose(self.body, attacker.body, intercepting)

    def scored_by(self, scorer: int, race: Race) -> "Fighter":
        """Add the points that its death in a Hunt would score to its worth, and return it."""
        self.worth += race.score_worth(scorer, unit_points(self.body))
        return self


def can_defend(body: Body) -> bool:
    is_spent = body.exhausted and not body.is_permitted("defend_exhausted")
    return not (
        is_spent or body.front is not None or body.card.food_only or body.is_banned("defend")
    )


def blockers_of(ctx: BotContext, seat: int, supposed: Supposed | None = None) -> list[Fighter]:
    view = ctx.view
    return [
        Fighter(body, ctx, False, supposed)
        for body in view.animals[seat]
        if can_defend(body) and not view.has_defended(body)
    ]


def victims(attacker: Fighter, damage: int, group: list[Fighter]) -> list[Fighter]:
    """Return the defenders that the attacker would choose to kill with this much Damage."""
    if attacker.deadly:
        return group
    dead = []
    for fighter in ranked(group, [it.worth / max(1, it.toughness) for it in group]):
        if fighter.toughness <= damage:
            dead.append(fighter)
            damage -= fighter.toughness
    return dead


def is_killed(attacker: Fighter, group: list[Fighter]) -> bool:
    if not attacker.plain and attacker.strikes_first:
        fallen = victims(attacker, attacker.damage, group)
        group = [fighter for fighter in group if fighter.strikes_first or fighter not in fallen]
    return damage_of(group) >= attacker.toughness or any(it.deadly for it in group)


def exchange(attacker: Fighter, group: list[Fighter]) -> float:
    """Return the defender's gain from one fight: the worth it kills, less the worth it loses."""
    if len(group) == 1 and attacker.plain and (foe := group[0]).plain:
        kills = foe.damage >= attacker.toughness or foe.deadly
        dies = attacker.damage >= foe.toughness or attacker.deadly
        return (attacker.worth if kills else 0.0) - (foe.worth if dies else 0.0)
    if not attacker.strikes_first:
        early = [fighter for fighter in group if fighter.strikes_first]
        if early and is_killed(attacker, early):
            return attacker.worth
    lost = worth_of(victims(attacker, attacker.damage, group))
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
    if not blockers:
        return 0.0, []
    if not attacker.plain:
        return _best_unusual_block(attacker, blockers, stopped)
    able, evasion = blockers, attacker.evasion
    if evasion:
        able = [it for it in blockers if evasion & ~it.answers == 0 or not it.plain]
    best_gain, best, kills = 0.0, None, False
    damage = _HUGE_BLOW if attacker.deadly else attacker.damage
    total = 0
    for fighter in able:
        if not fighter.plain:
            return _best_unusual_block(attacker, able, stopped)
        total += fighter.damage
        # Of equal blocks, take the one that leaves the better blocker free.
        gain = stopped - (fighter.worth if fighter.toughness <= damage else 0.01 * fighter.worth)
        is_lethal = fighter.damage >= attacker.toughness or fighter.deadly
        if is_lethal:
            gain += attacker.worth
        if gain > best_gain:
            best_gain, best, kills = gain, fighter, is_lethal
    if not kills and total >= attacker.toughness and len(able) > 1:
        killers = _killing_group(attacker, able)
        if killers and (gain := stopped + exchange(attacker, killers)) > best_gain:
            return gain, killers
    return best_gain, [] if best is None else [best]


def _best_unusual_block(
    attacker: Fighter, blockers: list[Fighter], stopped: float
) -> tuple[float, list[Fighter]]:
    """Try whole groups, as a fighter that is not plain needs."""
    bans, able = attacker.body.bans, [it for it in blockers if it.can_stop(attacker)]
    groups = [[fighter] for fighter in able]
    if "be_blocked_by_one" in bans:
        cheapest = sorted(able, key=lambda it: it.worth * (it.toughness <= attacker.damage))
        groups = [cheapest[:2]] if len(able) > 1 else []
    may_gang = "be_blocked_by_several" not in bans

    def gain(group: list[Fighter]) -> float:
        share = 1 - _overflow(attacker, group) / max(1, attacker.damage)
        is_spared = len(group) == 1 and not victims(attacker, attacker.damage, group)
        return share * stopped + exchange(attacker, group) - 0.01 * is_spared * group[0].worth

    best = max([it for it in groups if may_gang or len(it) == 1], key=gain, default=[])
    most, best = (gain(best), best) if best and gain(best) > 0 else (0.0, [])
    killers = _killing_group(attacker, able) if may_gang and not is_killed(attacker, best) else []
    if len(killers) > 1 and gain(killers) > most:
        return gain(killers), killers
    return most, best


def _overflow(attacker: Fighter, group: list[Fighter]) -> int:
    if not attacker.body.is_permitted("overflow"):
        return 0
    return max(0, attacker.damage - sum(fighter.toughness for fighter in group))


def _killing_group(attacker: Fighter, able: list[Fighter]) -> list[Fighter]:
    killers, missing = [], attacker.toughness
    for fighter in strongest_first(able)[:_LARGEST_GROUP]:
        killers.append(fighter)
        missing -= fighter.damage
        if missing <= 0:
            return killers
    return []


def attack_outcome(
    attackers: list[Fighter], blockers: list[Fighter], hit: float
) -> tuple[float, int]:
    """Return the gain from attacking with all against good blocks, and the unblocked Damage."""
    free, gain, through = blockers.copy(), 0.0, 0
    for attacker in attackers:
        stopped = hit * attacker.damage
        blocked, group = best_block(attacker, free, stopped) if free else (0.0, [])
        gain += stopped - blocked
        through += 0 if group else attacker.damage
        for fighter in group:
            lists.remove(free, fighter)
    return gain, through


def attack_gain(
    ctx: BotContext, prey: Body | None = None, supposed: Supposed | None = None
) -> float:
    """Return this seat's gain from the next blow of the attack under way, or one against `prey`."""
    attack = ctx.view.attack
    if attack is None or attack.is_ended or not attack.attacker.in_play:
        return 0.0
    foes = [body for body in ([prey] if prey else attack.foes_of(attack.attacker)) if body.in_play]
    attacker = Fighter(attack.attacker, ctx, True, supposed)
    group = [Fighter(body, ctx, False, supposed) for body in foes]
    defender = 1 - attack.attacker.controller
    if attack.prey is not None:
        for fighter in (attacker, *group):
            fighter.scored_by(1 - fighter.body.controller, ctx.race)
    gain = exchange(attacker, group) if group else 0.0
    if attack.prey is None and attack.group:
        gain -= _hit_cost(ctx, defender, _overflow(attacker, group))
    elif attack.prey is None:
        gain = -(stopped := _hit_cost(ctx, defender, attacker.damage))
        if not attack.is_answered:
            gain += best_block(attacker, blockers_of(ctx, defender, supposed), stopped)[0]
    return gain if defender == ctx.seat else -gain


def _hit_cost(ctx: BotContext, victim: int, damage: int) -> float:
    return WINNING if damage >= ctx.view.zoo_size(victim) else ctx.race.hit_worth(victim) * damage


def combat_gain(ctx: BotContext, supposed: Supposed | None = None) -> float:
    """Return what this seat can gain from the direct attacks that it has left this turn."""
    view, hit = ctx.view, ctx.race.hit_worth(ctx.foe)
    mine = [Fighter(b, ctx, True, supposed) for b in view.animals[ctx.seat] if view.can_hit(b)]
    able, blockers = strongest_first(mine), blockers_of(ctx, ctx.foe, supposed)
    if attack_outcome(able, blockers, WINNING)[1] >= view.zoo_size(ctx.foe):
        return WINNING
    safe = [it for it in able if best_block(it, blockers, hit * it.damage)[0] <= hit * it.damage]
    return max(attack_outcome(plan, blockers, hit)[0] for plan in (safe, able))


def ranked(fighters: list[Fighter], scores: list[float]) -> list[Fighter]:
    """Return the fighters by their scores, the highest first."""
    return [fighters[index] for index in lists.ranking(scores)]


def strongest_first(fighters: list[Fighter]) -> list[Fighter]:
    return ranked(fighters, [float(fighter.damage) for fighter in fighters])


def damage_of(fighters: list[Fighter]) -> int:
    return sum(fighter.damage for fighter in fighters)


def worth_of(fighters: list[Fighter]) -> float:
    worth = 0.0
    for fighter in fighters:
        worth += fighter.worth
    return worth


def coming_damage(ctx: BotContext) -> float:
    """Estimate how many cards the opponent's next attacks will Ravage."""
    if ctx.view.opponent_is_passive:
        return 0.0
    answers = [ctx.profiles[body.card].answers for body in ctx.view.animals[ctx.seat]]
    damage = 0.5
    for body in ctx.view.animals[ctx.foe]:
        if body.front is None and BABY not in body.keywords:
            evasion = ctx.profiles[body.card].evasion
            is_blockable = any(evasion & ~it == 0 for it in answers)
            share = ctx.weights.blockable_hits if is_blockable else ctx.weights.coming_hits
            damage += share * body.damage
    return damage


def has_lethal_attack(ctx: BotContext) -> bool:
    """Return whether the Damage that no choice of blocks can stop would empty the opposing Zoo."""
    view = ctx.view
    mine, zoo = view.animals[ctx.seat], view.zoo_size(ctx.foe)
    if sum(body.damage for body in mine) < zoo:
        return False
    able = [body for body in mine if body.damage and view.can_hit(body)]
    if sum(body.damage for body in able) < zoo:
        return False
    blockers = blockers_of(ctx, ctx.foe)
    through, blocked = 0, 0
    for attacker in strongest_first([Fighter(body, ctx, True) for body in able]):
        if blocked < len(blockers) and any(blocker.can_stop(attacker) for blocker in blockers):
            blocked += 1
        else:
            through += attacker.damage
    return through >= zoo
