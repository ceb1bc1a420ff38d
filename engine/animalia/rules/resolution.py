"""Resolves one ability, an effect at a time, asking for each choice as it comes up."""

from dataclasses import dataclass, field

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Triggered
from engine.animalia.rules.actions import ACTIONS
from engine.animalia.rules.decisions import DONE, NO, YES, Decision, Option, choices
from engine.animalia.rules.pieces import Piece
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


def _fire(state: State, cue: Cue) -> None:
    if isinstance(cue.ability, Triggered) and cue.ability.once_per_turn:
        state.used.add((cue.source.piece, cue.seat, cue.ability))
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
        if option == YES:
            _fire(state, self.cue)


@dataclass(slots=True, eq=False)
class Resolution(Task):
    cue: Cue
    remaining: list[fx.Effect]
    chosen: list[Piece] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        effect = self.remaining[0]
        if isinstance(effect, fx.ChooseOne):
            return self._ask_which(state, effect)
        choice = choice_for(state, self.cue, effect, self.chosen)
        if choice is not None and len(self.chosen) < choice.wanted:
            options = choices([piece for piece in choice.candidates if piece not in self.chosen])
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

    def _perform(self, state: State, was_chosen: bool) -> None:
        effect, chosen = self.remaining[0], self.chosen
        self._next(state)
        action = ACTIONS[type(effect)]
        if not isinstance(effect, fx.Targeted):
            action(state, self.cue, effect, chosen)
        elif was_chosen:
            action(state, self.cue, effect, [state.bodies[piece] for piece in chosen])
        else:
            action(state, self.cue, effect, targets(state, self.cue, effect))

    def _next(self, state: State) -> None:
        del self.remaining[0]
        self.chosen = []
        if not self.remaining:
            state.finish(self)
