"""When to use activated abilities."""

from engine.animalia.bots import valuation
from engine.animalia.bots.larder import DONOR_SHARE, RESOURCE_WORTH, Larder
from engine.animalia.bots.mind import Mind
from engine.animalia.cards import effects as fx
from engine.animalia.rules.activation import bill_to_use
from engine.animalia.rules.compiled import Card, Power
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Body

# Repeating these in one turn gains nothing.
_ONCE_IS_ENOUGH = (fx.Reorder, fx.Peek, fx.Attach, fx.Swap, fx.Ready)
_MOST_USES = 12
_MOST_WINNING_USES = 100
_CROWD = 24  # Animalia on one side, past which one more token adds nothing


class PowerUse:
    """One turn's use of abilities. One that was not worth using is not weighed again."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.view = mind.view
        self.uses: dict[object, int] = {}
        self.dismissed: set[Power] = set()
        self.resources_seen = 0

    def food_maker(self, larder: Larder) -> tuple[Body, int, Need, Card] | None:
        profiles = self.mind.profiles
        for body in larder.ready:
            for number, power, token in profiles[body.card].fast_food:
                return body, number, power.needs[0], token
        return None

    def free_food(self, larder: Larder) -> Option | None:
        """A copy that can be eaten at once costs nothing, so it comes before any card."""
        if self.mind.goal is None:
            return None
        for body in self.view.fields[self.mind.seat]:
            for number, power in enumerate(body.card.powers, 1):
                effect = power.ability.effects[0]
                is_food = isinstance(effect, fx.Copy) and effect.food_only and not power.needs
                if is_food and (weighed := self._weigh(body, number, power, larder)):
                    return self._take(weighed[1], power)
        return None

    def best(self, larder: Larder) -> Option | None:
        if len(larder.ready) > self.resources_seen:
            self.dismissed.clear()
        self.resources_seen = len(larder.ready)
        best: tuple[float, Option, Power] | None = None
        weighed_now = set()
        for body in (*larder.ready, *larder.animals, *self.view.fields[self.mind.seat]):
            for number, power in enumerate(body.card.powers, 1):
                if power in self.dismissed or id(power.ability) in weighed_now:
                    continue
                if not self.view.is_usable(body, power):
                    continue
                weighed_now.add(id(power.ability))
                weighed = self._weigh(body, number, power, larder)
                if weighed is None:
                    self.dismissed.add(power)
                elif best is None or weighed[0] > best[0]:
                    best = (*weighed, power)
        return None if best is None else self._take(best[1], best[2])

    def _take(self, option: Option, power: Power) -> Option:
        key = id(power.ability)
        self.uses[key] = self.uses.get(key, 0) + 1
        return option

    def _weigh(
        self, body: Body, number: int, power: Power, larder: Larder
    ) -> tuple[float, Option] | None:
        mind, effects = self.mind, power.ability.effects
        uses = self.uses.get(id(power.ability), 0)
        if uses and uses >= _most_uses(effects):
            return None
        if isinstance(effects[0], fx.Create) and len(larder.animals) >= _CROWD:
            return None
        paid = larder.payment(power.needs, None, bill_to_use(body, power))
        if paid is None or not self.view.is_usable(body, power):
            return None
        picks, loss = paid
        if isinstance(effects[0], fx.Attach):
            gain = self._gain_from_moving(body)
        else:
            gain = valuation.effects_gain(mind, effects, body, loss)
        gain -= loss + self._cost_to_source(body, power, larder)
        if gain <= 0:
            return None
        exhausted = power.exhausts_source + sum(need.count for need in power.needs)
        return gain / max(1, exhausted), Option("use", body.piece, number, picks=picks)

    def _cost_to_source(self, body: Body, power: Power, larder: Larder) -> float:
        if body.card.type == "resource":
            return RESOURCE_WORTH / len(larder.resources) if power.sacrifices_source else 0.0
        if power.sacrifices_source:
            return self.mind.profiles.unit_worth(body)
        return DONOR_SHARE * body.damage * (power.exhausts_source and self.view.can_attack(body))

    def _gain_from_moving(self, attachment: Body) -> float:
        mind, card, host = self.mind, attachment.card, attachment.host
        gains = [valuation.host_gain(mind, card, body) for body in self.view.hosts(attachment)]
        now = 0.0 if host is None else valuation.host_gain(mind, card, host)
        return max(gains, default=0.0) - now - 0.1


def _most_uses(effects: tuple[fx.Effect, ...]) -> int:
    for effect in effects:
        adds_damage = isinstance(effect, fx.Boost) and effect.damage > 0
        if adds_damage or isinstance(effect, (fx.Trophy, fx.Ravage)):
            return _MOST_WINNING_USES
    return 1 if isinstance(effects[0], _ONCE_IS_ENOUGH) else _MOST_USES
