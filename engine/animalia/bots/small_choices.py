"""The decisions that come up inside other things: mulligans, targets, responses."""

from engine.animalia.bots import valuation
from engine.animalia.bots.larder import Larder
from engine.animalia.bots.mind import Mind
from engine.animalia.cards import effects as fx
from engine.animalia.rules import needs as roles
from engine.animalia.rules.decisions import DONE, NO, YES, Decision, Option
from engine.animalia.rules.invocation import PASS
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import Cue, chosen_piece

_OPENING_RESOURCES = 4
_WORTH_A_RESPONSE = 7.0
_WORTH_KEEPING_ON_TOP = 2.0


def cards_to_redraw(mind: Mind) -> list[Piece]:
    """Keeps free Resources, and cards that those can soon pay for with food that is in sight."""
    hand = mind.view.hand
    free = [p for p in hand if p.card.type == "resource" and not p.card.needs]
    kept = free[:_OPENING_RESOURCES]
    reach = 6 if len(free) >= 3 else len(free)
    food = [token.yields for p in kept for _, _, token in mind.profiles[p.card].fast_food]
    for piece in sorted(hand, key=lambda piece: mind.profiles[piece.card].price):
        profile = mind.profiles[piece.card]
        is_fed = not profile.diet or any(map(profile.helping, food))
        if profile.is_animal and profile.price <= reach and is_fed:
            kept.append(piece)
            food.append(piece.card.yields)
    return [piece for piece in hand if piece not in kept]


def choose_optional(mind: Mind, decision: Decision) -> Option:
    cue = decision.detail
    assert isinstance(cue, Cue)
    return YES if valuation.effects_gain(mind, cue.effects, cue.source) >= 0 else NO


def choose_target(mind: Mind, decision: Decision) -> Option:
    effect = decision.detail
    options = [option for option in decision.options if option.piece is not None]
    if isinstance(effect, fx.Attach):
        return choose_host(mind, decision)
    if isinstance(effect, fx.Targeted):
        return max(options, key=lambda o: valuation.gain_on(mind, effect, mind.view.body(o.piece)))
    by_card = {chosen_piece(option).card: option for option in reversed(options)}
    wishes = {option: mind.wish_for(card) for card, option in by_card.items()}
    if isinstance(effect, (fx.Peek, fx.PutBack)):
        worst = min(wishes, key=wishes.__getitem__)
        keeps = isinstance(effect, fx.Peek) and wishes[worst] >= _WORTH_KEEPING_ON_TOP
        return DONE if keeps else worst
    return max(wishes, key=wishes.__getitem__)


def choose_host(mind: Mind, decision: Decision) -> Option:
    assert decision.about is not None
    card = decision.about.card
    return max(
        decision.options, key=lambda o: valuation.host_gain(mind, card, mind.view.body(o.piece))
    )


def choose_mode(mind: Mind, decision: Decision) -> Option:
    effect, about = decision.detail, decision.about
    assert isinstance(effect, fx.ChooseOne) and about is not None
    source = Body(about, mind.seat)

    def gain(option: Option) -> float:
        return valuation.effects_gain(mind, (effect.options[(option.number or 1) - 1],), source)

    return max(decision.options, key=gain)


def choose_response(mind: Mind, decision: Decision) -> Option:
    assert decision.about is not None
    subject, answer = Body(decision.about, mind.foe), decision.options[0]
    paid = answer.piece and Larder(mind, []).payment(answer.piece.card.needs)
    threat = valuation.threat_of(mind, subject)
    if subject.card.type == "alien":
        threat += 2 * _WORTH_A_RESPONSE
    return answer if paid and threat - paid[1] >= _WORTH_A_RESPONSE else PASS


def choose_waiver(mind: Mind, decision: Decision) -> Option:
    return max(decision.options[:-1], key=lambda o: mind.profiles[chosen_piece(o).card].worth)


def choose_meal_or_death(mind: Mind, decision: Decision) -> Option:
    """Eats the least it can, if that is worth less than the one that would die."""
    larder, need = Larder(mind, []), roles.Need(roles.DIET_BODY, 1)
    meals = {o: larder.loss(mind.view.body(o.piece), need, None) for o in decision.options[:-1]}
    cheapest = min(meals, key=meals.__getitem__)
    dying = mind.view.body(decision.about)
    at_stake = mind.profiles.unit_worth(dying) + 0.5 * dying.corpse_value
    return cheapest if meals[cheapest] < at_stake else NO
