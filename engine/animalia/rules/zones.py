"""Moves cards between zones. It fires no triggers: the caller knows the cause."""

from collections.abc import Iterable

from engine.animalia.rules import swarm
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player
from engine.animalia.rules.state import State
from engine.core.protocol import CAPPED

MAX_BODIES_A_SIDE = 300


def enter_play(state: State, piece: Piece, seat: int) -> Body:
    card = piece.card
    if card.type == "environment" and state.environment is not None:
        discard_from_play(state, [state.environment])
    body = Body(piece, seat, state.turn)
    body.in_play = True
    row = state.players[seat].row_for(card)
    row.append(body)
    state.bodies[piece] = body
    if card.ongoing:
        state.ongoing.append(body)
        state.statics += len(card.statics)
        state.counting_statics += card.counting_statics
    if card.type == "environment":
        state.environment = body
    if card.statics:
        state.stale = True
    elif state.statics:
        state.touch(body)
    if card.token and len(row) > MAX_BODIES_A_SIDE:
        state.outcome = CAPPED
    return body


def leave_play(state: State, bodies: Iterable[Body]) -> None:
    """Take exactly these bodies out of play. The caller decides where their cards go."""
    # Rear members first, so that none becomes a front, with its abilities, on the way out.
    for body in sorted(bodies, key=lambda body: body.front is None):
        body.in_play = False
        state.players[body.controller].row_for(body.card).remove(body)
        del state.bodies[body.piece]
        if body.card.statics or state.counting_statics:
            state.stale = True
        if body.card.ongoing:
            state.ongoing.remove(body)
            state.statics -= len(body.card.statics)
            state.counting_statics -= body.card.counting_statics
        if body is state.environment:
            state.environment = None
        if body.front is not None:
            swarm.drop_rear(state, body)
        elif body.rear:
            swarm.regroup(state, body, body.wounds)
    _release_attachments(state)


def _release_attachments(state: State) -> None:
    for field in state.players[0].fields + state.players[1].fields:
        if field.in_play and field.host is not None and not field.host.in_play:
            field.host = None
            if field.card.attachment is None or not field.card.attachment.outlives_host:
                discard_from_play(state, [field])


def discard_from_play(state: State, bodies: list[Body]) -> None:
    leave_play(state, bodies)
    for body in bodies:
        state.note("leaves", body.controller, body.piece)
        discard(state, body.piece)


def discard(state: State, piece: Piece) -> None:
    """Put a piece that is in no zone where spent cards go. A token just ceases to exist."""
    owner = state.players[piece.owner]
    if piece.card.type in ("alien", "deckend"):
        owner.used_aliens.append(piece)
    elif not piece.card.token:
        owner.discard.append(piece)


def take_top(player: Player, count: int) -> list[Piece]:
    return [player.zoo.pop() for _ in range(min(count, len(player.zoo)))]


def draw(state: State, seat: int, count: int) -> None:
    player = state.players[seat]
    for piece in take_top(player, count):
        player.hand.append(piece)
        state.note("draws", seat, piece)


def ravage(state: State, victim: int, count: int, *, capturing: bool) -> None:
    for piece in take_top(state.players[victim], count):
        state.note("ravaged", victim, piece)
        if capturing and piece.card.type == "animalia":
            collect(state, 1 - victim, piece, piece.card.corpse_value, "capture")
        else:
            discard(state, piece)


def collect(state: State, seat: int, piece: Piece | None, value: int, via: str) -> None:
    """Add an entry to a Corpse Pile: the card itself, or a trophy where there is no card."""
    if piece is None or piece.card.token:
        piece = state.new_piece(state.library.trophy, seat)
    player = state.players[seat]
    player.corpses.append(Corpse(piece, value, via))
    player.score += value
    state.new_corpses += 1
    state.note(f"scores_{via}", seat, piece, value)


def remove_corpse(player: Player, corpse: Corpse) -> None:
    player.corpses.remove(corpse)
    player.score -= corpse.value
