"""Why the cards that a player might reach for have no option, and what their costs lack."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.animalia.judge.objections import objection
from engine.animalia.judge.references import Place
from engine.animalia.rules import activation, plays
from engine.animalia.rules.decisions import Decision
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.purse import Bill, Purse
from engine.animalia.rules.state import State

_VERB_FOR_ANIMALS = {
    "combat": "attack",
    "block": "choose",
    "intercept": "choose",
    "recruit": "choose",
    "prey": "choose",
}
_TOO_NEW = "An Animalia cannot be consumed on the turn it arrives."


def unavailable(state: State, decision: Decision, chosen: Sequence[Piece]) -> list[dict[str, Any]]:
    offered = {(option.piece, option.verb == "use") for option in decision.options}
    return [
        _obstacle(state, decision, verb, place)
        for verb, place in _candidates(state, decision)
        if (place.piece, verb == "use") not in offered and place.piece not in chosen
    ]


def _candidates(state: State, decision: Decision) -> Iterator[tuple[str, Place]]:
    kind, seat = decision.kind, decision.seat
    player = state.players[seat]
    if kind in ("main", "respond"):
        yield from (("play", Place(piece, seat, "hand")) for piece in player.hand)
    if kind == "main":
        yield from (("play", Place(piece, seat, "aliens")) for piece in player.aliens[:1])
        for corpse in plays.revivable_corpses(state, seat):
            yield "play", Place(corpse.piece, seat, "corpses")
        for body in (*player.resources, *player.animals, *player.fields):
            if body.card.powers:
                yield "use", Place(body.piece, seat, "play")
    if kind in _VERB_FOR_ANIMALS:
        side = 1 - seat if kind == "prey" else seat
        for body in state.players[side].animals:
            if body.piece is not decision.about:
                yield _VERB_FOR_ANIMALS[kind], Place(body.piece, side, "play")


def _obstacle(state: State, decision: Decision, verb: str, place: Place) -> dict[str, Any]:
    """Of a card with several abilities, each one's reason."""
    numbers = range(1, len(place.piece.card.powers) + 1) if verb == "use" else (1,)
    found = dict(_reason(state, decision, verb, place, number) for number in numbers)
    return {
        "card": place.piece.id,
        "reason": " Or: ".join(found),
        "missing": [part for missing in found.values() for part in missing],
    }


def _reason(
    state: State, decision: Decision, verb: str, place: Place, number: int
) -> tuple[str, list[dict[str, Any]]]:
    reason = objection(state, decision, verb, place, number)
    sentence = f"{reason[0].upper()}{reason[1:]}."
    purse = Purse.of(state, place.seat)
    bill = _bill(state, purse, verb, place.piece, number)
    if bill is None or reason != purse.shortfall(bill):
        return sentence, []
    missing = [
        {"words": need.words(), "needed": need.count, "available": available}
        for need in bill.needs
        if (available := sum(purse.offers(bill, need).values())) < need.count
    ]
    if missing:
        parts = (f"{part['words']} ({part['available'] or 'none'} available)" for part in missing)
        sentence = f"It needs {' and '.join(parts)}."
    will_do_later = Purse(purse.player, state.turn + 1).affords(bill)
    return f"{sentence} {_TOO_NEW}" if will_do_later else sentence, missing


def _bill(state: State, purse: Purse, verb: str, piece: Piece, number: int) -> Bill | None:
    if verb == "use":
        return activation.bill_to_use(state.bodies[piece], piece.card.powers[number - 1])
    return plays.bill_for(state, purse, piece) if verb == "play" else None
