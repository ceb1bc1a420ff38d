"""The behaviour of each effect, in files named as those of `cards/effects/`.

One class says what an effect's player chooses, what it does, what the log says of it and what it
is worth to a bot. This module asks those classes about a whole ability.
"""

from typing import Final

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect
from engine.animalia.cards.filters import Selection
from engine.animalia.rules import lasting
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.effects import game, moves  # noqa: F401 (they register behaviours)
from engine.animalia.rules.effects.base import BEHAVIOURS, Behaviour, OnCards, needed
from engine.animalia.rules.effects.bodies import can_host
from engine.animalia.rules.effects.compound import can_act, can_complete
from engine.animalia.rules.matching import units_fitting
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State

__all__ = ["BEHAVIOURS", "can_act", "can_complete", "can_host"]


# The effects that can always be tried, for which no context need be made.
ALWAYS_POSSIBLE: Final = frozenset(
    effect for effect, it in BEHAVIOURS.items() if type(it).can_act is Behaviour.can_act
)


def any_can_act(state: State, ctx: EffectContext) -> bool:
    if ctx.effects and type(ctx.effects[0]) in ALWAYS_POSSIBLE:
        return True
    return any(BEHAVIOURS[type(effect)].can_act(state, ctx, effect) for effect in ctx.effects)


def can_pay(
    state: State, ctx: EffectContext, price: tuple[Effect, ...], spent: Body | None
) -> bool:
    """Return whether every part of a price can be done without a card that is `spent` already."""
    for effect in price:
        if not can_complete(state, ctx, effect):
            return False
        if spent and isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
            cards = _on_cards(effect).visible_targets(state, ctx, effect)
            others = [body for body in cards if body.piece is not spent.piece]
            if len(others) < needed(state, ctx, effect):
                return False
    return True


def targets(state: State, ctx: EffectContext, effect: fx.Targeted) -> list[Body]:
    """Return the cards that the effect's target describes and that it could work on."""
    return _on_cards(effect).targets(state, ctx, effect)


def _on_cards(effect: fx.Targeted) -> OnCards[fx.Targeted]:
    behaviour = BEHAVIOURS[type(effect)]
    assert isinstance(behaviour, OnCards)
    return behaviour


def hosts_for(state: State, subject: Body) -> list[Body]:
    attachment = subject.card.attachment
    assert attachment is not None
    return [
        body
        for body in units_fitting(state, attachment.to, viewpoint(subject))
        if can_host(state, body, subject.card)
        and not lasting.forbids(state, body, "be_targeted", subject)
    ]


def first_targets(state: State, ctx: EffectContext) -> list[Body]:
    """Return the possible targets of the first effect that selects cards in play."""
    for effect in ctx.effects:
        if isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
            return [body for body in targets(state, ctx, effect) if body.in_play]
    return []
