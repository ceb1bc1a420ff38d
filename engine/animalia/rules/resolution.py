"""Resolves one ability, an effect at a time, asking for each choice as it comes up."""

from dataclasses import dataclass, field

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Triggered
from engine.animalia.rules.actions import ACTIONS
from engine.animalia.rules.board_check import queue_board_check
from engine.animalia.rules.decisions import DONE, NO, YES, Decision, Option, choices
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import Cue, State, Task, chosen_piece
from engine.animalia.rules.targeting import any_can_act, can_act, choice_for, targets


def begin_resolution(state: State, cue: Cue) -> None:
    if cue.effects:
        state.stack.append(Resolution(cue, list(cue.effects)))


def is_live(state: State, cue: Cue) -> bool:
    """Whether a trigger still has its allowance, and something to do."""
    ability = cue.ability
    limited = isinstance(ability, Triggered) and ability.once_per_turn
    if limited and (cue.source.piece, cue.seat, ability) in state.used:
        return False
    return any_can_act(state, cue)


def begin_trigger(state: State, cue: Cue) -> None:
    if isinstance(cue.ability, Triggered) and cue.ability.optional:
        state.stack.append(Offer(cue))
    else:
        _fire(state, cue)


def _use_allowance(state: State, cue: Cue) -> None:
    if isinstance(cue.ability, Triggered) and cue.ability.once_per_turn:
        state.used.add((cue.source.piece, cue.seat, cue.ability))


def _fire(state: State, cue: Cue) -> None:
    _use_allowance(state, cue)
    state.note("triggers", cue.seat, cue.source.piece)
    begin_resolution(state, cue)


@dataclass(slots=True, eq=False)
class Offer(Task):
    """An optional trigger."""

    cue: Cue

    def advance(self, state: State) -> Decision:
        return Decision(self.cue.seat, "optional", [YES, NO], self.cue.source.piece, self.cue)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        ability = self.cue.ability
        assert isinstance(ability, Triggered)
        if option == YES:
            _fire(state, self.cue)
        elif ability.each_player and not state.library.first_rules:
            _use_allowance(state, self.cue)


@dataclass(slots=True, eq=False)
class Removal(Task):
    """One effect of a batch of removals, whose targets were all found before any left."""

    cue: Cue
    effect: fx.Targeted
    members: list[Body]

    def advance(self, state: State) -> None:
        state.finish(self)
        bodies = [body for body in self.members if body.in_play]
        ACTIONS[type(self.effect)](state, self.cue, self.effect, bodies)


@dataclass(slots=True, eq=False)
class Resolution(Task):
    cue: Cue
    remaining: list[fx.Effect]
    chosen: list[Piece] = field(default_factory=list)
    batch: list[Removal] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        effect = self.remaining[0]
        if isinstance(effect, fx.ChooseOne):
            return self._ask_which(state, effect)
        choice = choice_for(state, self.cue, effect, self.chosen)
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
            if can_act(state, self.cue, option)
        ]
        if options:
            return self._ask("mode", options)
        self._next(state)
        return None

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        return Decision(self.cue.seat, kind, options, self.cue.source.piece, self.remaining[0])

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
        self.cue.follow_swarm(old, new)

    def _perform(self, state: State, was_chosen: bool) -> None:
        effect, chosen = self.remaining[0], self.chosen
        self._next(state)
        batch_goes_on = (
            bool(self.remaining)
            and fx.are_one_batch(effect, self.remaining[0])
            and not state.library.first_rules
        )
        if self.remaining and not batch_goes_on:
            queue_board_check(state)
        action = ACTIONS[type(effect)]
        if not isinstance(effect, fx.Targeted):
            action(state, self.cue, effect, chosen)
            return
        bodies = (
            [state.bodies[p] for p in chosen] if was_chosen else targets(state, self.cue, effect)
        )
        if not (batch_goes_on or self.batch):
            action(state, self.cue, effect, bodies)
            return
        self.batch.append(Removal(self.cue, effect, [m for body in bodies for m in body.unit()]))
        if not batch_goes_on:
            state.stack.extend(reversed(self.batch))
            self.batch = []

    def _next(self, state: State) -> None:
        del self.remaining[0]
        self.chosen = []
        if not self.remaining:
            state.finish(self)
