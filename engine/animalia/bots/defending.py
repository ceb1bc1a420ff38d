"""Blocks and interceptions, and sharing out Damage among a group."""

from engine.animalia.bots.attacking import interception
from engine.animalia.bots.fights import Fighter, best_block, exchange, strongest_first, victims
from engine.animalia.bots.mind import Mind
from engine.animalia.bots.race import WINNING
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.decisions import DONE, Decision, Option
from engine.animalia.rules.pieces import Body

_LATER_ATTACK = 0.7  # it may never be declared


class Defense:
    """Chooses a whole group, and then names its members as the engine asks for them."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.group: list[Body] = []

    def choose(self, decision: Decision) -> Option:
        attack = decision.detail
        assert isinstance(attack, Attack)
        if not attack.group:
            mind = self.mind
            able = [Fighter(mind.view.body(o.piece), mind) for o in decision.options[:-1]]
            attacker = Fighter(attack.attacker, mind)
            if attack.prey is None:
                group = self._blockers(attacker, able)
            else:
                group = self._interceptors(attacker, able, attack.prey)
            self.group = [fighter.body for fighter in group]
        waiting = [body for body in self.group if body not in attack.group]
        return Option("choose", waiting[0].piece) if waiting else DONE

    def _blockers(self, attacker: Fighter, able: list[Fighter]) -> list[Fighter]:
        mind, view = self.mind, self.mind.view
        waiting = [b for b in view.animals[mind.foe] if b.damage and view.can_attack(b)]
        life, hit = mind.race.life(mind.seat), mind.race.hit_worth(mind.seat)
        if attacker.damage >= life:
            return best_block(attacker, able, WINNING)[1]
        if attacker.damage + sum([body.damage for body in waiting]) >= life:
            hit *= 3
        gain, group = best_block(attacker, able, hit * attacker.damage)
        if not group:
            return group
        larger = [Fighter(body, mind) for body in waiting if body.damage > attacker.damage]
        spare = able[:]
        for later in strongest_first(larger):
            later_gain, wanted = best_block(later, spare, hit * later.damage)
            if _LATER_ATTACK * later_gain > gain:
                spare = [fighter for fighter in spare if fighter not in wanted]
        if len(spare) == len(able):
            return group
        return best_block(attacker, spare, hit * attacker.damage)[1]

    def _interceptors(self, hunter: Fighter, able: list[Fighter], target: Body) -> list[Fighter]:
        mind, race = self.mind, self.mind.race
        hunter.scored_by(mind.seat, race)
        prey = Fighter(target, mind).scored_by(mind.foe, race)
        guards = strongest_first([f.scored_by(mind.foe, race) for f in able])
        groups = [[guard] for guard in guards] + [guards[:n] for n in range(2, len(guards) + 1)]
        best = max(groups, key=lambda group: interception(hunter, group, prey), default=[])
        return best if best and interception(hunter, best, prey) > exchange(hunter, [prey]) else []


def choose_split(mind: Mind, decision: Decision) -> Option:
    fight = decision.detail
    assert isinstance(fight, Fight)
    group = [Fighter(body, mind) for body in fight.defenders[len(fight.shares) :]]
    if fight.attack.prey is not None:
        group = [fighter.scored_by(mind.seat, mind.race) for fighter in group]
    left = len(decision.options) - 1
    doomed = victims(Fighter(fight.attack.attacker, mind), left, group)
    return decision.options[min(left, max(0, group[0].toughness)) if group[0] in doomed else 0]
