"""A game as one seat may see it: for bots as objects, and for people and programs as JSON."""

from typing import Any, NamedTuple

from engine.boss.cards import Format
from engine.boss.rules.state import Piece, Player, State


class Side(NamedTuple):
    """What both players can see of one of them."""

    boss: Piece
    hp: int
    zones: tuple[Piece | None, ...]
    rested: tuple[Piece, ...]
    hand_size: int
    deck_size: int
    passive: bool


class SeatView:
    """A bot's live view of the game, with no way to the other hand or to either deck."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self.seat = state, seat
        self.format: Format = state.format

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def placeable(self) -> list[Piece]:
        """The hand, without what has already been in play this turn."""
        hand = self._state.players[self.seat].hand
        return [piece for piece in hand if piece not in self._state.withdrawn]

    @property
    def mine(self) -> Side:
        return _side(self._state.players[self.seat])

    @property
    def theirs(self) -> Side:
        return _side(self._state.players[1 - self.seat])

    @property
    def attackers(self) -> tuple[Piece, ...]:
        return tuple(self._state.attackers)


def _side(player: Player) -> Side:
    piles = tuple(player.zones), tuple(player.rested)
    return Side(player.boss, player.hp, *piles, len(player.hand), len(player.deck), player.passive)


def snapshot(state: State, seat: int | None) -> dict[str, Any]:
    """Return the position as JSON. Without a seat, both hands are face up."""
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "endanger_cap": state.format.endanger_cap,
        "attackers": [piece.id for piece in state.attackers],
        "players": [
            _player_to_json(player, seat in (player.seat, None)) for player in state.players
        ],
    }


def _player_to_json(player: Player, own: bool) -> dict[str, Any]:
    def in_play(piece: Piece) -> dict[str, Any]:
        return _card_to_json(piece) | {"rested": piece in player.rested}

    return {
        "boss": in_play(player.boss),
        "hp": player.hp,
        "starting_hp": player.starting_hp,
        "zones": [piece and in_play(piece) for piece in player.zones],
        "endanger_level": player.level,
        "deck_size": len(player.deck),
        "hand_size": len(player.hand),
        "hand": [_card_to_json(piece) for piece in player.hand] if own else None,
        "discard": [_card_to_json(piece) for piece in player.discard],
    }


def _card_to_json(piece: Piece) -> dict[str, Any]:
    card = piece.card
    return {
        "id": piece.id,
        "slug": card.slug,
        "name": card.name,
        "owner": piece.owner,
        "power": card.power,
        "endanger_level": card.level,
        "keywords": list(card.keywords),
    }
