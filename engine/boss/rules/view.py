"""A game as one seat may see it: for bots as objects, and for people and programs as JSON."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from engine.boss.cards import Format
from engine.boss.rules.redealing import redealt
from engine.boss.rules.state import Piece, Player, State


@mypyc_attr(acyclic=True)
class Side:
    """What both players can see of one of them."""

    def __init__(self, player: Player) -> None:
        self.boss: Final = player.boss
        self.hp = player.hp
        self.zones: Final = player.zones.copy()
        self.rested: Final = player.rested.copy()
        self.hand_size = len(player.hand)
        self.deck_size = len(player.deck)
        self.passive = player.passive

    def facts(self) -> object:
        """Return a value that is equal for as long as nothing of this side changes."""
        return self.hp, self.zones, self.rested, self.hand_size, self.deck_size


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
        return Side(self._state.players[self.seat])

    @property
    def theirs(self) -> Side:
        return Side(self._state.players[1 - self.seat])

    @property
    def attackers(self) -> tuple[Piece, ...]:
        return tuple(self._state.attackers)

    def guess(self, seed: int) -> State:
        """Return a whole game that looks the same from this seat, which must be the one asked."""
        assert self._state.pending is not None and self._state.pending.seat == self.seat
        return redealt(self._state, seed)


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
