"""Describes Animalia's position and pending decision as JSON, for a client that has no rules."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from engine.animalia.cards.abilities import Effect, May, effects_words, tests_done
from engine.animalia.cards.terms import sentence
from engine.animalia.cards.wording import ability_text, effect_text
from engine.animalia.judge.cards import Place
from engine.animalia.judge.game import why_not_offered
from engine.animalia.rules import narration, plays
from engine.animalia.rules.affordability import Bill, Payer, fate
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.effects import BEHAVIOURS
from engine.animalia.rules.options import Option
from engine.animalia.rules.payment import Payment
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.resolution import Resolution
from engine.animalia.rules.setup import Mulligan
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.turn import OpenDecision
from engine.animalia.rules.view import card_to_json, snapshot
from engine.animalia.table.effects import effects_for, effects_on
from engine.table.record import View
from engine.table.session import TableDecision, TableOption

_VERB_FOR_ANIMALS = {
    "combat": "attack",
    "block": "choose",
    "intercept": "choose",
    "recruit": "choose",
    "prey": "choose",
}
_TOO_NEW = "An Animalia cannot be consumed on the turn it arrives."


def position(state: State, viewer: int | None) -> View:
    """Return the view, with the attack under way and what effects have changed.

    Without a `viewer`, both hands are face up.
    """
    view = snapshot(state, viewer)
    for shown, player in zip(view["players"], state.players, strict=True):
        for animal, body in zip(shown["animals"], player.animals, strict=True):
            animal["printed"] = {k: v for k, v in _printed_values(body).items() if v != animal[k]}
        for zone in ("animals", "resources", "fields"):
            for card, body in zip(shown[zone], getattr(player, zone), strict=True):
                card["effects"] = list(effects_on(state, body))
        shown["effects"] = list(effects_for(state, player.seat))
    return view | {
        "victory_target": state.library.format.victory_target,
        "environment": state.environment and state.environment.piece.id,
        "attack": _attack_to_json(state),
    }


def cards_in(view: View) -> list[dict[str, Any]]:
    piles = [p for player in view["players"] for key, p in player.items() if key != "effects"]
    return [card for pile in (view["resolving"], *piles) if isinstance(pile, list) for card in pile]


def _printed_values(body: Body) -> dict[str, Any]:
    card = body.card
    return {
        "damage": card.damage,
        "defense": card.defense,
        "corpse_value": card.corpse_value,
        "yield": dict(card.yields),
        "keywords": sorted(card.keywords),
        "traits": sorted(card.traits),
    }


def _attack_to_json(state: State) -> dict[str, Any] | None:
    attack = next((task for task in reversed(state.stack) if isinstance(task, Attack)), None)
    if attack is None or state.outcome is not None:
        return None
    return {
        "attacker": attack.attacker.piece.id,
        "prey": attack.prey and attack.prey.piece.id,
        "defenders": [body.piece.id for body in attack.group],
    }


def question(state: State, view: View) -> TableDecision | None:
    """Describe the pending decision, for the deciding seat alone. `view` is that seat's."""
    decision = state.pending
    if decision is None:
        return None
    task = state.stack[-1]
    chosen, behaviour = _chosen(task), BEHAVIOURS.get(type(decision.detail))
    in_view = {card["id"] for card in cards_in(view)}
    seen = [piece for piece in _seen(state, decision) if piece.id not in in_view]
    named = [decision.about, *seen, *chosen, *(option.piece for option in decision.options)]
    return {
        "seat": decision.seat,
        "kind": decision.kind,
        "prompt": narration.question(decision),
        "options": [option_to_json(decision, option) for option in decision.options],
        "about": decision.about.id if decision.about else None,
        "effect": _effect_words(state, decision),
        "picking": behaviour.picking if behaviour else None,
        "chosen": [piece.id for piece in chosen],
        "revealed": [card_to_json(p) for p in dict.fromkeys(named) if p and p.id not in in_view],
        "seen": [piece.id for piece in seen],
        "group": _group_to_json(task) if isinstance(task, Attack) else None,
        "payment": _payment_to_json(task) if isinstance(task, Payment) else None,
        "split": _split_to_json(task) if isinstance(task, Fight) else None,
        "unavailable": _unavailable(state, decision, chosen),
    }


def option_to_json(decision: Decision, option: Option) -> TableOption:
    return {
        "id": option.id,
        "label": narration.label(decision, option),
        "verb": option.verb,
        "card": option.piece.id if option.piece else None,
        "number": option.number,
    }


def _chosen(task: Task) -> list[Piece]:
    if isinstance(task, Mulligan):
        return task.rejected
    if isinstance(task, Resolution):
        return [body.piece for body in task.picked]
    if isinstance(task, Attack):
        return [body.piece for body in task.group]
    if isinstance(task, Payment):
        return [source.piece for picks in task.chosen for source in picks]
    return []


def _seen(state: State, decision: Decision) -> list[Piece]:
    """Return the cards shown to the player by the effect under way, or since their last move."""
    if isinstance(decision, OpenDecision):
        return list(state.seen[decision.seat])
    seen = decision.context.seen if decision.context else ()
    return list(dict.fromkeys(piece for seat, piece in seen if seat == decision.seat))


def _group_to_json(attack: Attack) -> dict[str, int | None]:
    fewest, most = attack.group_sizes()
    return {"fewest": fewest, "most": most}


def _effect_words(state: State, decision: Decision) -> str | None:
    detail, cards = decision.detail, state.library.pool.definitions
    if isinstance(detail, EffectContext) and detail.ability is not None:
        return ability_text(detail.ability, cards)
    if isinstance(detail, May):
        return _offer_words(state, decision, detail)
    if isinstance(detail, Effect):
        return effect_text(detail, cards)
    return None


def _offer_words(state: State, decision: Decision, offer: May) -> str:
    """Word a "you may" with its "if you do", and set apart what follows either answer."""
    tokens = state.library.token_names
    own = takewhile(lambda step: step.seat == decision.seat, decision.rest)
    rest = [step.effect for step in own]
    results = list(takewhile(tests_done, rest))
    words = sentence(effects_words((offer, *results), tokens))
    if later := rest[len(results) :]:
        return f"{words} Yes or No, this comes next: {sentence(effects_words(later, tokens))}"
    return words


def _payment_to_json(payment: Payment) -> dict[str, Any]:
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


def _split_to_json(fight: Fight) -> dict[str, Any]:
    return {
        "left": fight.attack.attacker.damage - sum(fight.shares),
        "defenders": [body.piece.id for body in fight.defenders],
        "shares": fight.shares[:],
    }


def _unavailable(state: State, decision: Decision, chosen: Sequence[Piece]) -> list[dict[str, Any]]:
    """Explain why the cards that a player might try have no option, and what their costs lack."""
    offered = {(option.piece, option.verb == "use") for option in decision.options}
    return [
        _why_unavailable(state, decision, verb, place)
        for verb, place in _likely_moves(state, decision)
        if (place.piece, verb == "use") not in offered and place.piece not in chosen
    ]


def _likely_moves(state: State, decision: Decision) -> Iterator[tuple[str, Place]]:
    kind, seat = decision.kind, decision.seat
    player = state.players[seat]
    if kind in ("main", "respond"):
        yield from (("play", Place(piece, seat, "hand")) for piece in player.hand)
    if kind == "main":
        yield from (("play", Place(piece, seat, "aliens")) for piece in player.aliens[:1])
        for corpse in plays.revivable_corpses(state, seat):
            yield "play", Place(corpse.piece, seat, "corpses")
        for piece in plays.playable_discards(state, seat):
            yield "play", Place(piece, seat, "discard")
        for body in (*player.resources, *player.animals, *player.fields):
            if body.card.activated:
                yield "use", Place(body.piece, seat, "play")
    if kind in _VERB_FOR_ANIMALS:
        side = 1 - seat if kind == "prey" else seat
        for body in state.players[side].animals:
            if body.piece is not decision.about:
                yield _VERB_FOR_ANIMALS[kind], Place(body.piece, side, "play")


def _why_unavailable(state: State, decision: Decision, verb: str, place: Place) -> dict[str, Any]:
    """Explain why a card has no option. A card with several abilities gets each one's reason."""
    count = len(state.bodies[place.piece].card.activated) if verb == "use" else 1
    numbers = range(1, count + 1)
    found = dict(_reason(state, decision, verb, place, number) for number in numbers)
    return {
        "card": place.piece.id,
        "reason": " Or: ".join(found),
        "missing": [part for missing in found.values() for part in missing],
    }


def _reason(
    state: State, decision: Decision, verb: str, place: Place, number: int
) -> tuple[str, list[dict[str, Any]]]:
    reason = why_not_offered(state, decision, verb, place, number)
    told = f"{reason[0].upper()}{reason[1:]}."
    purse = Payer.of(state, place.seat)
    bill = _bill(state, purse, verb, place.piece, number)
    if bill is None or reason != purse.shortfall(bill):
        return told, []
    missing = [
        {"words": need.words(), "needed": need.count, "available": available}
        for need in bill.needs
        if (available := sum(purse.offers(bill, need).values())) < need.count
    ]
    if missing:
        parts = (f"{part['words']} ({part['available'] or 'none'} available)" for part in missing)
        told = f"It needs {' and '.join(parts)}."
    will_do_later = Payer(purse.player, state.turn + 1).affords(bill)
    return f"{told} {_TOO_NEW}" if will_do_later else told, missing


def _bill(state: State, purse: Payer, verb: str, piece: Piece, number: int) -> Bill | None:
    if verb == "use":
        body = state.bodies[piece]
        return plays.bill_to_use(body, body.card.activated[number - 1])
    return plays.bill_for(state, purse.player.seat, piece) if verb == "play" else None
