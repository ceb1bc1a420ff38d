"""The behaviour of the effects that hold other effects or abilities."""

from itertools import combinations
from typing import TypeVar

from engine.animalia.cards import abilities as terms
from engine.animalia.cards.abilities import Effect
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.effects.base import (
    BEHAVIOURS,
    Appraiser,
    Asking,
    Behaviour,
    OnCards,
    timed,
)
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import holds, referred
from engine.animalia.rules.options import NO, YES, Option
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import State
from engine.core import lists

C = TypeVar("C", bound=terms.Compound)


def can_act(state: State, ctx: EffectContext, effect: Effect) -> bool:
    return BEHAVIOURS[type(effect)].can_act(state, ctx, effect)


def can_complete(state: State, ctx: EffectContext, effect: Effect) -> bool:
    return BEHAVIOURS[type(effect)].can_complete(state, ctx, effect)


class Branching(Asking[C]):
    """The behaviour of an effect that gives way to others."""

    is_compound = True

    def can_act(self, state: State, ctx: EffectContext, effect: C) -> bool:
        return any(can_act(state, ctx, inner) for inner in effect.inner)

    def act(self, state: State, ctx: EffectContext, effect: C, cards: list[Body]) -> None:
        """Forget the cards that later effects would otherwise take for this one's."""
        ctx.done = False
        if "affected" in effect.introduces():
            ctx.affected = ()


def _for(ctx: EffectContext, effects: tuple[Effect, ...]) -> list[Step]:
    return [Step(effect, ctx.seat) for effect in effects]


class ChooseOne(Branching[terms.ChooseOne]):
    kind = "mode"

    def options(self, state: State, ctx: EffectContext, effect: terms.ChooseOne) -> list[Option]:
        return [
            Option("mode", number=number, text=option.words(state.library.token_names))
            for number, option in enumerate(effect.options, 1)
            if can_act(state, ctx, option)
        ]

    def steps(
        self, state: State, ctx: EffectContext, effect: terms.ChooseOne, answer: Option | None
    ) -> list[Step]:
        return _for(ctx, (effect.options[answer.number - 1],)) if answer and answer.number else []

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.ChooseOne) -> float:
        able = [option for option in effect.options if bot.can_act(option, ctx)]
        gains = [bot.effects((option,), ctx.copy()) for option in able]
        return max(gains, key=lambda gain: bot.side(ctx.seat) * gain, default=0.0)


def _answers(effect: terms.ChooseSeveral, able: list[bool]) -> list[int]:
    digits = [str(number) for number, is_able in enumerate(able, 1) if is_able]
    most = min(effect.count, len(digits))
    sizes = range(1 if effect.up_to else max(most, 1), most + 1)
    return [int("".join(some)) for size in sizes for some in combinations(digits, size)]


class ChooseSeveral(Branching[terms.ChooseSeveral]):
    kind = "mode"

    def options(
        self, state: State, ctx: EffectContext, effect: terms.ChooseSeveral
    ) -> list[Option]:
        tokens = state.library.token_names
        return [
            Option("mode", number=n, text="; ".join([it.words(tokens) for it in effect.modes(n)]))
            for n in _answers(effect, [can_act(state, ctx, mode) for mode in effect.effects])
        ]

    def steps(
        self, state: State, ctx: EffectContext, effect: terms.ChooseSeveral, answer: Option | None
    ) -> list[Step]:
        modes = effect.modes(answer.number) if answer and answer.number else ()
        # Each stands apart, or two removals in a row would happen at once.
        return [Step(terms.Together(effects=(mode,)), ctx.seat) for mode in modes]

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.ChooseSeveral) -> float:
        side = bot.side(ctx.seat)
        able = [mode for mode in effect.effects if bot.can_act(mode, ctx)]
        gains = sorted([side * bot.effects((mode,), ctx.copy()) for mode in able], reverse=True)
        more = [gain for gain in gains[1 : effect.count] if gain > 0 or not effect.up_to]
        return side * lists.total(gains[:1] + more)


class Together(Branching[terms.Together]):
    def steps(
        self, state: State, ctx: EffectContext, effect: terms.Together, answer: Option | None
    ) -> list[Step]:
        return _for(ctx, effect.effects)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.Together) -> float:
        return bot.effects(effect.effects, ctx)


class May(Branching[terms.May]):
    kind = "optional"

    def options(self, state: State, ctx: EffectContext, effect: terms.May) -> list[Option]:
        return [YES, NO] if can_complete(state, ctx, effect.effects[0]) else []

    def steps(
        self, state: State, ctx: EffectContext, effect: terms.May, answer: Option | None
    ) -> list[Step]:
        return _for(ctx, effect.effects) if answer == YES else []

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.May) -> float:
        """Estimate the gain from a yes. The bot weighs that, with all that follows, against no."""
        return bot.effects(effect.effects, ctx)


class If(Branching[terms.If]):
    def steps(
        self, state: State, ctx: EffectContext, effect: terms.If, answer: Option | None
    ) -> list[Step]:
        return _for(
            ctx, effect.effects if holds(state, effect.condition, ctx) else effect.otherwise
        )

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.If) -> float:
        return bot.effects(
            effect.effects if bot.holds(effect.condition, ctx) else effect.otherwise, ctx
        )


def _seats(effect: terms.Have, ctx: EffectContext, named: list[Body], active: int) -> list[int]:
    if effect.player == "owner":
        return [body.piece.owner for body in named[:1]]
    if effect.player == "controller":
        return [body.controller for body in named[:1]]
    others = {"opponent": [1 - ctx.seat], "each": [active, 1 - active], "that_player": [ctx.player]}
    return others[effect.player]


class Have(Branching[terms.Have]):
    def _seats(self, state: State, ctx: EffectContext, effect: terms.Have) -> list[int]:
        return _seats(
            effect, ctx, referred(state, effect.of, ctx) if effect.of else [], state.active
        )

    def can_act(self, state: State, ctx: EffectContext, effect: terms.Have) -> bool:
        theirs = [ctx.for_seat(seat) for seat in self._seats(state, ctx, effect)]
        return any(can_act(state, each, inner) for each in theirs for inner in effect.effects)

    def steps(
        self, state: State, ctx: EffectContext, effect: terms.Have, answer: Option | None
    ) -> list[Step]:
        return [Step(e, seat) for seat in self._seats(state, ctx, effect) for e in effect.effects]

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.Have) -> float:
        own, gain = ctx.seat, 0.0
        for seat in _seats(effect, ctx, bot.referred(effect.of, ctx) if effect.of else [], own):
            ctx.seat = seat
            gain += bot.effects(effect.effects, ctx)
        ctx.seat = own
        return gain


class Later(Behaviour[terms.Later]):
    log = {"puts_off": "{card} will act again: {text}."}
    is_compound = True

    def act(self, state: State, ctx: EffectContext, effect: terms.Later, cards: list[Body]) -> None:
        if effect.at in ("attack_end", "fight_end") and state.attack is None:
            return
        later = ctx.copy()
        later.effects, later.ability, later.on_arrival = effect.effects, None, False
        state.delayed.append((effect.at, state.turn, later))
        words = effect.words(state.library.token_names)
        state.note("puts_off", ctx.seat, ctx.source.piece, text=words)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.Later) -> float:
        return 0.7 * bot.effects(effect.effects, ctx.copy())


class Grant(OnCards[terms.Grant]):
    log = {"granted": "{seat}'s {card} gains {text}."}

    def act(self, state: State, ctx: EffectContext, effect: terms.Grant, cards: list[Body]) -> None:
        for body in cards:
            body.boosts += (timed(state, ctx, effect.until, ability=effect.ability),)
            words = body.boosts[-1].words(state.library.token_names)
            state.note("granted", body.controller, body.piece, text=words)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: terms.Grant, body: Body
    ) -> float:
        return bot.ability(effect.ability, body, effect.until)


class Establish(Behaviour[terms.Establish]):
    log = {"establishes": "{seat} gains {text}."}

    def act(
        self, state: State, ctx: EffectContext, effect: terms.Establish, cards: list[Body]
    ) -> None:
        holder = self._holder(ctx, ctx.source.piece.card.with_abilities((), frozenset()))
        holder.boosts = (timed(state, ctx, effect.until, ability=effect.ability, once=effect.once),)
        holder.named = ctx.named + ctx.source.named
        state.lingering.append(holder)
        state.note("establishes", ctx.seat, text=holder.boosts[0].words(state.library.token_names))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: terms.Establish) -> float:
        return bot.ability(effect.ability, self._holder(ctx, ctx.source.card), effect.until)

    def _holder(self, ctx: EffectContext, card: Card) -> Body:
        """Return a stand-in to have the ability, which the log names as the card that gave it."""
        return Body(Piece(ctx.source.piece.id, card, ctx.seat), ctx.seat)


BEHAVIOURS.update(
    {
        terms.ChooseOne: ChooseOne(),
        terms.ChooseSeveral: ChooseSeveral(),
        terms.Together: Together(),
        terms.May: May(),
        terms.If: If(),
        terms.Have: Have(),
        terms.Later: Later(),
        terms.Grant: Grant(),
        terms.Establish: Establish(),
    }
)
