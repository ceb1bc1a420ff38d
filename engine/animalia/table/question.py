"""The pending decision, with all that a client without rules needs in order to ask it."""

from typing import Any

from engine.animalia.cards.effects import Effect, Peek, PutBack, Reorder
from engine.animalia.cards.wording import ability_text, effect_text
from engine.animalia.rules import narration
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.payment import Payment
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.purse import fate
from engine.animalia.rules.resolution import Resolution
from engine.animalia.rules.setup import Mulligan
from engine.animalia.rules.snapshot import card_to_json
from engine.animalia.rules.state import Cue, State, Task
from engine.animalia.table.obstacles import unavailable
from engine.animalia.table.position import cards_in
from engine.table.record import View

_IN_ORDER = "Pick them in order: the first goes on top."
_PICKING: dict[type, str] = {
    Reorder: _IN_ORDER,
    PutBack: _IN_ORDER,
    Peek: "A card that you pick goes to the bottom. Done leaves the rest on top.",
}


def question(state: State, view: View) -> dict[str, Any] | None:
    """For the deciding seat's eyes only. `view` is that seat's."""
    decision = state.pending
    if decision is None:
        return None
    task = state.stack[-1]
    chosen = _chosen(task)
    named = [decision.about, *chosen, *(option.piece for option in decision.options)]
    in_view = {card["id"] for card in cards_in(view)}
    return {
        "seat": decision.seat,
        "kind": decision.kind,
        "prompt": narration.question(decision),
        "options": [option_to_json(decision, option) for option in decision.options],
        "about": decision.about and decision.about.id,
        "effect": _effect(state, decision),
        "picking": _PICKING.get(type(decision.detail)),
        "chosen": [piece.id for piece in chosen],
        "revealed": [card_to_json(p) for p in dict.fromkeys(named) if p and p.id not in in_view],
        "payment": _payment(task) if isinstance(task, Payment) else None,
        "split": _split(task) if isinstance(task, Fight) else None,
        "unavailable": unavailable(state, decision, chosen),
    }


def option_to_json(decision: Decision, option: Option) -> dict[str, Any]:
    return {
        "id": option.id,
        "label": narration.label(decision, option),
        "verb": option.verb,
        "card": option.piece and option.piece.id,
        "number": option.number,
    }


def _chosen(task: Task) -> list[Piece]:
    if isinstance(task, Mulligan):
        return task.rejected
    if isinstance(task, Resolution):
        return task.chosen
    if isinstance(task, Attack):
        return [body.piece for body in task.group]
    if isinstance(task, Payment):
        return [source.piece for picks in task.chosen for source in picks]
    return []


def _effect(state: State, decision: Decision) -> str | None:
    detail, cards = decision.detail, state.library.pool.definitions
    if isinstance(detail, Cue) and detail.ability is not None:
        return ability_text(detail.ability, cards)
    if isinstance(detail, Effect):
        return effect_text(detail, cards)
    return None


def _payment(payment: Payment) -> dict[str, Any]:
    needs = zip(payment.bill.needs, payment.proposal, payment.chosen, strict=True)
    return {
        "cost": " ".join(need.words() for need in payment.bill.needs),
        "needs": [
            {
                "words": need.words(),
                "proposed": [source.piece.id for source in proposed],
                "chosen": [source.piece.id for source in chosen],
                "fates": [
                    {"card": source.piece.id, "fate": fate(source, need)}
                    for source in (*proposed, *chosen)
                ],
            }
            for need, proposed, chosen in needs
        ],
        "paying": payment.picking,
    }


def _split(fight: Fight) -> dict[str, Any]:
    return {
        "left": fight.attack.attacker.damage - sum(fight.shares),
        "defenders": [body.piece.id for body in fight.defenders],
        "shares": fight.shares[:],
    }
