"""Whether to attack as a Swarm or one by one, decided afresh each turn."""

from engine.animalia.bots.fights import Fighter, assault, can_defend, strongest_first
from engine.animalia.bots.mind import Mind
from engine.animalia.cards.keywords import SWARM
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.pieces import Body


class Swarming:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.view = mind.view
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
        return Option("choose", self.recruit.piece) if self.recruit else decision.options[0]

    def _plan(self) -> list[tuple[Body, list[Body]]]:
        """For each family with a front: that front, and who should be behind it."""
        view = self.view
        animals = view.animals[self.mind.seat]
        fronts: dict[str, Body] = {}
        for body in animals:
            if SWARM in body.keywords and not body.exhausted and view.can_lead(body):
                rival = fronts.setdefault(body.card.family, body)
                if _leadership(body) > _leadership(rival):
                    fronts[body.card.family] = body
        plan = []
        for family, front in fronts.items():
            # One that deals more than it adds to a Swarm is better off alone.
            kin = [
                body
                for body in animals
                if body.card.family == family and body is not front and body.card.damage <= 1
                if not body.exhausted and view.can_follow(body)
            ]
            plan.append((front, kin if kin and self._is_better_together(front, kin) else []))
        return plan

    def _is_better_together(self, front: Body, kin: list[Body]) -> bool:
        mind = self.mind
        foes = [Fighter(body, mind) for body in self.view.animals[mind.foe] if can_defend(body)]
        if not foes:
            return any(body.card.damage == 0 for body in kin)
        apart = [self._alone(body) for body in (front, *kin)]
        together = self._alone(front)
        together.damage += len(kin)
        together.toughness += len(kin)
        together.worth = sum(fighter.worth for fighter in apart)
        hit = mind.race.hit_worth(mind.foe)
        separately = max(0.0, assault(strongest_first(apart), foes, hit)[0])
        return assault([together], foes, hit)[0] > separately

    def _alone(self, body: Body) -> Fighter:
        fighter = Fighter(body, self.mind)
        fighter.damage -= len(body.rear)
        fighter.toughness -= len(body.rear)
        fighter.worth = self.mind.profiles[body.card].worth
        return fighter


def _leadership(body: Body) -> tuple[int, int, bool]:
    return len(body.keywords), body.card.damage + body.card.defense, bool(body.rear)
