"""Consuming Animalia: they leave play without dying, and their consumption triggers wait."""

from engine.animalia.rules import zones
from engine.animalia.rules.events import announce_consumption
from engine.animalia.rules.pieces import Body, Receipt
from engine.animalia.rules.state import State


def consume(state: State, receipts: list[tuple[Receipt, Body]]) -> None:
    """Consumes all that these receipts list, at once. Each comes with the card that it pays for."""
    zones.leave_play(state, [body for receipt, _ in receipts for body in receipt.consumed])
    for receipt, paid_for in receipts:
        for body in receipt.consumed:
            state.note("consumes", body.controller, body.piece, other=paid_for.piece)
            zones.discard(state, body.piece)
            announce_consumption(state, body, diet=body in receipt.diet, paid_for=paid_for)
