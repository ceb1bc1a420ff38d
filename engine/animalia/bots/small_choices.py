"""The decisions that come up inside other things: mulligans, targets, responses."""

from engine.animalia.bots.appraisal import SPARE_ZOO, card_worth, price, unit_worth, wish_for
from engine.animalia.cards import effects as fx
from engine.animalia.rules.decisions import DONE, NO, YES, Decision, Option
from engine.animalia.rules.invocation import PASS
from engine.animalia.rules.state import Cue, chosen_piece
from engine.animalia.rules.view import SeatView

_OPENING_RESOURCES = 3
_WORTH_A_RESPONSE = 5.0
_HARMFUL = (fx.Kill, fx.Destroy, fx.Sacrifice, fx.Discard, fx.Exhaust, fx.ReturnToHand)


def choose_mulligan(view: SeatView, decision: Decision) -> Option:
    """Keeps a few free Resources and what they can soon pay for."""
    free = [p for p in view.hand if p.card.type == "resource" and not p.card.needs]
    kept = free[: _OPENING_RESOURCES + 1]
    affordable = 5 if len(free) >= _OPENING_RESOURCES else len(free)
    kept += [p for p in view.hand if p.card.type == "animalia" and price(p.card) <= affordable]
    return next((o for o in decision.options if o.piece not in kept), DONE)


def choose_optional(view: SeatView, decision: Decision) -> Option:
    cue = decision.detail
    assert isinstance(cue, Cue)
    for effect in cue.effects:
        if isinstance(effect, fx.Draw) and view.zoo_size(view.seat) <= SPARE_ZOO:
            return NO
        active = view.environment
        if isinstance(effect, fx.Discard) and active and active.controller == view.seat:
            return NO
    return YES


def choose_target(view: SeatView, decision: Decision) -> Option:
    effect = decision.detail
    options = [option for option in decision.options if option.piece is not None]
    if isinstance(effect, fx.Targeted):
        sign = -1 if isinstance(effect, _HARMFUL) else 1
        return max(options, key=lambda option: sign * _own_worth(view, option))
    wishes = {option: wish_for(view, chosen_piece(option).card) for option in options}
    if isinstance(effect, fx.Peek | fx.PutBack):
        worst = min(options, key=wishes.__getitem__)
        return worst if wishes[worst] < 1.5 or isinstance(effect, fx.PutBack) else DONE
    return max(options, key=wishes.__getitem__)


def choose_host(view: SeatView, decision: Decision) -> Option:
    return max(decision.options, key=lambda option: _own_worth(view, option))


def _own_worth(view: SeatView, option: Option) -> float:
    body = view.body(option.piece)
    return unit_worth(body) * (1 if body.controller == view.seat else -1)


def choose_response(view: SeatView, decision: Decision) -> Option:
    assert decision.about is not None
    card = decision.about.card
    matters = card.type == "alien" or card_worth(card) >= _WORTH_A_RESPONSE
    return decision.options[0] if matters else PASS


def choose_waiver(view: SeatView, decision: Decision) -> Option:
    return max(decision.options[:-1], key=lambda option: card_worth(chosen_piece(option).card))
