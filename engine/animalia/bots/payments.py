"""Chooses the default bot's payments."""

from operator import attrgetter, itemgetter

from engine.animalia.bots import draws
from engine.animalia.bots.context import DAMAGE_WORTH, BotContext, CardProfile
from engine.animalia.cards import costs
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Bill, Picks, is_edible, units_for
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Body, Corpse, Piece, Source

_MEAL_SHARE = 0.75  # a body that is eaten could also have died for nothing
RESOURCE_WORTH = 14.0  # shared among all that a player has
DONOR_SHARE = 0.7
_PRICE = itemgetter(0)
_VERSATILITY = attrgetter("card.versatility")


class PaymentPlanner:
    """Plans payments from what a seat has at one moment, with the sources it needs least.

    `kept` Resources are held back for a response.
    """

    def __init__(self, ctx: BotContext, kept: list[Source]) -> None:
        self.ctx = ctx
        self.turn = ctx.view.turn
        self.animals = ctx.view.animals[ctx.seat]
        self.resources = ctx.view.resources[ctx.seat]
        self.ready = [b for b in self.resources if not b.exhausted and b not in kept]
        if len(self.ready) > 1:
            self.ready.sort(key=_VERSATILITY)
        self.stock: dict[str, int] | None = None

    def may_feed(self, eater: CardProfile) -> bool:
        """Test quickly whether there is food enough. A yes may be wrong, a no never."""
        if self.stock is None:
            self.stock = {}
            for body in self.animals:
                if (body.entered_turn < self.turn and not body.bans) or is_edible(body, self.turn):
                    for name, units in body.yields.items():
                        self.stock[name] = self.stock.get(name, 0) + units
        for need in eater.diet:
            for symbol in need.symbols:
                if self.stock.get(symbol, 0) < need.count:
                    return False
        return True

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
            barred = [*used, *bill.withheld(need)] if bill else used
            if need.role == roles.RESOURCE:
                kind = need.symbols[0]
                chosen: list[Source] = []
                for body in self.ready:
                    if kind in body.card.resource_types and body not in barred:
                        chosen.append(body)
                        if len(chosen) == need.count:
                            break
                else:
                    return None
            elif need.role == costs.ANY and len(spare := self._spare(barred)) >= need.count:
                chosen = spare[: need.count]
            else:
                found = self._cheapest(need, barred, eater, bill)
                if found is None:
                    return (
                        self._payment_by_solver(needs, eater, bill)
                        if self._contested(need, used)
                        else None
                    )
                chosen, price = found
                loss += price
            picks.append(chosen)
            if need.role in roles.DONOR_ROLES:
                used += [m for donor in chosen if isinstance(donor, Body) for m in donor.unit()]
            elif need.role != costs.SACRIFICE_RESOURCE:
                used += chosen
        return picks, loss

    def _spare(self, barred: list[Source]) -> list[Source]:
        return [body for body in self.ready if body not in barred]

    def units(self, need: Need) -> int:
        name = need.symbols[0]
        return sum([units_for(b, need, self.turn) for b in self.animals if name in b.yields])

    def _cheapest(
        self, need: Need, barred: list[Source], eater: CardProfile | None, bill: Bill | None
    ) -> tuple[list[Source], float] | None:
        priced, missing, total = [], need.count, 0
        for source in self._sources(need, barred, bill):
            if units := units_for(source, need, self.turn):
                priced.append((self.loss(source, need, eater), units, source))
                total += units
        if total < missing:
            return None
        if missing == 1:
            price, _, source = min(priced, key=_PRICE)
            return [source], price
        priced.sort(key=lambda offer: offer[0] / min(offer[1], need.count))
        taken = []
        for offer in priced:
            taken.append(offer)
            missing -= offer[1]
            if missing <= 0:
                break
        for offer in taken[::-1] if missing else ():
            if offer[1] <= -missing:
                taken.remove(offer)
                missing += offer[1]
        return [offer[2] for offer in taken], sum([offer[0] for offer in taken], 0.0)

    def _sources(self, need: Need, barred: list[Source], bill: Bill | None) -> list[Source]:
        role, ctx = need.role, self.ctx
        if role == costs.SACRIFICE_RESOURCE:
            withheld = bill.withheld(need) if bill else ()
            return [body for body in self.resources if body not in withheld]
        if role in roles.DONOR_ROLES:
            scope = bill and ctx.view.context(bill.subject)
            return [
                body
                for body in self.animals
                if not any(member in barred for member in body.unit())
                and (not (need.filter and scope) or ctx.view.fits(need.filter, body, scope))
            ]
        if role in roles.DIET_ROLES or role == costs.PARAGON:
            name = need.symbols[0]
            return [body for body in self.animals if name in body.yields and body not in barred]
        sources: list[Source] = [*self.animals]
        if role == costs.ANY:
            sources += self._spare(barred)
        if role == costs.ANY or role == costs.CORPSE:
            sources += ctx.view.corpses[ctx.seat]
        return [source for source in sources if source not in barred] if barred else sources

    def loss(self, source: Source, need: Need, eater: CardProfile | None) -> float:
        """Return the worth that the bot loses by spending one source."""
        ctx = self.ctx
        if isinstance(source, Corpse):
            return 0.05 + source.value * ctx.race.point_worth(ctx.seat)
        if source.card.type == "resource":
            if need.role != costs.SACRIFICE_RESOURCE:
                return 0.0
            alike = sum(b.card.resource_types == source.card.resource_types for b in self.resources)
            return RESOURCE_WORTH / (len(self.resources) + alike) - 0.1 * source.exhausted
        if need.role in roles.DONOR_ROLES:
            return DONOR_SHARE * source.damage if ctx.view.can_attack(source) else 0.05
        if source.card.own_triggers and ctx.race.dies_of_drawing(draws.on_paying(source, need)):
            return WINNING
        worth = ctx.profiles[source.card].worth
        if source.damage > source.card.damage + len(source.rear):
            worth += DAMAGE_WORTH * (source.damage - source.card.damage - len(source.rear))
        if need.role in roles.DIET_ROLES:
            worth *= _MEAL_SHARE
        goal = ctx.goal
        if goal is not None and (eater is None or eater.worth < goal.worth):
            worth += ctx.meal_worth(source)
        return worth

    def _contested(self, need: Need, used: list[Source]) -> bool:
        return any(
            units_for(source, need, self.turn) for source in used if source not in self.ready
        )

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
        return picks, sum(
            [self.loss(s, need, eater) for need, sources in pairs for s in sources], 0.0
        )
