"""Settles the deaths and triggers that follow an action."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Reaction, Triggered
from engine.animalia.rules import chains
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.deaths import correct_board
from engine.animalia.rules.effects import any_can_act
from engine.animalia.rules.instincts import Offer
from engine.animalia.rules.options import NO, YES, Option
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.resolution import begin_resolution
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.triggering import queue_death_triggers
from engine.animalia.rules.twins import Mutable, Twins
from engine.core.protocol import CAPPED, Outcome

MAX_WAVES: Final = 100
LARGEST_WAVE: Final = 1000


def is_live(state: State, ctx: EffectContext) -> bool:
    """Return whether a trigger has not used its allowance, and has something to act on."""
    ability = ctx.ability
    if (
        isinstance(ability, Triggered)
        and not ability.first_only  # That one was counted when it was queued.
        and state.is_spent(ctx.source.piece, ctx.seat, ability)
    ):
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

    def copied(self, twins: Twins) -> Mutable:
        return OptionalTrigger(twins.of(self.ctx))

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


@mypyc_attr(acyclic=True)
class Settlement(Task):
    """The loop that follows every action: deaths, then triggers, until nothing more happens.

    A wave is the triggers that were waiting when it began. Those that they cause are the next.
    """

    def __init__(self, wave: list[EffectContext] | None = None, waves: int = 0) -> None:
        self.wave: list[EffectContext] = [] if wave is None else wave
        self.waves = waves
        self.chain: chains.Chain | None = None

    def copied(self, twins: Twins) -> Mutable:
        twin = Settlement(twins.listed(self.wave), self.waves)
        twin.chain = self.chain
        return twin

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
        elif len(state.waiting_triggers) > LARGEST_WAVE:
            state.outcome = CAPPED
        else:
            self.waves += 1
            if self.waves >= chains.FIRST_WAVE:
                self.chain = chains.followed(state, self.chain, self.waves)
            self.wave = _ranked(state, state.waiting_triggers)
            state.waiting_triggers = []
        return None

    def follow_swarm(self, old: Body, new: Body) -> None:
        for ctx in self.wave:
            ctx.follow_swarm(old, new)

    def _next_trigger(self, state: State) -> Decision | None:
        first = self.wave[0]
        if len(self.wave) == 1 and not isinstance(first.ability, Reaction):
            if is_live(state, self.wave.pop()):
                begin_trigger(state, first)
            return None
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


def _ranked(state: State, triggers: list[EffectContext]) -> list[EffectContext]:
    return triggers if len(triggers) == 1 else sorted(triggers, key=lambda ctx: _rank(state, ctx))


def begin_interruption(state: State) -> None:
    urgent, state.urgent_triggers = state.urgent_triggers, []
    state.stack.append(Interruption(_ranked(state, urgent)))


class Interruption(Settlement):
    """Resolves the triggers that must come before a death, and leaves all else waiting."""

    def copied(self, twins: Twins) -> Mutable:
        return Interruption(twins.listed(self.wave), self.waves)

    def advance(self, state: State) -> Decision | None:
        self.wave = [ctx for ctx in self.wave if (ctx.that or ctx.source).dying]
        if self.wave:
            return self._next_trigger(state)
        state.finish(self)
        return None
