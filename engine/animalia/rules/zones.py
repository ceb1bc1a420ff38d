"""Moves cards between zones. A trigger that depends on the cause is the caller's to announce."""

from collections.abc import Callable
from sys import intern
from typing import Final

from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import If
from engine.animalia.cards.conditions import Done
from engine.animalia.cards.effects import Discard, Move
from engine.animalia.cards.effects.base import WHILE_IN_PLAY
from engine.animalia.rules import swarm, zoo
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player, Timed
from engine.animalia.rules.state import State
from engine.animalia.rules.triggering import announce, announce_for
from engine.core import lists
from engine.core.protocol import CAPPED

MAX_BODIES_A_SIDE: Final = 300
_SCORING: Final = {
    via: intern(f"scores_{via}") for via in ("hunt", "kill", "capture", "trophy", "revival")
}
# A card that needs a host cannot be put into play.
_RETURN: Final = (
    Move(target="affected", to="play"),
    If(condition=Done(negated=True), effects=(Discard(target="affected"),)),
)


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
        state.counting_statics += len(card.counted)
    if card.type == "environment":
        state.environment = body
    if card.statics or card.volatile:
        state.stale = True
        state.volatile |= card.volatile
    elif state.statics:
        state.touch(body)
    if card.token and len(row) > MAX_BODIES_A_SIDE:
        state.outcome = CAPPED
    return body


def leave_play(state: State, bodies: list[Body]) -> None:
    """Take exactly these bodies out of play. The caller decides where their cards go."""
    # Rear members first, so that none becomes a front, with its abilities, on the way out.
    leaving = [body for body in bodies if body.front is not None]
    leaving += [body for body in bodies if body.front is None]
    for body in leaving:
        body.in_play, body.has_left = False, True
        lists.remove(state.players[body.controller].row_for(body.card), body)
        del state.bodies[body.piece]
        if body.card.statics or (state.counting_statics and state.is_counted(body)):
            state.stale = True
        if body.card.ongoing:
            lists.remove(state.ongoing, body)
            state.statics -= len(body.card.statics)
            state.counting_statics -= len(body.card.counted)
        if body is state.environment:
            state.environment = None
        if body.front is not None:
            swarm.drop_rear(state, body)
        elif body.rear:
            swarm.regroup(state, body, body.wounds)
    _release_attachments(state)
    if state.has_timed_changes:
        _end_changes_by_absent_cards(state)
    for body in leaving:
        announce(state, triggers.Leaves, body)
    for player in state.players:
        if player.aside:
            _queue_returns(state, player)


def _end_changes_by_absent_cards(state: State) -> None:
    end_changes(state, lambda it: it.until in WHILE_IN_PLAY and it.source not in state.bodies)


def _queue_returns(state: State, owner: Player) -> None:
    """Queue the return of the cards that were set aside until another left play."""
    for piece, how in owner.aside.items():
        if how.returns and not how.holder.in_play:
            how.returns = False
            ctx = EffectContext(owner.seat, how.holder, _RETURN)
            ctx.affected = (Body(piece, owner.seat, pile=how.pile),)
            state.waiting_triggers.append(ctx)


def _release_attachments(state: State) -> None:
    for field in state.players[0].fields + state.players[1].fields:
        if field.in_play and field.host is not None and not field.host.in_play:
            field.host.carried += (field,)
            field.host = None
            if field.card.attachment is None or not field.card.attachment.outlives_host:
                discard_from_play(state, [field])


def discard_from_play(state: State, bodies: list[Body]) -> None:
    leave_play(state, bodies)
    for body in bodies:
        state.note("leaves", body.controller, body.piece)
        bury(state, body)


def bury(state: State, body: Body) -> None:
    """Discard a card that has left play, unless it is one that goes to the Archive instead."""
    if body.is_permitted("archived") and not body.card.token:
        state.players[body.piece.owner].archive.append(body.piece)
        state.note("to_archive", body.controller, body.piece)
    else:
        discard(state, body.piece)


def discard(state: State, piece: Piece) -> None:
    """Put a piece that is in no zone where spent cards go. A token just ceases to exist."""
    owner = state.players[piece.owner]
    if piece.card.type in ("alien", "deckend"):
        owner.used_aliens.append(piece)
    elif not piece.card.token:
        owner.discard.append(piece)


def draw(state: State, seat: int, count: int, *, extra: bool = False) -> None:
    player = state.players[seat]
    for piece in zoo.take_to_draw(player, count):
        player.hand.append(piece)
        state.note("draws", seat, piece)
        if state.kinds.draws and state.turn:
            announce_for(state, triggers.Draws, seat, facts=["extra"] * extra)


def ravage(state: State, victim: int, count: int, *, capturing: bool) -> list[Piece]:
    pieces = zoo.take_to_ravage(state, state.players[victim], count)
    is_watched = state.kinds.has(triggers.Ravaged) or state.kinds.has(triggers.Collected)
    for piece in pieces:
        state.note("ravaged", victim, piece)
        if capturing and piece.card.is_animal:
            collect(state, 1 - victim, piece, piece.card.corpse_value, "capture")
        else:
            discard(state, piece)
        if is_watched or piece.card.own_triggers:
            _announce_ravaged(state, Body(piece, victim), capturing)
    return pieces


def _announce_ravaged(state: State, card: Body, capturing: bool) -> None:
    announce(state, triggers.Ravaged, card)
    if capturing and card.card.is_animal:
        announce(state, triggers.Collected, card)


def collect(state: State, seat: int, piece: Piece | None, value: int, via: str) -> None:
    """Add an entry to a Corpse Pile: the card itself, or a trophy where there is no card."""
    if piece is None or piece.card.token:
        piece = state.new_piece(state.library.trophy, seat)
    player = state.players[seat]
    player.corpses.append(Corpse(piece, value, via))
    player.score += value
    state.new_corpses.append(seat)
    state.note(_SCORING[via], seat, piece, value)


def remove_corpse(player: Player, corpse: Corpse) -> None:
    lists.remove(player.corpses, corpse)
    player.score -= corpse.value


def locate(state: State, body: Body) -> tuple[Player, str] | None:
    """Return the pile that a card outside play can be taken from, and whose it is.

    One that has left play is followed anywhere but into a hand or a Zoo.
    """
    for player in state.players:
        if player.aside and body.piece in player.aside:
            return player, player.aside[body.piece].pile
        for name in (
            ("discard", "corpses") if body.has_left else ("discard", "corpses", "hand", "zoo")
        ):
            if lists.has(player.pile(name), body.piece):
                return player, name
    return None


def take_from_pile(state: State, body: Body) -> str:
    """Take a card out of the pile that `locate` finds, and return that pile's name."""
    place = locate(state, body)
    assert place is not None
    player, name = place
    if player.aside.pop(body.piece, None) is not None:
        return name
    if name != "corpses":
        player.pile(name).remove(body.piece)
        return name
    entry = next(entry for entry in player.corpses if entry.piece is body.piece)
    remove_corpse(player, entry)
    state.note("loses_corpse", player.seat, entry.piece, entry.value)
    return name


def exhaust(state: State, body: Body) -> None:
    was_ready = not body.exhausted
    body.set_exhausted(True)
    if was_ready and (body.card.own_triggers or state.kinds.becomes_exhausted):
        announce(state, triggers.BecomesExhausted, body)


def change_control(state: State, unit: Body, seat: int) -> None:
    """Move a unit to a player's side. It has not entered play, and it leaves any attack."""
    for body in unit.unit():
        state.players[body.controller].row_for(body.card).remove(body)
        state.players[seat].row_for(body.card).append(body)
        body.controller = seat
    if (attack := state.attack) is not None:
        attack.is_ended |= unit is attack.attacker or unit is attack.prey
        attack.facing[:] = [body for body in attack.facing if body is not unit]
    state.stale = True
    state.note("gains_control", seat, unit.piece)
    taken = [body.piece for body in unit.unit()]
    end_changes(state, lambda it: it.until == "this_is_lost" and it.source in taken)


def end_changes(state: State, is_over: Callable[[Timed], bool]) -> None:
    """End the timed changes that are over, and give back what was taken for their time."""
    if not state.has_timed_changes:
        return
    returning: dict[Body, int] = {}
    for body in list(state.bodies.values()) + state.lingering:
        if body.boosts and (over := [change for change in body.boosts if is_over(change)]):
            body.boosts = tuple(change for change in body.boosts if change not in over)
            state.stale = True
            former = next((it.returns_to for it in over if it.returns_to is not None), None)
            if former is not None and former != body.controller:
                returning[body] = former
    for body, seat in returning.items():
        if body.controller != seat:
            if not all(member in returning for member in body.unit()):
                swarm.separate(state, body)
            change_control(state, body.front or body, seat)
