"""Resolves the effects of one ability, and asks for the choices that they need."""

from dataclasses import dataclass, field
from typing import Any

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect, are_one_batch
from engine.animalia.cards.filters import Selection
from engine.animalia.rules.deaths import queue_board_check
from engine.animalia.rules.effects import BEHAVIOURS, targets
from engine.animalia.rules.effects.base import Asking, needed
from engine.animalia.rules.matching import number, stat_of
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import (
    DONE,
    Decision,
    EffectContext,
    Option,
    State,
    Step,
    Task,
    choices,
)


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
    if not isinstance(effect, fx.Targeted):
        ctx.done = True
        behaviour.act(state, ctx, effect, cards)
        return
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

    def advance(self, state: State) -> None:
        state.finish(self)
        _apply(state, self.ctx, self.effect, [body for body in self.members if body.in_play])


@dataclass(slots=True, eq=False)
class Resolution(Task):
    """Resolves one ability, an effect at a time, and asks for each choice as it comes up."""

    ctx: EffectContext
    remaining: list[Step]
    picked: list[Body] = field(default_factory=list)
    offered: list[Body] = field(default_factory=list)
    wanted: int = 0
    batch: list[Removal] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        ctx = self.ctx
        effect, ctx.seat = self.remaining[0]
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
            self.offered = [body for body in choice.candidates if body.piece not in taken]
            if options := choices([body.piece for body in self.offered]):
                return self._ask("target", [*options, DONE] if choice.up_to else options)
        self._perform(state, was_chosen=choice is not None)
        return None

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        ctx, (step, *rest) = self.ctx, self.remaining
        about, offered = ctx.source.piece, tuple(self.offered)
        return Decision(
            ctx.seat,
            kind,
            options,
            about,
            step.effect,
            ctx,
            tuple(rest),
            offered,
            tuple(self.picked),
        )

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
        self._replace_first(state, steps)

    def _perform(self, state: State, was_chosen: bool) -> None:
        ctx, (effect, seat) = self.ctx, self.remaining[0]
        cards = self.picked if was_chosen else _unchosen(state, ctx, effect)
        self._replace_first(state, [])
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
        self.batch.append(Removal(ctx, effect, [m for body in cards for m in body.unit()]))
        if not batch_goes_on:
            state.stack.extend(reversed(self.batch))
            self.batch = []

    def _replace_first(self, state: State, steps: list[Step]) -> None:
        self.remaining[:1] = steps
        self.picked, self.offered = [], []
        if not self.remaining:
            state.finish(self)


def _is_part_of_entry(effect: Effect) -> bool:
    return isinstance(effect, fx.AddCounters) and effect.on_entry


def _unchosen(state: State, ctx: EffectContext, effect: Effect) -> list[Body]:
    """Return the cards for an effect that leaves its player no choice."""
    if not isinstance(effect, fx.Targeted):
        return []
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
