"""Chooses the default bot's attacks, Hunts, blocks, interceptions and Swarms."""

from typing import Final

from engine.animalia.bots import draws, valuation
from engine.animalia.bots.context import BotContext
from engine.animalia.bots.fights import (
    Fighter,
    attack_outcome,
    best_block,
    blockers_of,
    can_defend,
    damage_of,
    exchange,
    has_lethal_attack,
    interception,
    ranked,
    strongest_first,
    victims,
    worth_of,
)
from engine.animalia.cards.keywords import AMBUSH, BABY, HUNT, PROWL, SWARM
from engine.animalia.cards.triggers import Attacks
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.options import DONE, END_TURN, Option
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Decision
from engine.core import lists

_GUARDS_TRIED: Final = 2
_LARGEST_AMBUSH: Final = 3
_MOST_ROUNDS: Final = 20  # of attacks by those that may go again, so that a loop ends


class AttackPlanner:
    """Plans one turn's Combat: Hunts first, then the attacks that are worth their risk."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.view: Final = ctx.view
        self.queue: list[Body] | None = None
        self.sent: list[Body] = []
        self.rounds = 0
        self.prey: Body | None = None
        self.is_lethal = False

    def choose(self, decision: Decision) -> Option:
        if self.queue is None:
            animals = self.view.animals[self.ctx.seat]
            mine = [b for b in animals if not b.exhausted and self.view.can_attack(b)]
            self.is_lethal = bool(mine) and has_lethal_attack(self.ctx)
            if not self.view.animals[self.ctx.foe]:
                self.queue = [body for body in mine if body.damage]
            elif self.is_lethal:
                self.queue = _in_order(
                    [Fighter(body, self.ctx, True) for body in mine if body.damage]
                )
            elif not mine:
                self.queue = []
            else:
                self.ctx.judge_guards()
                blockers = blockers_of(self.ctx, self.ctx.foe)
                if hunt := self._best_hunt(mine, blockers):
                    return hunt
                self.queue = self._plan(mine, blockers)
            self.queue += [body for body in mine if not body.damage and self._gains_unarmed(body)]
        while self.queue:
            body = self.queue.pop()
            is_mine = body.in_play and body.controller == self.ctx.seat
            if is_mine and self.view.can_hit(body) and not self._loses_by_drawing(body):
                self.sent.append(body)
                return Option("attack", body.piece)
        sent, self.sent = self.sent, []
        if self.rounds < _MOST_ROUNDS and any(b.in_play and self.view.can_attack(b) for b in sent):
            self.queue, self.rounds = None, self.rounds + 1
            return self.choose(decision)
        return END_TURN

    def _gains_unarmed(self, body: Body) -> bool:
        """Return whether one without Damage should attack for what that triggers."""
        ctx, abilities = self.ctx, body.card.own_triggers.get(Attacks)
        if not abilities:
            return False
        gain = lists.total(
            [valuation.effects_gain(ctx, ability.effects, body) for ability in abilities]
        )
        return gain > best_block(Fighter(body, ctx, True), blockers_of(ctx, ctx.foe), 0.0)[0]

    def _loses_by_drawing(self, body: Body, hunting: bool = False) -> bool:
        """Return whether attacking would draw the bot's Zoo empty before it won."""
        if not body.card.own_triggers:
            return False
        count = draws.on_attacking(body, hunting)
        if self.is_lethal:
            return count >= self.view.zoo_size(self.ctx.seat)
        return self.ctx.race.dies_of_drawing(count)

    def choose_prey(self, decision: Decision) -> Option:
        if self.prey is None:
            hunter, ctx = self.view.body(decision.about), self.ctx
            self._best_hunt([hunter], blockers_of(ctx, ctx.foe), floor=-WINNING)
        prey, self.prey = self.prey, None
        return Option("choose", prey.piece) if prey else decision.options[0]

    def _best_hunt(
        self, mine: list[Body], blockers: list[Fighter], floor: float = 0.0
    ) -> Option | None:
        hunters = [
            b for b in mine if HUNT in b.keywords and not self._loses_by_drawing(b, hunting=True)
        ]
        if not hunters:
            return None
        ctx, race = self.ctx, self.ctx.race
        hit = race.hit_worth(ctx.foe)
        foes = [
            Fighter(body, ctx).scored_by(ctx.seat, race)
            for body in self.view.animals[ctx.foe]
            if body.front is None
        ]
        able = [fighter.body for fighter in blockers if AMBUSH in fighter.body.keywords]
        guards = strongest_first([it for it in foes if lists.has(able, it.body)]) if able else []
        best, weakest = None, min([prey.toughness for prey in foes]) if foes else 0
        for body in hunters:
            hunter = Fighter(body, ctx, True)
            if floor >= 0 and hunter.damage < weakest and not hunter.deadly:
                continue
            instead = hit * body.damage - best_block(hunter, blockers, hit * body.damage)[0]
            hunter.scored_by(ctx.foe, race)
            allowed = None
            for prey in foes:
                gain = self._hunt_gain(hunter, prey, guards) - ctx.weights.hunters_attack * max(
                    instead, 0.0
                )
                gain -= ctx.weights.least_hunt
                if gain > floor and lists.has(
                    allowed := allowed or self.view.prey_for(body), prey.body
                ):
                    floor, best, self.prey = gain, body, prey.body
        return None if best is None else Option("hunt", best.piece)

    def _hunt_gain(self, hunter: Fighter, prey: Fighter, guards: list[Fighter]) -> float:
        if prey.toughness > hunter.damage and not hunter.deadly:
            return -1.0
        gain = -exchange(hunter, [prey])
        if not guards:
            return gain
        able = [guard for guard in guards if guard is not prey and guard.can_stop(hunter, True)]
        for group in (able[:1], able[:_LARGEST_AMBUSH]) if able else ():
            gain = min(gain, -interception(hunter, group, prey))
        return gain

    def _plan(self, mine: list[Body], blockers: list[Fighter]) -> list[Body]:
        """Return the attackers, the first one last. Cheap ones go first, to draw out blockers."""
        ctx, race = self.ctx, self.ctx.race
        able = strongest_first([Fighter(body, ctx, True) for body in mine if body.damage])
        if (most := self.view.attackers_left()) is not None:
            able = able[:most]
        if not able:
            return []
        hit, life = race.hit_worth(ctx.foe), ctx.weights.all_out * race.life(ctx.foe)
        if damage_of(able) >= life and attack_outcome(able, blockers, WINNING)[1] >= life:
            return _in_order(able)
        # The defender spends its blockers where they gain most.
        block_gains = [best_block(it, blockers, hit * it.damage)[0] for it in able]
        order = lists.ranking(block_gains)
        least = ctx.weights.least_attack
        safe = [able[n] for n in order if block_gains[n] <= max(0.0, hit * able[n].damage - least)]
        plans = [safe]
        if len(able) > len(safe):
            plans.append([able[n] for n in order])
        if threats := self._threats():
            plans += _with_guards_at_home(safe)
        if len(plans) == 1:
            return _in_order(safe)
        gains = [attack_outcome(plan, blockers, hit)[0] for plan in plans]
        if threats:
            home = [Fighter(body, ctx) for body in self.view.animals[ctx.seat] if can_defend(body)]
            for index, plan in enumerate(plans):
                gains[index] -= self._danger(plan, home, threats)
        return _in_order(plans[lists.best(gains)])

    def _danger(self, plan: list[Fighter], home: list[Fighter], threats: list[Fighter]) -> float:
        """Return what the opponent's next attack would cost after this plan."""
        race, seat = self.ctx.race, self.ctx.seat
        away = [fighter.body for fighter in plan if PROWL not in fighter.body.keywords]
        guards = [fighter for fighter in home if not lists.has(away, fighter.body)]
        loss, life = attack_outcome(threats, guards, race.hit_worth(seat))[0], race.life(seat)
        weights = self.ctx.weights
        danger = weights.counterattack * max(loss, 0.0)
        safe = life - weights.unseen_attackers - weights.luck
        if damage_of(threats) > safe:
            excess = attack_outcome(threats, guards, WINNING)[1] - safe
            danger += weights.losing_next_turn * max(
                0.0, min(excess / (0.1 + 2 * weights.luck), 1.0)
            )
        return danger

    def _threats(self) -> list[Fighter]:
        if self.view.opponent_is_passive:
            return []
        foes = self.view.animals[self.ctx.foe]
        armed = [b for b in foes if b.damage and not b.front and BABY not in b.keywords]
        return strongest_first(
            [Fighter(b, self.ctx, True) for b in armed if not b.is_banned("attack")]
        )


def _with_guards_at_home(safe: list[Fighter]) -> list[list[Fighter]]:
    """Return the plans in which the sturdiest few attackers stay back, or all do."""
    sturdy = ranked(safe, [float(it.toughness - it.damage) for it in safe])
    plans = []
    for count in range(1, min(len(safe), _GUARDS_TRIED) + 1):
        staying = sturdy[:count]
        plans.append([fighter for fighter in safe if not lists.has(staying, fighter)])
    if len(safe) > _GUARDS_TRIED:
        plans.append([])
    return plans


def _in_order(plan: list[Fighter]) -> list[Body]:
    return [fighter.body for fighter in ranked(plan, [fighter.worth for fighter in plan])]


class DefensePlanner:
    """Chooses a whole group to block or intercept, and names its members one at a time."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.group: list[Body] = []

    def choose(self, decision: Decision) -> Option:
        attack = decision.detail
        assert isinstance(attack, Attack)
        if not attack.group:
            ctx = self.ctx
            ctx.judge_guards()
            able = [Fighter(ctx.view.body(o.piece), ctx) for o in decision.options if o.piece]
            attacker = Fighter(attack.attacker, ctx, True)
            if attack.prey is None:
                group = self._blockers(attacker, able)
                if not group and not decision.allows(DONE):
                    group = best_block(attacker, able, WINNING)[1]
            else:
                group = self._interceptors(attacker, able, attack.prey)
            self.group = [fighter.body for fighter in group]
        elif any(body.is_permitted("must_block") for body in attack.group):
            self.group = []  # It may have been made to block without this plan.
        for body in self.group:
            option = Option("choose", body.piece)
            if not lists.has(attack.group, body) and decision.allows(option):
                return option
        return DONE if decision.allows(DONE) else decision.options[0]

    def _blockers(self, attacker: Fighter, able: list[Fighter]) -> list[Fighter]:
        ctx, view = self.ctx, self.ctx.view
        waiting = [b for b in view.animals[ctx.foe] if b.damage and not b.exhausted]
        waiting = [body for body in waiting if view.can_attack(body)]
        life, hit = ctx.race.life(ctx.seat), ctx.race.hit_worth(ctx.seat)
        if attacker.damage >= life:
            return best_block(attacker, able, WINNING)[1]
        if (
            attacker.damage + sum(body.damage for body in waiting)
            >= life - ctx.weights.peril_margin
        ):
            hit *= ctx.weights.peril
        stopped = max(0.0, hit * attacker.damage - ctx.weights.least_block)
        gain, group = best_block(attacker, able, stopped)
        if not group:
            return group
        larger = [Fighter(body, ctx, True) for body in waiting if body.damage > attacker.damage]
        spare = able[:]
        for later in strongest_first(larger):
            later_gain, wanted = best_block(later, spare, hit * later.damage)
            if ctx.weights.later_attack * later_gain > gain:
                spare = [fighter for fighter in spare if not lists.has(wanted, fighter)]
        if len(spare) == len(able):
            return group
        return best_block(attacker, spare, stopped)[1]

    def _interceptors(self, hunter: Fighter, able: list[Fighter], target: Body) -> list[Fighter]:
        ctx, race = self.ctx, self.ctx.race
        hunter.scored_by(ctx.seat, race)
        prey = Fighter(target, ctx).scored_by(ctx.foe, race)
        guards = strongest_first([f.scored_by(ctx.foe, race) for f in able])
        groups = [[guard] for guard in guards] + [guards[:n] for n in range(2, len(guards) + 1)]
        best = max(groups, key=lambda group: interception(hunter, group, prey), default=[])
        return best if best and interception(hunter, best, prey) > exchange(hunter, [prey]) else []


def choose_split(ctx: BotContext, decision: Decision) -> Option:
    """Choose how much of the attacker's Damage the next defender takes."""
    fight = decision.detail
    assert isinstance(fight, Fight)
    group = [Fighter(body, ctx) for body in fight.defenders[len(fight.shares) :]]
    if fight.attack.prey is not None:
        group = [fighter.scored_by(ctx.seat, ctx.race) for fighter in group]
    left = len(decision.options) - 1
    doomed = victims(Fighter(fight.attack.attacker, ctx, True), left, group)
    return decision.options[min(left, max(0, group[0].toughness)) if group[0] in doomed else 0]


class SwarmPlanner:
    """Decides each turn whether to attack as a Swarm or one by one."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.view: Final = ctx.view
        self.wanted: list[tuple[Body, list[Body]]] | None = None
        self.recruit: Body | None = None

    def next_move(self) -> Option | None:
        if self.wanted is None:
            self.wanted = self._plan()
        for front, rear in self.wanted:
            if front.front is not None:
                return Option("lead", front.piece)
            for member in front.rear:
                if member not in rear:
                    return Option("separate", member.piece)
            for member in rear:
                if member.front is not front:
                    self.recruit = member.front or member
                    return Option("stack", front.piece)
        return None

    def choose_recruit(self, decision: Decision) -> Option:
        wanted = self.recruit and self.recruit.piece
        return next((it for it in decision.options if it.piece is wanted), decision.options[0])

    def _plan(self) -> list[tuple[Body, list[Body]]]:
        """Return, for each family that has a front, that front and who should be behind it."""
        view = self.view
        animals = view.animals[self.ctx.seat]
        fronts: dict[str, Body] = {}
        for body in animals:
            if SWARM in body.keywords and not body.exhausted and view.can_lead(body):
                rival = fronts.setdefault(_family_to_join(body, animals), body)
                if _rank_as_front(body) > _rank_as_front(rival):
                    fronts[_family_to_join(body, animals)] = body
        plan = []
        for family, front in fronts.items():
            # One that deals more than it adds to a Swarm is better off alone.
            kin = [
                body
                for body in animals
                if body is not front and body.card.damage <= 1 and family in body.families
                if _family_to_join(body, animals) == family
                if not any(static.grants_families for static in body.card.statics)
                if not body.exhausted and view.can_follow(body)
            ]
            plan.append((front, kin if kin and self._is_better_together(front, kin) else []))
        return plan

    def _is_better_together(self, front: Body, kin: list[Body]) -> bool:
        ctx = self.ctx
        foes = [Fighter(body, ctx) for body in self.view.animals[ctx.foe] if can_defend(body)]
        if not foes:
            return any(body.card.damage == 0 for body in kin)
        apart = [self._alone(body) for body in (front, *kin)]
        together = self._alone(front)
        together.damage += len(kin)
        together.toughness += len(kin)
        together.worth = worth_of(apart)
        hit = ctx.race.hit_worth(ctx.foe)
        separately = max(0.0, attack_outcome(strongest_first(apart), foes, hit)[0])
        return attack_outcome([together], foes, hit)[0] + ctx.weights.swarming > separately

    def _alone(self, body: Body) -> Fighter:
        fighter = Fighter(body, self.ctx)
        fighter.damage -= len(body.rear)
        fighter.toughness -= len(body.rear)
        fighter.worth = self.ctx.profiles[body.card].worth
        return fighter


def _family_to_join(body: Body, animals: list[Body]) -> str:
    """Return the commonest of a body's families, so that no two Swarms want it."""
    if body.families is body.card.families:
        return body.card.family
    shares = {name: sum(name in it.families for it in animals) for name in sorted(body.families)}
    return max(shares, key=lambda name: shares[name], default="")


def _rank_as_front(body: Body) -> tuple[int, int, bool]:
    return len(body.keywords), body.card.damage + body.card.defense, bool(body.rear)
