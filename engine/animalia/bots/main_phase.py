"""What to do in Main: each option is scored by what it gains, and the best is taken."""

from engine.animalia.bots.appraisal import (
    POINT_WORTH,
    SPARE_ZOO,
    card_worth,
    source_worth,
    unit_points,
    unit_worth,
)
from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import BIOMASS
from engine.animalia.rules import needs as roles
from engine.animalia.rules.activation import bill_to_use
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.matching import fits
from engine.animalia.rules.payment import plain_worth
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.purse import Bill
from engine.animalia.rules.turn import TO_COMBAT
from engine.animalia.rules.view import SeatView

_CERTAIN = 1000.0
_LAST = 0.01  # worth doing, once nothing else is


def choose_main(view: SeatView, options: list[Option]) -> Option:
    planner = _Planner(view)
    best, best_score = TO_COMBAT, 0.0
    seen = set()
    for option in options:
        if option.piece is None or option.verb not in ("play", "grow", "use"):
            continue
        key = (option.verb, option.piece.card, option.number)
        if key not in seen:
            seen.add(key)
            score = planner.score(option, option.piece)
            if score > best_score:
                best, best_score = option, score
    return best


class _Planner:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.seat = view.seat
        self.purse = view.purse()
        self.hungry = [piece.card for piece in view.hand if piece.card.needs]

    def score(self, option: Option, piece: Piece) -> float:
        card = piece.card
        if option.verb == "grow":
            return 2 * card_worth(card)
        if option.verb == "use":
            return self._score_power(self.view.body(piece), option.number or 0)
        if card.type == "resource":
            return self._score_resource(piece)
        bill = self.view.bill(self.purse, piece)
        gain = self._gain_from(card, bill) - self._loss(bill)
        if card.type == "alien" and self._aliens_in_reach():
            return _CERTAIN / 2
        if card.type == "animalia" and self._starves_a_better_card(card):
            return 0.0
        return gain

    def _loss(self, bill: Bill) -> float:
        if all(need.role == roles.RESOURCE for need in bill.needs):
            return 0.0
        loss = 0.0
        picks = self.purse.cheapest(bill, plain_worth) or []
        for need, sources in zip(bill.needs, picks, strict=True):
            if need.role == costs.SACRIFICE_RESOURCE:
                loss += len(sources) * 8 / len(self.view.resources(self.seat))
            elif need.role in roles.DONOR_ROLES:
                loss += 0.3 * sum(body.damage for body in sources if isinstance(body, Body))
            else:
                # Food is there to be eaten, so a meal counts for less than a sacrifice.
                rate = 0.6 if need.role in roles.DIET_ROLES else 1.0
                loss += rate * sum(map(source_worth, sources))
        return loss

    def _score_resource(self, piece: Piece) -> float:
        card = piece.card
        owned = self.view.resources(self.seat)
        wanted = 0.0
        for kind in sorted(card.resource_types):
            have = sum(kind in body.card.resource_types for body in owned)
            counts = [n.count for c in self.hungry for n in c.needs if n.symbols == (kind,)]
            wanted += sum(1 / (count - have) for count in counts if count > have) + 0.1 / (1 + have)
        loss = self._loss(self.view.bill(self.purse, piece))
        if loss:
            return min(_LAST, 2.5 + wanted - loss) if len(owned) > 2 else 0.0
        # One that acts on arrival, such as by readying another, does more after the rest is spent.
        if card.own_triggers and owned and not any(body.exhausted for body in owned):
            return _LAST
        return _CERTAIN + wanted + len(card.own_triggers)

    def _aliens_in_reach(self) -> bool:
        cards = [body.card for body in self.view.animals(self.seat)] + self.hungry
        paragons = sum(costs.PARAGON in card.yields for card in cards)
        return paragons >= len(self.view.aliens(self.seat))

    def _starves_a_better_card(self, card: Card) -> bool:
        """Whether it eats the food of a far better card that is nearly fed."""
        diet = {need.symbols for need in card.needs if need.role == roles.DIET_TOTAL}
        for other in self.hungry:
            for need in other.needs:
                if need.symbols in diet and card_worth(other) > 2 * card_worth(card):
                    have = sum(b.yields.get(need.symbols[0], 0) for b in self.purse.player.animals)
                    if len(other.needs) == 1 and need.count - 3 <= have <= need.count:
                        return True
        return False

    def _gain_from(self, card: Card, bill: Bill) -> float:
        if card.type == "animalia":
            return card_worth(card) + self._food_value(card)
        gain = sum(self._effect_gain(effect, bill) for effect in card.effects)
        if card.type == "environment":
            active = self.view.environment
            if active is not None and active.controller == self.seat:
                return 0.0
            return self._static_gain(bill.subject) + 0.5 * bool(card.watchers)
        if card.attachment is not None or card.sponsor is not None:
            return gain + 1.0
        return gain + (1.0 + max(0.0, self._static_gain(bill.subject)) if card.lasting else 0.0)

    def _food_value(self, card: Card) -> float:
        """How far the card goes towards feeding the best card in hand that could eat it."""
        best = 0.0
        for eater in self.hungry:
            for need in eater.needs:
                if need.role in roles.DIET_ROLES and all(s in card.yields for s in need.symbols):
                    units = card.yields[need.symbols[0]] if need.role == roles.DIET_TOTAL else 1
                    best = max(best, 0.4 * card_worth(eater) * min(1.0, units / need.count))
        return best

    def _static_gain(self, source: Body) -> float:
        gain = 0.0
        for static in source.card.statics:
            if isinstance(static.affects, Filter):
                change = static.damage + 0.4 * static.defense + 0.3 * len(static.keywords)
                change -= len(static.cannot)
                for body in self._fitting(static.affects, source):
                    gain += change if body.controller == self.seat else -change
        return gain

    def _fitting(self, filter: Filter, source: Body) -> list[Body]:
        animals = self.view.animals(0) + self.view.animals(1)
        return [b for b in animals if b.front is None and fits(filter, b, self.seat, source)]

    def _score_power(self, body: Body, number: int) -> float:
        power = body.card.powers[number - 1]
        bill = bill_to_use(body, power)
        gain = sum(self._effect_gain(effect, bill) for effect in power.ability.effects)
        if gain <= 0:
            return 0.0
        if power.sacrifices_source:
            gain -= 8 / max(1, len(self.view.resources(self.seat))) + source_worth(body)
        if power.exhausts_source and self.view.can_attack(body):
            gain -= 0.4 * body.damage
        gain -= self._loss(bill)
        # Resources go to cards first, unless the ability is what lets a card be paid for.
        spends_resources = body.card.type == "resource" and gain < _CERTAIN / 2
        if gain > 0 and spends_resources:
            return self._unlocked_worth(power.ability.effects, bill) or _LAST * (1 + gain)
        return gain

    def _unlocked_worth(self, effects: tuple[fx.Effect, ...], bill: Bill) -> float:
        """The worth of a card in hand that repeating this ability would pay for this turn."""
        library = self.view.library
        made = [library.card(s) for e in effects if isinstance(e, fx.Create) for s in e.tokens]
        food = [token for token in made if BIOMASS in token.keywords]
        if not food or len(bill.needs) != 1:
            return 0.0
        each_use = bill.needs[0]
        best = 0.0
        for card in self.hungry:
            own = sum(need.count for need in card.needs if need.symbols == each_use.symbols)
            uses = (len(self.purse.supply(each_use)) - own) // each_use.count
            lacking = [need for need in card.needs if not self.purse.may_afford((need,))]
            if len(lacking) == 1 and lacking[0].role == roles.DIET_TOTAL:
                need = lacking[0]
                more = uses * sum(token.yields.get(need.symbols[0], 0) for token in food)
                if sum(self.purse.supply(need).values()) + more >= need.count:
                    best = max(best, 0.8 * card_worth(card))
        return best

    def _effect_gain(self, effect: fx.Effect, bill: Bill) -> float:
        view, seat = self.view, self.seat
        if isinstance(effect, fx.Win):
            return 10 * _CERTAIN
        if isinstance(effect, fx.Trophy):
            wins = effect.value >= view.points_to_win(seat)
            return 10 * _CERTAIN if wins else POINT_WORTH * effect.value
        if isinstance(effect, fx.Draw):
            return effect.count * (1.0 if view.zoo_size(seat) - effect.count > SPARE_ZOO else -9.0)
        if isinstance(effect, fx.Search):
            return 2.0 if view.zoo_size(seat) > SPARE_ZOO else 0.0
        if isinstance(effect, fx.Create):
            tokens = map(view.library.card, effect.tokens)
            return effect.count * sum(card_worth(t) + self._food_value(t) for t in tokens)
        if isinstance(effect, fx.Recover):
            return min(effect.count, len(view.discard(seat)) + 1) * 1.5
        if isinstance(effect, fx.Ravage):
            return 0.5 * effect.count
        if isinstance(effect, fx.Targeted):
            return self._targeted_gain(effect, bill)
        return 0.1 if isinstance(effect, fx.Reorder | fx.Peek | fx.Swap) else 0.0

    def _targeted_gain(self, effect: fx.Targeted, bill: Bill) -> float:
        if isinstance(effect, fx.Copy):
            return 0.5 if effect.food_only else effect.count * 0.8 * self._loss(bill)
        if not isinstance(effect.target, Selection):
            return 0.5 if isinstance(effect, fx.AddCounters | fx.Boost) else 0.0
        if isinstance(effect, fx.Discard) and effect.target.filter.card_type == "environment":
            active = self.view.environment
            return 1.0 if active is not None and active.controller != self.seat else -1.0
        if not isinstance(effect, fx.Kill | fx.Destroy | fx.Sacrifice | fx.Discard):
            return 0.0 if isinstance(effect, fx.Attach) else 0.3
        victims = self._fitting(effect.target.filter, bill.subject)
        gains = sorted((self._removal_gain(effect, body) for body in victims), reverse=True)
        return sum(gains if effect.target.all else gains[: effect.target.count])

    def _removal_gain(self, effect: fx.Targeted, body: Body) -> float:
        if body.controller == self.seat:
            return -unit_worth(body)
        points = unit_points(body) if isinstance(effect, fx.Kill) else 0
        if isinstance(effect, fx.Kill) and effect.max_value is not None:
            points = min(points, effect.max_value * len(body.unit()))
        return unit_worth(body) + POINT_WORTH * points
