"""Chooses the default bot's payments."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.bots import draws
from engine.animalia.bots.context import BotContext, CardProfile
from engine.animalia.cards import costs
from engine.animalia.rules.affordability import Bill, Picks, is_edible, units_for
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Body, Corpse, Piece, Source
from engine.core import lists


@mypyc_attr(acyclic=True, free_list_len=1)
class _Priced:
    """A source, with the units that it pays and the worth lost by spending it."""

    def __init__(self, source: Source, units: int, loss: float) -> None:
        self.source: Final = source
        self.units = units
        self.loss = loss


@mypyc_attr(acyclic=True, free_list_len=1)
class PaymentPlanner:
    """Plans payments from what a seat has at one moment, with the sources it needs least.

    `kept` Resources are held back for a response.
    """

    def __init__(self, ctx: BotContext, kept: list[Source]) -> None:
        self.ctx: Final = ctx
        self.turn: Final = ctx.view.turn
        self.animals = ctx.view.animals[ctx.seat]
        self.resources: Final = ctx.view.resources[ctx.seat]
        self.ready: Final = _least_versatile_first(self.resources, kept)

    def spare(self, bodies: list[Source]) -> None:
        """Pay with none of these Animalia, unless only the engine's solver finds a payment."""
        self.animals = [body for body in self.animals if not lists.has(bodies, body)]

    def may_feed(self, eater: CardProfile) -> bool:
        """Test quickly whether there is food enough. A yes may be wrong, a no never."""
        for need in eater.diet:
            for symbol in need.symbols:
                stock = sum(
                    b.yields.get(symbol, 0) for b in self.animals if is_edible(b, self.turn)
                )
                if stock < need.count:
                    return False
        return True

    def has_resources_for(self, profile: CardProfile) -> bool:
        """Test quickly whether each type has enough ready. A yes may be wrong, a no never."""
        return all(
            sum(1 for body in self.ready if need.symbol in body.card.resource_types) >= need.count
            for need in profile.resource_needs
        )

    def payment(
        self, needs: Needs, eater: CardProfile | None = None, bill: Bill | None = None
    ) -> tuple[Picks, float] | None:
        """Return the sources to pay with and the worth lost, or None if it cannot pay.

        A `bill` is needed where its subject matters to the cost.
        """
        picks: Picks = []
        used: list[Source] = []
        loss = 0.0
        for need in needs:
            chosen = self._from_ready(need, used, bill)
            if chosen is None:
                offers = None if need.is_resource else self._cheapest(need, used, eater, bill)
                if offers is None:
                    is_contested = not need.is_resource and self._contested(need, used)
                    return self._payment_by_solver(needs, eater, bill) if is_contested else None
                chosen, price = [offer.source for offer in offers], 0.0
                for offer in offers:
                    price += offer.loss
                loss += price
            picks.append(chosen)
            if need.is_donation:
                used += [m for donor in chosen if isinstance(donor, Body) for m in donor.unit()]
            elif need is not needs[-1] and need.role != costs.SACRIFICE_RESOURCE:
                used += chosen
        return picks, loss

    def _from_ready(self, need: Need, used: list[Source], bill: Bill | None) -> list[Source] | None:
        """Return the ready Resources that pay a whole need, or None if there are not enough."""
        if not (need.is_resource or need.role == costs.ANY) or len(self.ready) < need.count:
            return None
        chosen: list[Source] = []
        for body in self.ready:
            is_of_type = not need.is_resource or need.symbol in body.card.resource_types
            if is_of_type and _is_free(body, need, used, bill):
                chosen.append(body)
                if len(chosen) == need.count:
                    return chosen
        return None

    def units(self, need: Need) -> int:
        return sum(units_for(body, need, self.turn) for body in self.animals)

    def _cheapest(
        self, need: Need, used: list[Source], eater: CardProfile | None, bill: Bill | None
    ) -> list[_Priced] | None:
        sources, missing = self._sources(need, used, bill), need.count
        if sum(units_for(source, need, self.turn) for source in sources) < missing:
            return None
        priced = [
            _Priced(it, units_for(it, need, self.turn), self.loss(it, need, eater))
            for it in sources
        ]
        taken = []
        for index in lists.ranking([-offer.loss / min(offer.units, missing) for offer in priced]):
            taken.append(priced[index])
            missing -= priced[index].units
            if missing <= 0:
                break
        for index in range(len(taken) - 1, -1, -1):
            if taken[index].units <= -missing:
                missing += taken.pop(index).units
        return taken

    def _sources(self, need: Need, used: list[Source], bill: Bill | None) -> list[Source]:
        """Return the free sources that can pay towards a need."""
        role, ctx = need.role, self.ctx
        if role == costs.SACRIFICE_RESOURCE:
            return [body for body in self.resources if not (bill and bill.withholds(body, need))]
        sources: list[Source] = [
            body
            for body in self.animals
            if units_for(body, need, self.turn) > 0 and self._is_fit(body, need, used, bill)
        ]
        if role == costs.ANY:
            sources += [body for body in self.ready if _is_free(body, need, used, bill)]
        if role == costs.ANY or role == costs.CORPSE:
            for corpse in ctx.view.corpses[ctx.seat]:
                if units_for(corpse, need, self.turn) and _is_free(corpse, need, used, bill):
                    sources.append(corpse)
        return sources

    def _is_fit(self, body: Body, need: Need, used: list[Source], bill: Bill | None) -> bool:
        if not need.is_donation:
            return _is_free(body, need, used, bill)
        if not all(_is_free(member, need, used, bill) for member in body.unit()):
            return False
        view = self.ctx.view
        return not (need.filter and bill) or view.fits(
            need.filter, body, view.context(bill.subject)
        )

    def loss(self, source: Source, need: Need, eater: CardProfile | None) -> float:
        """Return the worth that the bot loses by spending one source."""
        ctx = self.ctx
        if isinstance(source, Corpse):
            return 0.05 + source.value * ctx.race.point_worth(ctx.seat)
        if source.card.is_resource:
            if need.role != costs.SACRIFICE_RESOURCE:
                return 0.0
            alike = sum(b.card.resource_types == source.card.resource_types for b in self.resources)
            return ctx.weights.resources / (len(self.resources) + alike) - 0.1 * source.exhausted
        if need.is_donation:
            return ctx.weights.donor * source.damage if ctx.view.can_attack(source) else 0.05
        if source.card.own_triggers and ctx.race.dies_of_drawing(draws.on_paying(source, need)):
            return WINNING
        worth = ctx.profiles[source.card].worth
        if source.damage > source.card.damage + len(source.rear):
            worth += ctx.weights.damage * (source.damage - source.card.damage - len(source.rear))
        if need.is_diet:
            worth *= ctx.weights.meal
        if source.damage and not source.exhausted:
            worth += ctx.weights.meals_attack * source.damage * ctx.race.hit_worth(ctx.foe)
        goal, worth = ctx.goal, worth + ctx.own_guard
        if goal is not None and (eater is None or eater.worth < goal.worth):
            worth += ctx.food_worth(source.yields)
        return worth

    def _contested(self, need: Need, used: list[Source]) -> bool:
        return any(units_for(it, need, self.turn) for it in used if not lists.has(self.ready, it))

    def _payment_by_solver(
        self, needs: Needs, eater: CardProfile | None, bill: Bill | None
    ) -> tuple[Picks, float] | None:
        """Pay by the engine's solver, for when an earlier need took what a later one wants."""
        payer = self.ctx.view.payer()
        if not payer.may_afford(needs):
            return None
        # A card's own cost never reads its subject, so anything may stand in for that.
        seat = self.ctx.seat
        bill = bill or Bill(seat, needs, Body(Piece(0, self.ctx.view.library.trophy, seat), seat))
        picks = payer.cheapest(bill, lambda source, need: self.loss(source, need, eater))
        if picks is None:
            return None
        pairs = zip(needs, picks, strict=True)
        return picks, lists.total(
            [self.loss(s, need, eater) for need, sources in pairs for s in sources]
        )


def _is_free(source: Source, need: Need, used: list[Source], bill: Bill | None) -> bool:
    return not (lists.has(used, source) or (bill is not None and bill.withholds(source, need)))


def _least_versatile_first(resources: list[Body], kept: list[Source]) -> list[Body]:
    """Return the ready Resources that are not kept, in the order in which to spend them."""
    ready: list[Body] = []
    for body in resources:
        if not (body.exhausted or lists.has(kept, body)):
            place = len(ready)
            while place and ready[place - 1].card.versatility > body.card.versatility:
                place -= 1
            ready.insert(place, body)
    return ready
