"""Resolves abilities, and settles the deaths and triggers that follow an action."""

from dataclasses import dataclass, field

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Triggered
from engine.animalia.rules.deaths import correct_board, queue_board_check
from engine.animalia.rules.effects import ACTIONS, any_can_act, can_act, choice_for, targets
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import (
    DONE,
    NO,
    YES,
    Decision,
    EffectContext,
    Option,
    State,
    Task,
    choices,
    chosen_piece,
)
from engine.animalia.rules.triggering import queue_death_triggers
from engine.core.protocol import Outcome

MAX_WAVES = 100


def begin_resolution(state: State, ctx: EffectContext) -> None:
    if ctx.effects:
        state.stack.append(Resolution(ctx, list(ctx.effects)))


def is_live(state: State, ctx: EffectContext) -> bool:
    """Return whether a trigger has not used its allowance, and has something to act on."""
    ability = ctx.ability
    limited = isinstance(ability, Triggered) and ability.once_per_turn
    if limited and (ctx.source.piece, ctx.seat, ability) in state.used:
        return False
    return any_can_act(state, ctx)


def begin_trigger(state: State, ctx: EffectContext) -> None:
    if isinstance(ctx.ability, Triggered) and ctx.ability.optional:
        state.stack.append(OptionalTrigger(ctx))
    else:
        _fire(state, ctx)


def _use_allowance(state: State, ctx: EffectContext) -> None:
    if isinstance(ctx.ability, Triggered) and ctx.ability.once_per_turn:
        state.used.add((ctx.source.piece, ctx.seat, ctx.ability))


def _fire(state: State, ctx: EffectContext) -> None:
    _use_allowance(state, ctx)
    state.note("triggers", ctx.seat, ctx.source.piece)
    begin_resolution(state, ctx)


@dataclass(slots=True, eq=False)
class OptionalTrigger(Task):
    """Asks whether to use an optional trigger."""

    ctx: EffectContext

    def advance(self, state: State) -> Decision:
        return Decision(self.ctx.seat, "optional", [YES, NO], self.ctx.source.piece, self.ctx)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        ability = self.ctx.ability
        assert isinstance(ability, Triggered)
        if option == YES:
            _fire(state, self.ctx)
        elif ability.each_player and not state.library.is_version_1:
            _use_allowance(state, self.ctx)


@dataclass(slots=True, eq=False)
class Removal(Task):
    """One effect of a batch of removals, whose targets were all found before any left."""

    ctx: EffectContext
    effect: fx.Targeted
    members: list[Body]

    def advance(self, state: State) -> None:
        state.finish(self)
        bodies = [body for body in self.members if body.in_play]
        ACTIONS[type(self.effect)](state, self.ctx, self.effect, bodies)


@dataclass(slots=True, eq=False)
class Resolution(Task):
    """Resolves one ability, an effect at a time, and asks for each choice as it comes up."""

    ctx: EffectContext
    remaining: list[fx.Effect]
    chosen: list[Piece] = field(default_factory=list)
    batch: list[Removal] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        effect = self.remaining[0]
        if isinstance(effect, fx.ChooseOne):
            return self._ask_which(state, effect)
        choice = choice_for(state, self.ctx, effect, self.chosen)
        if choice is not None and len(self.chosen) < choice.wanted:
            taken = [*self.chosen, *(body.piece for each in self.batch for body in each.members)]
            options = choices([piece for piece in choice.candidates if piece not in taken])
            if options:
                return self._ask("target", [*options, DONE] if choice.up_to else options)
        self._perform(state, was_chosen=choice is not None)
        return None

    def _ask_which(self, state: State, effect: fx.ChooseOne) -> Decision | None:
        options = [
            Option("mode", number=number, text=option.words(state.library.token_names))
            for number, option in enumerate(effect.options, 1)
            if can_act(state, self.ctx, option)
        ]
        if options:
            return self._ask("mode", options)
        self._next(state)
        return None

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        return Decision(self.ctx.seat, kind, options, self.ctx.source.piece, self.remaining[0])

    def answer(self, state: State, option: Option) -> None:
        effect = self.remaining[0]
        if isinstance(effect, fx.ChooseOne):
            assert option.number is not None
            self.remaining[0] = effect.options[option.number - 1]
        elif option == DONE:
            self._perform(state, was_chosen=True)
        else:
            self.chosen.append(chosen_piece(option))

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.ctx.follow_swarm(old, new)

    def _perform(self, state: State, was_chosen: bool) -> None:
        effect, chosen = self.remaining[0], self.chosen
        self._next(state)
        batch_goes_on = (
            bool(self.remaining)
            and fx.are_one_batch(effect, self.remaining[0])
            and not state.library.is_version_1
        )
        if self.remaining and not batch_goes_on:
            queue_board_check(state)
        action = ACTIONS[type(effect)]
        if not isinstance(effect, fx.Targeted):
            action(state, self.ctx, effect, chosen)
            return
        bodies = (
            [state.bodies[p] for p in chosen] if was_chosen else targets(state, self.ctx, effect)
        )
        if not (batch_goes_on or self.batch):
            action(state, self.ctx, effect, bodies)
            return
        self.batch.append(Removal(self.ctx, effect, [m for body in bodies for m in body.unit()]))
        if not batch_goes_on:
            state.stack.extend(reversed(self.batch))
            self.batch = []

    def _next(self, state: State) -> None:
        del self.remaining[0]
        self.chosen = []
        if not self.remaining:
            state.finish(self)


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


def _rank(state: State, ctx: EffectContext) -> tuple[bool, bool]:
    """Return a trigger's sort key: a card's own arrival first, then the active player's."""
    return not ctx.on_arrival, ctx.seat != state.active
