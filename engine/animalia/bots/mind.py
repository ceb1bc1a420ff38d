"""What every part of the default bot works from."""

from engine.animalia.bots.appraisal import Appraisals, Profile
from engine.animalia.bots.race import Race
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.view import SeatView


class Mind:
    """`goal` is the card in hand that food is being gathered and kept for."""

    def __init__(self, view: SeatView, appraisals: Appraisals) -> None:
        self.view = view
        self.seat = view.seat
        self.foe = 1 - view.seat
        self.profiles = appraisals
        self.race = Race(view)
        self.goal: Profile | None = None
        self.goal_pull = 0.0

    def choose_goal(self) -> None:
        """The best eater in hand, counting less the further it is from being fed."""
        animals = self.view.animals[self.seat]
        self.goal, self.goal_pull = None, 0.0
        for piece in self.view.hand:
            profile = self.profiles[piece.card]
            if not profile.diet or profile is self.goal or profile.worth <= self.goal_pull:
                continue
            fed = min(1.0, sum([profile.helping(body.yields) for body in animals]))
            pull = profile.worth / (1 + 0.25 * (1 - fed) * profile.price)
            if pull > self.goal_pull:
                self.goal, self.goal_pull = profile, pull

    def food_worth(self, yields: dict[str, int]) -> float:
        """What a body with these Yields adds by being food for the goal."""
        return 0.0 if self.goal is None else 0.6 * self.goal_pull * self.goal.helping(yields)

    def wish_for(self, card: Card) -> float:
        """How glad this seat would be to have the card in hand."""
        view, profile = self.view, self.profiles[card]
        owned = len(view.resources[self.seat])
        coming = sum(piece.card.type == "resource" for piece in view.hand)
        if card.type == "resource":
            return (9.0 if owned + coming < 7 else 2.0) / (1 + 2 * coming) - 2 * len(card.needs)
        animals = view.animals[self.seat]
        fed = min(1.0, sum(profile.helping(body.yields) for body in animals))
        distance: float = max(0, profile.slots - owned - min(coming, 1))
        distance += 2 * (1 - fed) * (profile.price - profile.slots)
        eaters = [self.profiles[piece.card] for piece in view.hand]
        as_food = max([0.6 * e.worth * e.helping(card.yields) for e in eaters if e.diet], default=0)
        stuck_twins = eaters.count(profile) if distance else 0
        return (profile.worth + as_food) / (1 + 0.7 * distance) / (1 + stuck_twins)

    def resource_demand(self, card: Card) -> float:
        """How much the hand is waiting for this Resource's types."""
        owned = self.view.resources[self.seat]
        have = dict.fromkeys(card.resource_types, 0)
        for body in owned:
            for kind in body.card.resource_types:
                if kind in have:
                    have[kind] += 1
        demand: float = sum(sorted(0.3 / (1 + count) for count in have.values()))
        for piece in self.view.hand:
            for need in piece.card.needs:
                if need.role == roles.RESOURCE and need.count > have.get(need.symbols[0], 999):
                    profile = self.profiles[piece.card]
                    turns_away = max(need.count - have[need.symbols[0]], profile.slots - len(owned))
                    demand += profile.worth / (1 + profile.slots) / turns_away**2
        return demand
