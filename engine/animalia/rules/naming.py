"""Works out what a player can name, from the cards that they know of."""

from collections import Counter
from typing import get_args

from engine.animalia.cards.terms import CardType
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.matching import names_of
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State


def known_names(state: State, ctx: EffectContext, kind: str, owner: int) -> Counter[str]:
    """Count the names among one owner's cards, as far as the player who resolves can know them.

    That is all of their own list, and of the other's what is face up or has been shown.
    """
    pieces = [*state.in_flight, *[piece for seat, piece in ctx.seen if seat == ctx.seat]]
    for player in state.players:
        pieces += [*player.discard, *player.archive, *player.aliens, *player.used_aliens]
        pieces += player.pile("corpses") + player.pile("aside")
        if owner == ctx.seat or player.seat == ctx.seat:
            pieces += player.hand
        if owner == ctx.seat:
            pieces += player.zoo + player.pile("face_down")
    elsewhere = [piece for piece in dict.fromkeys(pieces) if not piece.card.token]
    bodies = [*state.bodies.values(), *[Body(piece, owner) for piece in elsewhere]]
    return Counter(
        [name for it in bodies if it.piece.owner == owner for name in names_of(it, kind)]
    )


def nameable(state: State, ctx: EffectContext, kind: str) -> list[str]:
    format = state.library.format
    if kind == "type":
        return [
            name.capitalize() for name in get_args(CardType) if name not in ("deckend", "trophy")
        ]
    if kind in ("yield", "resource_type"):
        return list(format.yields if kind == "yield" else format.resource_types)
    return sorted({name for owner in (0, 1) for name in known_names(state, ctx, kind, owner)})
