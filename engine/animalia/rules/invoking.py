"""The behaviour of the effect that invokes a card. It lies above `effects/`, as invocations do."""

from dataclasses import dataclass
from typing import Final

from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.rules import lasting, plays, zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.effects.base import BEHAVIOURS, Appraiser, OnCards
from engine.animalia.rules.invocation import Invocation
from engine.animalia.rules.needs import DIET_ROLES, RESOURCE
from engine.animalia.rules.payment import charge
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import State, Task
from engine.animalia.rules.twins import Mutable, Twins

_DIET: Final = (*DIET_ROLES, costs.BLOOD, costs.CORPSE)


def bill_to_invoke(state: State, effect: fx.Invoke, piece: Piece, seat: int) -> Bill:
    needs = lasting.cost_of(state, piece, seat)
    if effect.most:
        for _ in range(effect.most):
            needs = lasting.less_a_resource(state, needs, seat, keeps_one=False)
    elif effect.ignoring:
        ignored = _DIET if effect.ignoring == "diet" else (RESOURCE,)
        needs = tuple([need for need in needs if need.role not in ignored])
    needs = lasting.with_extra(state, needs, effect.plus)
    entry = next((it for it in state.players[seat].corpses if it.piece is piece), None)
    return plays.invocation_bill(state, Body(piece, seat), needs, entry)


def _can_invoke(state: State, effect: fx.Invoke, body: Body, seat: int) -> bool:
    card = body.piece.card
    if card.token or card.sponsor or card.is_resource or not zones.locate(state, body):
        return False
    bill = bill_to_invoke(state, effect, body.piece, seat)
    return not plays.why_not_now(state, bill.subject) and Payer.of(state, seat).affords(bill)


class Invoke(OnCards[fx.Invoke]):
    def suits(self, state: State, ctx: EffectContext, effect: fx.Invoke, body: Body) -> bool:
        return body.piece.id == 0 or _can_invoke(state, effect, body, ctx.seat)

    def act(self, state: State, ctx: EffectContext, effect: fx.Invoke, cards: list[Body]) -> None:
        ctx.done, ctx.affected = False, ()
        state.stack.append(Invoking(ctx, effect, cards[:], state.cancelled))

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Invoke, body: Body) -> float:
        held = bot.place(body, body.pile or "discard", body.controller)
        return bot.place(body, "play", ctx.seat) - 0.5 * held + bot.invoking(effect, body, ctx.seat)


@dataclass(slots=True, eq=False)
class Invoking(Task):
    """Invokes cards one at a time, each if it can still be paid for.

    `cancelled` keeps the fate of an invocation that the effect answers, until these are over.
    """

    ctx: EffectContext
    effect: fx.Invoke
    cards: list[Body]
    cancelled: str

    def copied(self, twins: Twins) -> Mutable:
        return Invoking(twins.of(self.ctx), self.effect, twins.listed(self.cards), self.cancelled)

    def advance(self, state: State) -> None:
        ctx = self.ctx
        if not self.cards:
            state.finish(self)
            state.cancelled = self.cancelled
            return
        body, state.cancelled = self.cards.pop(0), ""
        if _can_invoke(state, self.effect, body, ctx.seat):
            ctx.looked = tuple([it for it in ctx.looked if it is not body])
            bill = bill_to_invoke(state, self.effect, body.piece, ctx.seat)
            charge(state, bill, EffectInvocation(bill.subject, ctx, body))


class EffectInvocation(Invocation):
    """An invocation that tells the effects after it what came of the card that was `origin`."""

    def __init__(self, subject: Body, ctx: EffectContext, origin: Body) -> None:
        super().__init__(subject)
        self.ctx = ctx
        self.origin = origin

    def copied(self, twins: Twins) -> Mutable:
        twin = EffectInvocation(twins.of(self.subject), twins.of(self.ctx), twins.of(self.origin))
        return twin.as_far_as(self, twins)

    def may_back_out(self) -> bool:
        return False

    def _resolve(self, state: State, host: Body | None) -> None:
        Invocation._resolve(self, state, host)
        ctx, body = self.ctx, state.bodies.get(self.subject.piece)
        ctx.done = True
        if body is not None:
            ctx.affected += (body,)
            ctx.source = body if ctx.source is self.origin else ctx.source
            ctx.that = body if ctx.that is self.origin else ctx.that


BEHAVIOURS[fx.Invoke] = Invoke()
