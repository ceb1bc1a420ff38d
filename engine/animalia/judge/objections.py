"""Says why a card is not among the options, in the words of the rule that stops it."""

from engine.animalia.cards.keywords import HUNT
from engine.animalia.judge.references import Place
from engine.animalia.rules import activation, eligibility, plays, swarm
from engine.animalia.rules.combat import Attack
from engine.animalia.rules.decisions import Decision
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.purse import Purse
from engine.animalia.rules.state import State
from engine.core.protocol import SEATS

_NOT_A_CHOICE = "it is not one of the choices"


def objection(state: State, decision: Decision, verb: str, place: Place, number: int | None) -> str:
    if decision.kind in ("target", "host", "cheat_death", "order", "new_front"):
        return _NOT_A_CHOICE
    if (place.seat == decision.seat) == (decision.kind == "prey"):
        return f"it is {SEATS[place.seat]}'s, and {SEATS[decision.seat]} is choosing"
    if verb in ("play", "grow"):
        return _to_playing(state, decision, verb, place)
    if decision.kind in ("mulligan", "waiver"):
        return _NOT_A_CHOICE
    if place.zone != "play":
        return "it is not in play"
    body = state.bodies[place.piece]
    if verb == "use":
        return _to_using(state, body, number)
    if body.card.type != "animalia":
        return "it is not an Animalia"
    return _to_animal(state, decision, verb, body) or _NOT_A_CHOICE


def _to_playing(state: State, decision: Decision, verb: str, place: Place) -> str:
    piece = place.piece
    if not plays.is_at_hand(state, place.seat, piece):
        return "it is not the next Alien" if place.zone == "aliens" else "it is not in hand"
    if verb == "grow":
        return "no Baby of its species can be consumed"
    purse = Purse.of(state, place.seat)
    bill = plays.bill_for(state, purse, piece)
    if decision.kind == "respond":
        can_pay = piece.card.response is None or purse.affords(bill)
        return "it cannot answer this card" if can_pay else purse.shortfall(bill)
    reason = plays.why_not_play(state, purse, piece)
    return purse.shortfall(bill) if reason == plays.UNAFFORDABLE else reason or _NOT_A_CHOICE


def _to_using(state: State, body: Body, number: int | None) -> str:
    if (number or 1) > len(body.card.powers):
        return "it has no such activated ability"
    power, purse = body.card.powers[(number or 1) - 1], Purse.of(state, body.controller)
    reason = activation.why_not_use(state, purse, body, power)
    if reason == plays.UNAFFORDABLE:
        return purse.shortfall(activation.bill_to_use(body, power))
    return reason or _NOT_A_CHOICE


def _to_animal(state: State, decision: Decision, verb: str, body: Body) -> str | None:
    if verb in ("attack", "hunt"):
        no_hunt = "there is nothing to Hunt" if HUNT in body.keywords else "it does not have Hunt"
        return eligibility.why_not_attack(state, body) or no_hunt
    if decision.kind == "prey":
        return eligibility.why_not_prey(body)
    if isinstance(attack := decision.detail, Attack):
        return eligibility.why_not_defend(state, body, attack.attacker, attack.prey)
    if decision.kind == "recruit" and decision.about is not None:
        return swarm.why_not_join(state, state.bodies[decision.about], body)
    if verb == "stack":
        return swarm.why_not_front(state, body) or "nothing can go behind it"
    if len(body.unit()) == 1:
        return "it is in no Swarm"
    return swarm.why_not_front(state, body)
