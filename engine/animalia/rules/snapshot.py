"""The table as one seat sees it, in plain JSON-ready values."""

from collections.abc import Iterable
from typing import Any

from engine.animalia.rules.pieces import Body, Piece, Player
from engine.animalia.rules.state import State


def snapshot(state: State, seat: int | None) -> dict[str, Any]:
    """Without a seat, both hands are face up."""
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "resolving": _cards(state.in_flight),
        "players": [_player(state, p, own=seat in (p.seat, None)) for p in state.players],
    }


def _player(state: State, player: Player, own: bool) -> dict[str, Any]:
    return {
        "score": player.score,
        "zoo_size": len(player.zoo),
        "hand_size": len(player.hand),
        "hand": _cards(player.hand) if own else None,
        "resources": [_body(body) for body in player.resources],
        "animals": [_body(body) | _animal(state, body) for body in player.animals],
        "fields": [_body(body) for body in player.fields],
        "discard": _cards(player.discard),
        "corpses": [card_to_json(entry.piece) | {"value": entry.value} for entry in player.corpses],
        "archive": _cards(player.archive),
        "aliens": _cards(player.aliens),
        "used_aliens": _cards(player.used_aliens),
    }


def _cards(pieces: Iterable[Piece]) -> list[dict[str, Any]]:
    return [card_to_json(piece) for piece in pieces]


def card_to_json(piece: Piece) -> dict[str, Any]:
    card = piece.card
    return {
        "id": piece.id,
        "slug": card.slug,
        "name": card.name,
        "owner": piece.owner,
        "token": card.token,
    }


def _body(body: Body) -> dict[str, Any]:
    return card_to_json(body.piece) | {
        "exhausted": body.exhausted,
        "counters": dict(body.counters),
        "attached_to": body.host and body.host.piece.id,
    }


def _animal(state: State, body: Body) -> dict[str, Any]:
    return {
        "damage": body.damage,
        "defense": body.defense,
        "marked_damage": body.wounds,
        "corpse_value": body.corpse_value,
        "yield": dict(body.yields),
        "keywords": sorted(body.keywords),
        "traits": sorted(body.traits),
        "species": body.card.species,
        "food_only": body.card.food_only,
        "mark": body.sponsor and body.sponsor.mark,
        "behind": body.front and body.front.piece.id,
        "new": body.entered_turn == state.turn,
        "attacked": body.piece in state.attacked,
        "defended": body.piece in state.defended,
    }
