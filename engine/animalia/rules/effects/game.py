"""The behaviour of the effects that make tokens, score, pay, or act on the game itself."""

from typing import Final

from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter
from engine.animalia.rules import zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.effects.base import (
    BEHAVIOURS,
    SMALL_GAIN,
    WINNING,
    Appraiser,
    Asking,
    Behaviour,
    Choice,
    OnCards,
)
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import number, referred
from engine.animalia.rules.naming import nameable
from engine.animalia.rules.needs import needs_of
from engine.animalia.rules.options import Option
from engine.animalia.rules.payment import PaidAction, charge
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State
from engine.animalia.rules.triggering import queue_entry_triggers
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists

_HITTING: Final = Filter(
    controller="opponent",
    states=("attacking",),
    none_of=(Filter(states=("hunting",)), Filter(states=("blocked",))),
)


def _make_tokens(
    state: State, seat: int, cards: list[Card], *, invoked: bool = False, exhausted: bool = False
) -> tuple[Body, ...]:
    bodies = []
    for card in cards:
        if state.outcome is not None:
            return ()
        bodies.append(zones.enter_play(state, state.new_piece(card, seat), seat))
        bodies[-1].exhausted = exhausted
        state.note("creates", seat, bodies[-1].piece)
    if invoked:
        state.history += [("invoked", body) for body in bodies]
    queue_entry_triggers(state, bodies, invoked=invoked)
    return tuple(bodies)


class Create(Behaviour[fx.Create]):
    log = {"creates": "{seat} gets a token: {card}."}

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Create, picked: list[Body]
    ) -> Choice | None:
        if not effect.inherits_species:
            return None
        parents = {body.card.species: body for body in referred(state, "paid", ctx)}
        return Choice(list(parents.values()), 1)

    def act(self, state: State, ctx: EffectContext, effect: fx.Create, cards: list[Body]) -> None:
        tokens = [state.library.card(slug) for slug in effect.tokens]
        if cards:
            tokens = [token.of_species(cards[0].card.species) for token in tokens]
        tokens *= number(state, effect.count, ctx)
        ctx.affected = _make_tokens(
            state, ctx.seat, tokens, invoked=effect.invoked, exhausted=effect.exhausted
        )

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Create) -> float:
        ctx.affected = ()
        each = lists.total([bot.token(slug) for slug in effect.tokens])
        return bot.side(ctx.seat) * bot.number(effect.count, ctx) * each


class Copy(OnCards[fx.Copy]):
    def suits(self, state: State, ctx: EffectContext, effect: fx.Copy, body: Body) -> bool:
        return True  # what has left play is copied as it was printed

    def act(self, state: State, ctx: EffectContext, effect: fx.Copy, cards: list[Body]) -> None:
        printed = [body.piece.card for body in cards]
        copies = [card.as_food() if effect.food_only else card.as_copy() for card in printed]
        ctx.affected = _make_tokens(state, ctx.seat, copies * number(state, effect.count, ctx))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Copy) -> float:
        if effect.target == "paid" and ctx.receipt is None:
            return bot.number(effect.count, ctx) * 0.9 * bot.paid
        gain = super().worth(bot, ctx, effect)
        ctx.affected = ()
        return gain

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Copy, body: Body) -> float:
        count = bot.side(ctx.seat) * bot.number(effect.count, ctx)
        return count * bot.copy(body.piece.card, effect.food_only)


class Raid(Behaviour[fx.Raid]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Raid, cards: list[Body]) -> None:
        state.raiders += _make_tokens(state, 1 - state.active, [state.library.card(effect.token)])

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Raid) -> float:
        return bot.side(ctx.seat) * SMALL_GAIN


class Trophy(Behaviour[fx.Trophy]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Trophy, cards: list[Body]) -> None:
        value = number(state, effect.value, ctx)
        for _ in range(min(number(state, effect.count, ctx), zones.MAX_BODIES_A_SIDE)):
            zones.collect(state, ctx.seat, None, value, "trophy")

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Trophy) -> float:
        return bot.scoring(ctx.seat, bot.number(effect.value, ctx) * bot.number(effect.count, ctx))


class PaidForEffect(PaidAction):
    """Tells the effects that follow a payment that it was made."""

    def __init__(self, ctx: EffectContext) -> None:
        super().__init__()
        self.ctx = ctx

    def copied(self, twins: Twins) -> Mutable:
        return PaidForEffect(twins.of(self.ctx)).with_receipts_of(self, twins)

    def may_back_out(self) -> bool:
        return False

    def advance(self, state: State) -> None:
        state.finish(self)
        self.ctx.done = True


class Pay(Behaviour[fx.Pay]):
    def can_act(self, state: State, ctx: EffectContext, effect: fx.Pay) -> bool:
        return Payer.of(state, ctx.seat).affords(self._bill(state, ctx, effect))

    def act(self, state: State, ctx: EffectContext, effect: fx.Pay, cards: list[Body]) -> None:
        ctx.done = False
        if self.can_act(state, ctx, effect):
            charge(state, self._bill(state, ctx, effect), PaidForEffect(ctx))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Pay) -> float:
        ctx.done = bot.can_complete(effect, ctx)
        return bot.paying(effect.cost, ctx) if ctx.done else 0.0

    def _bill(self, state: State, ctx: EffectContext, effect: fx.Pay) -> Bill:
        format = state.library.format
        return Bill(ctx.seat, needs_of(costs.parse_cost(effect.cost, format), format), ctx.source)


class FlipCoin(Behaviour[fx.FlipCoin]):
    log = {"heads": "{seat} flips a coin: heads.", "tails": "{seat} flips a coin: tails."}

    def act(self, state: State, ctx: EffectContext, effect: fx.FlipCoin, cards: list[Body]) -> None:
        ctx.done = state.chance.flip(ctx.seat, state.turn)
        state.note("heads" if ctx.done else "tails", ctx.seat)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.FlipCoin) -> float:
        return 0.0  # the bot weighs what follows on both sides of the coin


class Name(Asking[fx.Name]):
    kind = "mode"
    log = {"names": "{seat} names {text} for {card}."}

    def options(self, state: State, ctx: EffectContext, effect: fx.Name) -> list[Option]:
        names = nameable(state, ctx, effect.what)
        return [Option("mode", number=number, text=name) for number, name in enumerate(names, 1)]

    def steps(
        self, state: State, ctx: EffectContext, effect: fx.Name, answer: Option | None
    ) -> list[Step]:
        ctx.named = ((effect.what, answer.text if answer else ""), *ctx.named)
        return []

    def act(self, state: State, ctx: EffectContext, effect: fx.Name, cards: list[Body]) -> None:
        source, name = ctx.source, ctx.named[0][1]
        source.named = (ctx.named[0], *[it for it in source.named if it[0] != effect.what])
        ctx.done, state.stale = bool(name), True
        state.note("names", ctx.seat, source.piece, text=name or "nothing")

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Name) -> float:
        ctx.named = ((effect.what, bot.likely_name(effect, ctx)), *ctx.named)
        return 0.0


class Cancel(Behaviour[fx.Cancel]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Cancel, cards: list[Body]) -> None:
        state.cancelled = "hand" if effect.to_hand else "discard"

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Cancel) -> float:
        return 0.0 if ctx.that is None or ctx.that.card.uncancellable else bot.cancelling(ctx.that)


class EndAttack(Behaviour[fx.EndAttack]):
    log = {"attack_ended": "The attack of {card} is ended."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.EndAttack, cards: list[Body]
    ) -> None:
        if (attack := state.attack) is not None:
            attack.is_ended = True
            state.note("attack_ended", attack.attacker.controller, attack.attacker.piece)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.EndAttack) -> float:
        return -bot.attack()


class PreventHit(Behaviour[fx.PreventHit]):
    log = {"guarded": "{seat} is shielded from the next {number} damage."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.PreventHit, cards: list[Body]
    ) -> None:
        amount = number(state, effect.amount, ctx)
        state.players[ctx.seat].shield += amount
        state.note("guarded", ctx.seat, number=amount)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.PreventHit) -> float:
        coming = sum(body.damage for body in bot.cards(_HITTING, ctx))
        through = max(0, coming - bot.number(effect.amount, ctx))
        return bot.ravaging(ctx.seat, through, True) - bot.ravaging(ctx.seat, coming, True)


class Win(Behaviour[fx.Win]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Win, cards: list[Body]) -> None:
        state.players[ctx.seat].claimed_victory = True

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Win) -> float:
        return bot.side(ctx.seat) * WINNING


BEHAVIOURS.update(
    {
        fx.Create: Create(),
        fx.Copy: Copy(),
        fx.Raid: Raid(),
        fx.Trophy: Trophy(),
        fx.Pay: Pay(),
        fx.FlipCoin: FlipCoin(),
        fx.Name: Name(),
        fx.Cancel: Cancel(),
        fx.EndAttack: EndAttack(),
        fx.PreventHit: PreventHit(),
        fx.Win: Win(),
    }
)
