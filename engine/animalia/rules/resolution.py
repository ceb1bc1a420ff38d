"""Resolves the effects of one ability, and asks for the choices that they need."""

from dataclasses import dataclass
from typing import Any

from mypy_extensions import mypyc_attr

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect, are_one_batch
from engine.animalia.cards.filters import Selection
from engine.animalia.rules import zoo
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.deaths import queue_board_check
from engine.animalia.rules.effects import BEHAVIOURS, targets
from engine.animalia.rules.effects.base import Asking, OnCards, needed
from engine.animalia.rules.matching import number, stat_of
from engine.animalia.rules.options import DONE, Option
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists


def begin_resolution(state: State, ctx: EffectContext) -> None:
    if ctx.effects:
        state.stack.append(Resolution(ctx, [Step(effect, ctx.seat) for effect in ctx.effects]))


def is_price(ctx: EffectContext, effect: Effect) -> bool:
    """Return whether an effect is part of its card's additional cost."""
    price = ctx.source.card.price
    return bool(price) and any(part is effect for part in price)


def _apply(state: State, ctx: EffectContext, effect: Effect, cards: list[Body]) -> None:
    """Have an effect act, and leave in the context what later effects may refer to."""
    behaviour = BEHAVIOURS[type(effect)]
    if not (isinstance(behaviour, OnCards) and isinstance(effect, fx.Targeted)):
        ctx.done = True
        behaviour.act(state, ctx, effect, cards)
        return
    for body in cards:
        if body.pile == "zoo":
            zoo.mark_known(state, body.piece)
    ctx.done, count = len(cards) >= needed(state, ctx, effect), len(cards)
    behaviour.act(state, ctx, effect, cards)
    if ctx.receipt is not None and is_price(ctx, effect):
        ctx.receipt.price += tuple(cards)
    if effect.counts_cards:
        ctx.amount = count
    if isinstance(effect.target, Selection) and "affected" not in effect.leaves:
        ctx.affected = tuple(cards)


@dataclass(slots=True, eq=False)
class Removal(Task):
    """One effect of a batch of removals, whose targets were all found before any left."""

    ctx: EffectContext
    effect: Effect
    members: list[Body]

    def copied(self, twins: Twins) -> Mutable:
        return Removal(twins.of(self.ctx), self.effect, twins.listed(self.members))

    def advance(self, state: State) -> None:
        state.finish(self)
        _apply(state, self.ctx, self.effect, [body for body in self.members if body.in_play])


@mypyc_attr(acyclic=True, free_list_len=1)
class Resolution(Task):
    """Resolves one ability, an effect at a time, and asks for each choice as it comes up."""

    def __init__(self, ctx: EffectContext, remaining: list[Step]) -> None:
        self.ctx = ctx
        self.remaining = remaining
        self.picked: list[Body] = []
        self.offered: tuple[Body, ...] = ()
        self.wanted = 0
        self.batch: tuple[Removal, ...] = ()

    def copied(self, twins: Twins) -> Mutable:
        twin = Resolution(twins.of(self.ctx), self.remaining.copy())
        twin.picked, twin.offered = twins.listed(self.picked), twins.tupled(self.offered)
        twin.wanted, twin.batch = self.wanted, twins.tupled(self.batch)
        return twin

    def advance(self, state: State) -> Decision | None:
        ctx = self.ctx
        effect, ctx.seat = self.remaining[0].effect, self.remaining[0].seat
        behaviour = BEHAVIOURS[type(effect)]
        if isinstance(behaviour, Asking):
            if options := behaviour.options(state, ctx, effect):
                return self._ask(behaviour.kind, options)
            self._branch(state, behaviour, None)
            return None
        choice = behaviour.choice(state, ctx, effect, self.picked)
        if choice is not None and len(self.picked) < choice.wanted:
            taken = [body.piece for body in self.picked]
            for removal in self.batch:
                taken += [body.piece for body in removal.members]
            self.wanted = choice.wanted
            self.offered = tuple(it for it in choice.candidates if not lists.has(taken, it.piece))
            if options := [Option("choose", body.piece) for body in self.offered]:
                if choice.up_to:
                    options.append(DONE)
                return self._ask("target", options)
        self._perform(state, was_chosen=choice is not None)
        return None

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        ctx, effect = self.ctx, self.remaining[0].effect
        decision = Decision(ctx.seat, kind, options, ctx.source.piece, effect, ctx)
        decision.rest = tuple(self.remaining[1:])
        decision.offered, decision.picked = self.offered, tuple(self.picked)
        return decision

    def answer(self, state: State, option: Option) -> None:
        behaviour = BEHAVIOURS[type(self.remaining[0].effect)]
        if isinstance(behaviour, Asking):
            self._branch(state, behaviour, option)
        elif option == DONE:
            self._perform(state, was_chosen=True)
        else:
            self.picked.append(next(body for body in self.offered if body.piece is option.piece))
            if len(self.picked) == self.wanted:
                self._perform(state, was_chosen=True)

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.ctx.follow_swarm(old, new)

    def _branch(self, state: State, behaviour: Asking[Any], answer: Option | None) -> None:
        effect = self.remaining[0].effect
        steps = behaviour.steps(state, self.ctx, effect, answer)
        if not steps:
            behaviour.act(state, self.ctx, effect, [])
        self.remaining[1:1] = steps
        self._drop_first(state)

    def _perform(self, state: State, was_chosen: bool) -> None:
        ctx, effect, seat = self.ctx, self.remaining[0].effect, self.remaining[0].seat
        is_given = was_chosen or not isinstance(BEHAVIOURS[type(effect)], OnCards)
        cards = self.picked if is_given else _unchosen(state, ctx, effect)
        self._drop_first(state)
        batch_goes_on = (
            bool(self.remaining)
            and self.remaining[0].seat == seat
            and are_one_batch(effect, self.remaining[0].effect)
            and not state.library.is_version_1
        )
        if self.remaining and not batch_goes_on and not _is_part_of_entry(self.remaining[0].effect):
            queue_board_check(state)
        if not (batch_goes_on or self.batch):
            _apply(state, ctx, effect, cards)
            return
        self.batch += (Removal(ctx, effect, [m for body in cards for m in body.unit()]),)
        if not batch_goes_on:
            state.stack.extend(reversed(self.batch))
            self.batch = ()

    def _drop_first(self, state: State) -> None:
        self.remaining.pop(0)
        self.picked, self.offered = [], ()
        if not self.remaining:
            state.finish(self)


def _is_part_of_entry(effect: Effect) -> bool:
    return isinstance(effect, fx.AddCounters) and effect.on_entry


def _unchosen(state: State, ctx: EffectContext, effect: Effect) -> list[Body]:
    """Return the cards for an effect that leaves its player no choice."""
    assert isinstance(effect, fx.Targeted)
    cards = targets(state, ctx, effect)
    target = effect.target
    if isinstance(target, Selection) and (target.pick == "random" or target.is_choice):
        state.shuffle(ctx.seat, cards)
        # Chance could not keep to a total, but each card alone can.
        if target.total is not None:
            room = number(state, target.total.value, ctx)
            cards = [body for body in cards if stat_of(body, target.total.stat) <= room][:1]
        del cards[number(state, target.count, ctx) :]
    return cards
