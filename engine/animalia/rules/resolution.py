"""Resolves abilities, and settles the deaths and triggers that follow an action."""

from dataclasses import dataclass, field
from typing import Any

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect, Reaction, Triggered, are_one_batch
from engine.animalia.cards.filters import Selection
from engine.animalia.cards.triggers import Invoked
from engine.animalia.rules import lasting, zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.deaths import correct_board, queue_board_check
from engine.animalia.rules.effects import BEHAVIOURS, any_can_act, can_pay, targets
from engine.animalia.rules.effects.base import needed
from engine.animalia.rules.effects.compound import Branching
from engine.animalia.rules.library import paying
from engine.animalia.rules.matching import holds, number
from engine.animalia.rules.payment import PaidAction, charge
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import (
    DONE,
    NO,
    YES,
    Decision,
    EffectContext,
    Option,
    State,
    Step,
    Task,
    choices,
    viewpoint,
)
from engine.animalia.rules.triggering import announce, queue_death_triggers
from engine.core.protocol import Outcome

MAX_WAVES = 100
PASS = Option("pass")


def begin_resolution(state: State, ctx: EffectContext) -> None:
    if ctx.effects:
        state.stack.append(Resolution(ctx, [Step(effect, ctx.seat) for effect in ctx.effects]))


def is_live(state: State, ctx: EffectContext) -> bool:
    """Return whether a trigger has not used its allowance, and has something to act on."""
    ability = ctx.ability
    if isinstance(ability, Triggered) and state.is_spent(ctx.source.piece, ctx.seat, ability):
        return False
    return any_can_act(state, ctx)


def begin_trigger(state: State, ctx: EffectContext) -> None:
    if isinstance(ctx.ability, Triggered) and ctx.ability.optional:
        state.stack.append(OptionalTrigger(ctx))
    else:
        _fire(state, ctx)


def _use_allowance(state: State, ctx: EffectContext) -> None:
    if isinstance(ctx.ability, Triggered):
        state.spend(ctx.source.piece, ctx.seat, ctx.ability)


def _fire(state: State, ctx: EffectContext) -> None:
    _use_allowance(state, ctx)
    state.note("triggers", ctx.seat, ctx.source.piece)
    begin_resolution(state, ctx)


@dataclass(slots=True, eq=False)
class OptionalTrigger(Task):
    """Asks whether to use an optional trigger."""

    ctx: EffectContext

    def advance(self, state: State) -> Decision:
        ctx = self.ctx
        return Decision(ctx.seat, "optional", [YES, NO], ctx.source.piece, ctx, ctx)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        ability = self.ctx.ability
        assert isinstance(ability, Triggered)
        if option == YES:
            _fire(state, self.ctx)
        elif ability.each_player and not state.library.is_version_1:
            _use_allowance(state, self.ctx)


def _apply(state: State, ctx: EffectContext, effect: Effect, cards: list[Body]) -> None:
    """Have an effect act, and leave in the context what later effects may refer to."""
    behaviour = BEHAVIOURS[type(effect)]
    if not isinstance(effect, fx.Targeted):
        ctx.done = True
        behaviour.act(state, ctx, effect, cards)
        return
    ctx.done, count = len(cards) >= needed(state, ctx, effect), len(cards)
    behaviour.act(state, ctx, effect, cards)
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
    batch: list[Removal] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        ctx = self.ctx
        effect, ctx.seat = self.remaining[0]
        behaviour = BEHAVIOURS[type(effect)]
        if isinstance(behaviour, Branching):
            if options := behaviour.options(state, ctx, effect):
                return self._ask(behaviour.kind, options)
            self._branch(state, behaviour, None)
            return None
        choice = behaviour.choice(state, ctx, effect, self.picked)
        if choice is not None and len(self.picked) < choice.wanted:
            taken = {b.piece for b in (*self.picked, *(b for it in self.batch for b in it.members))}
            self.offered = [body for body in choice.candidates if body.piece not in taken]
            if options := choices([body.piece for body in self.offered]):
                return self._ask("target", [*options, DONE] if choice.up_to else options)
        self._perform(state, was_chosen=choice is not None)
        return None

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        ctx, (step, *rest) = self.ctx, self.remaining
        return Decision(ctx.seat, kind, options, ctx.source.piece, step.effect, ctx, tuple(rest))

    def answer(self, state: State, option: Option) -> None:
        behaviour = BEHAVIOURS[type(self.remaining[0].effect)]
        if isinstance(behaviour, Branching):
            self._branch(state, behaviour, option)
        elif option == DONE:
            self._perform(state, was_chosen=True)
        else:
            self.picked.append(next(body for body in self.offered if body.piece is option.piece))

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.ctx.follow_swarm(old, new)

    def _branch(self, state: State, behaviour: Branching[Any], answer: Option | None) -> None:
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
        if self.remaining and not batch_goes_on:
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


def _unchosen(state: State, ctx: EffectContext, effect: Effect) -> list[Body]:
    """Return the cards for an effect that leaves its player no choice."""
    if not isinstance(effect, fx.Targeted):
        return []
    cards = targets(state, ctx, effect)
    if isinstance(effect.target, Selection) and effect.target.pick == "random":
        state.shuffle(cards)
        del cards[number(state, effect.target.count, ctx) :]
    return cards


def why_not_allowed(state: State, subject: Body) -> str | None:
    """Return what a card's own terms, or an ability in play, say against playing it now."""
    card, ctx = subject.card, viewpoint(subject)
    if card.requirements and not all(holds(state, it.condition, ctx) for it in card.requirements):
        return "its condition does not hold"
    if card.price and not can_pay(state, ctx, card.price, subject):
        return "its additional cost cannot be paid"
    return "an effect forbids it" if lasting.is_prohibited(state, subject) else None


def instinct_bill(state: State, instinct: Body) -> Bill:
    seat = instinct.controller
    return Bill(seat, lasting.cost_of(state, instinct.piece, seat), instinct)


def can_play_instinct(state: State, instinct: Body) -> bool:
    payer = Payer.of(state, instinct.controller)
    return not why_not_allowed(state, instinct) and payer.affords(instinct_bill(state, instinct))


@dataclass(slots=True, eq=False)
class InstinctPlay(PaidAction):
    """An Instinct that has been paid for, outside Main. Nothing answers it."""

    ctx: EffectContext

    def advance(self, state: State) -> None:
        state.finish(self)
        ctx, instinct = self.ctx, self.ctx.source
        seat, piece = ctx.seat, instinct.piece
        state.players[seat].hand.remove(piece)
        state.in_flight.append(piece)
        state.note("plays", seat, piece)
        state.note("invokes", seat, piece)
        state.history.append(("invoked", instinct))
        lasting.use_cost_changes(state, piece, seat)
        if not state.library.is_version_1:
            announce(state, Invoked, instinct)
        queue_board_check(state)
        state.stack.append(DiscardAfterUse(piece))
        ctx.receipt, ctx.effects = self.receipt, paying(piece.card.price, ctx.effects)
        begin_resolution(state, ctx)

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.ctx.follow_swarm(old, new)


@dataclass(slots=True, eq=False)
class DiscardAfterUse(Task):
    """Discards a single-use card after its effects, which therefore cannot find it there."""

    piece: Piece

    def advance(self, state: State) -> None:
        state.finish(self)
        spend_card(state, self.piece)


def spend_card(state: State, piece: Piece, to_hand: bool = False) -> None:
    state.in_flight.remove(piece)
    if to_hand and piece.card.type != "alien":
        state.players[piece.owner].hand.append(piece)
    else:
        zones.discard(state, piece)


@dataclass(slots=True, eq=False)
class Offer(Task):
    """Lets a player play one of the Instincts that can react to what has just happened."""

    reactions: list[EffectContext]

    def advance(self, state: State) -> Decision | None:
        seat = self.reactions[0].seat
        hand, able = state.players[seat].hand, dict[Piece, EffectContext]()
        for ctx in self.reactions:
            if ctx.source.piece in hand and can_play_instinct(state, ctx.source):
                able.setdefault(ctx.source.piece, ctx)
        if not able:
            state.finish(self)
            return None
        self.reactions = list(able.values())
        cause = state.attack.attacker if state.attack else self.reactions[0].that
        options = [*(Option("play", piece) for piece in able), PASS]
        return Decision(seat, "respond", options, cause.piece if cause else None, self)

    def answer(self, state: State, option: Option) -> None:
        if option == PASS:
            state.finish(self)
        else:
            ctx = next(ctx for ctx in self.reactions if ctx.source.piece is option.piece)
            charge(state, instinct_bill(state, ctx.source), OfferTaken(ctx, self))

    def follow_swarm(self, old: Body, new: Body) -> None:
        for ctx in self.reactions:
            ctx.follow_swarm(old, new)


@dataclass(slots=True, eq=False)
class OfferTaken(InstinctPlay):
    """An Instinct that was offered. The offer stands until it is paid for."""

    offer: Offer

    def advance(self, state: State) -> None:
        state.finish(self.offer)
        InstinctPlay.advance(self, state)


@dataclass(slots=True, eq=False)
class Settlement(Task):
    """The loop that follows every action: deaths, then triggers, until nothing more happens.

    A wave is the triggers that were waiting when it began. Those that they cause are the next.
    """

    wave: list[EffectContext] = field(default_factory=list)
    waves: int = 0

    def advance(self, state: State) -> Decision | None:
        if correct_board(state):
            return None
        if state.deaths or state.new_corpses:
            queue_death_triggers(state)
        if self.wave:
            return self._next_trigger(state)
        if not state.waiting_triggers:
            state.finish(self)
        elif self.waves == MAX_WAVES:
            state.outcome = Outcome(None, "endless_triggers")
        else:
            self.waves += 1
            self.wave = sorted(state.waiting_triggers, key=lambda ctx: _rank(state, ctx))
            state.waiting_triggers = []
        return None

    def follow_swarm(self, old: Body, new: Body) -> None:
        for ctx in self.wave:
            ctx.follow_swarm(old, new)

    def _next_trigger(self, state: State) -> Decision | None:
        first = self.wave[0]
        rank = _rank(state, first)
        if isinstance(first.ability, Reaction):
            state.stack.append(Offer([ctx for ctx in self.wave if _rank(state, ctx) == rank]))
            self.wave = [ctx for ctx in self.wave if _rank(state, ctx) != rank]
            return None
        # Triggers of one ability are interchangeable, so only the first of each is offered.
        rivals: dict[int, int] = {}
        for index, ctx in enumerate(self.wave):
            if _rank(state, ctx) != rank:
                break
            if id(ctx.ability) not in rivals and is_live(state, ctx):
                rivals[id(ctx.ability)] = index
        if len(rivals) > 1:
            options = [self._option(state, index) for index in rivals.values()]
            return Decision(first.seat, "order", options)
        if rivals:
            begin_trigger(state, self.wave.pop(*rivals.values()))
        else:
            self.wave = [ctx for ctx in self.wave if _rank(state, ctx) != rank]
        return None

    def _option(self, state: State, index: int) -> Option:
        ctx = self.wave[index]
        words = ctx.effects[0].words(state.library.token_names)
        return Option("choose", ctx.source.piece, index, words)

    def answer(self, state: State, option: Option) -> None:
        assert option.number is not None
        begin_trigger(state, self.wave.pop(option.number))


def _rank(state: State, ctx: EffectContext) -> tuple[bool, bool, bool]:
    """Return a trigger's sort key: Instincts last, own arrivals first, then the active player's."""
    return isinstance(ctx.ability, Reaction), not ctx.on_arrival, ctx.seat != state.active


def begin_interruption(state: State) -> None:
    urgent, state.urgent_triggers = state.urgent_triggers, []
    state.stack.append(Interruption(sorted(urgent, key=lambda ctx: _rank(state, ctx))))


@dataclass(slots=True, eq=False)
class Interruption(Settlement):
    """Resolves the triggers that must come before a death, and leaves all else waiting."""

    def advance(self, state: State) -> Decision | None:
        self.wave = [ctx for ctx in self.wave if (ctx.that or ctx.source).dying]
        if self.wave:
            return self._next_trigger(state)
        state.finish(self)
        return None
