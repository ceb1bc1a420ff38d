"""Combat on the bot's own turn: Hunts first, then the attacks that are worth their risk."""

from engine.animalia.bots import forced_draws
from engine.animalia.bots.fights import (
    Fighter,
    assault,
    best_block,
    can_defend,
    exchange,
    is_killed,
    strongest_first,
)
from engine.animalia.bots.finishing import has_lethal_attack
from engine.animalia.bots.mind import Mind
from engine.animalia.bots.race import WINNING
from engine.animalia.cards.keywords import AMBUSH, BABY, HUNT, PROWL
from engine.animalia.rules.decisions import END_TURN, Decision, Option
from engine.animalia.rules.eligibility import why_not_prey
from engine.animalia.rules.pieces import Body

_COUNTERATTACK = 0.5  # the weight of the opponent's next turn against this one
_GUARDS_TRIED = 2
_LARGEST_AMBUSH = 3


class Attacks:
    """One turn's Combat."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.view = mind.view
        self.queue: list[Body] | None = None
        self.prey: Body | None = None
        self.is_lethal = False

    def choose(self, decision: Decision) -> Option:
        if self.queue is None:
            mine = [b for b in self.view.animals[self.mind.seat] if self.view.can_attack(b)]
            self.is_lethal = has_lethal_attack(self.mind)
            if not self.view.animals[self.mind.foe]:
                self.queue = [body for body in mine if body.damage]
            elif self.is_lethal:
                self.queue = _in_order([Fighter(body, self.mind) for body in mine if body.damage])
            elif hunt := self._best_hunt(mine):
                return hunt
            else:
                self.queue = self._plan(mine)
        while self.queue:
            body = self.queue.pop()
            if body.in_play and self.view.can_attack(body) and not self._is_suicide(body):
                return Option("attack", body.piece)
        return END_TURN

    def _is_suicide(self, body: Body, hunting: bool = False) -> bool:
        """Its attack would draw the Zoo empty, and not end the opposing one first."""
        if not body.card.own_triggers:
            return False
        count = forced_draws.on_attacking(body, hunting)
        if self.is_lethal:
            return count >= self.view.zoo_size(self.mind.seat)
        return self.mind.race.dies_of_drawing(count)

    def choose_prey(self, decision: Decision) -> Option:
        if self.prey is None:
            self._best_hunt([self.view.body(decision.about)], floor=-WINNING)
        prey, self.prey = self.prey, None
        return Option("choose", prey.piece) if prey else decision.options[0]

    def _blockers(self) -> list[Fighter]:
        mind, view = self.mind, self.view
        foes = view.animals[mind.foe]
        return [Fighter(b, mind) for b in foes if can_defend(b) and not view.has_defended(b)]

    def _best_hunt(self, mine: list[Body], floor: float = 0.0) -> Option | None:
        hunters = [b for b in mine if HUNT in b.keywords and not self._is_suicide(b, hunting=True)]
        if not hunters:
            return None
        mind, race = self.mind, self.mind.race
        hit, blockers = race.hit_worth(mind.foe), self._blockers()
        foes = [
            Fighter(body, mind).scored_by(mind.seat, race)
            for body in self.view.animals[mind.foe]
            if body.front is None
        ]
        able = [fighter.body for fighter in blockers if AMBUSH in fighter.body.keywords]
        guards = strongest_first([fighter for fighter in foes if fighter.body in able])
        best = None
        for body in hunters:
            hunter = Fighter(body, mind)
            instead = hit * body.damage - best_block(hunter, blockers, hit * body.damage)[0]
            hunter.scored_by(mind.foe, race)
            for prey in foes:
                if why_not_prey(prey.body) is None:
                    gain = self._hunt_gain(hunter, prey, guards) - max(instead, 0.0)
                    if gain > floor:
                        floor, best, self.prey = gain, body, prey.body
        return None if best is None else Option("hunt", best.piece)

    def _hunt_gain(self, hunter: Fighter, prey: Fighter, guards: list[Fighter]) -> float:
        if prey.toughness > hunter.damage and not hunter.deadly:
            return -1.0
        gain = -exchange(hunter, [prey])
        able = [guard for guard in guards if guard is not prey and guard.can_stop(hunter)]
        for group in (able[:1], able[:_LARGEST_AMBUSH]) if able else ():
            gain = min(gain, -interception(hunter, group, prey))
        return gain

    def _plan(self, mine: list[Body]) -> list[Body]:
        """The attackers, the first one last. Cheap ones go first, to draw out the blockers."""
        mind, race = self.mind, self.mind.race
        able = strongest_first([Fighter(body, mind) for body in mine if body.damage])
        if not able:
            return []
        blockers, hit = self._blockers(), race.hit_worth(mind.foe)
        if assault(able, blockers, WINNING)[1] >= race.life(mind.foe):
            return _in_order(able)
        # The defender spends its blockers where they gain most.
        temptation = {f: best_block(f, blockers, hit * f.damage)[0] for f in able}
        able.sort(key=lambda fighter: -temptation[fighter])
        safe = [fighter for fighter in able if temptation[fighter] <= hit * fighter.damage]
        plans = [safe, *([able] if len(able) > len(safe) else [])]
        threats = self._threats()
        if not threats:
            return _in_order(max(plans, key=lambda plan: assault(plan, blockers, hit)[0]))
        sturdy = sorted(safe, key=lambda fighter: fighter.damage - fighter.toughness)
        for count in range(1, min(len(safe), _GUARDS_TRIED) + 1):
            plans.append([fighter for fighter in safe if fighter not in sturdy[:count]])
        if len(safe) > _GUARDS_TRIED:
            plans.append([])
        home = [Fighter(b, mind) for b in self.view.animals[mind.seat] if can_defend(b)]

        def value(plan: list[Fighter]) -> float:
            away = [fighter.body for fighter in plan if PROWL not in fighter.body.keywords]
            guards = [fighter for fighter in home if fighter.body not in away]
            return assault(plan, blockers, hit)[0] - self._danger(threats, guards)

        return _in_order(max(plans, key=value))

    def _threats(self) -> list[Fighter]:
        foes = self.view.animals[self.mind.foe]
        armed = [b for b in foes if b.damage and not b.front and BABY not in b.keywords]
        return (
            []
            if self.view.opponent_is_passive
            else strongest_first(
                [Fighter(body, self.mind) for body in armed if "attack" not in body.bans]
            )
        )

    def _danger(self, threats: list[Fighter], guards: list[Fighter]) -> float:
        race, seat = self.mind.race, self.mind.seat
        gain, through = assault(threats, guards, race.hit_worth(seat))
        life = race.life(seat)
        if through >= life or sum([threat.damage for threat in threats]) >= life:
            through = assault(threats, guards, WINNING)[1]
        return _COUNTERATTACK * max(gain, 0.0) + (40.0 if through >= life else 0.0)


def interception(hunter: Fighter, group: list[Fighter], prey: Fighter) -> float:
    """The defender's gain from a Hunt that this group intercepts."""
    gain = exchange(hunter, group)
    if is_killed(hunter, group):
        return gain
    finishes = is_killed(hunter, [*group, prey])
    falls = prey.toughness <= hunter.damage or hunter.deadly
    return gain + (hunter.worth if finishes else 0.0) - (prey.worth if falls else 0.0)


def _in_order(plan: list[Fighter]) -> list[Body]:
    return [fighter.body for fighter in sorted(plan, key=lambda fighter: -fighter.worth)]
