"""What one seat may know. Bots get this and never the state."""

from engine.animalia.rules.eligibility import why_not_attack, why_not_defend
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.plays import bill_for
from engine.animalia.rules.purse import Bill, Purse
from engine.animalia.rules.state import State


class SeatView:
    """A live window on a game. It shows its own hand, and of all hidden zones only the size."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.seat = seat
        self.library = state.library

    @property
    def hand(self) -> list[Piece]:
        return self._state.players[self.seat].hand

    @property
    def environment(self) -> Body | None:
        return self._state.environment

    def animals(self, seat: int) -> list[Body]:
        return self._state.players[seat].animals

    def resources(self, seat: int) -> list[Body]:
        return self._state.players[seat].resources

    def aliens(self, seat: int) -> list[Piece]:
        return self._state.players[seat].aliens

    def discard(self, seat: int) -> list[Piece]:
        return self._state.players[seat].discard

    def zoo_size(self, seat: int) -> int:
        return len(self._state.players[seat].zoo)

    def points_to_win(self, seat: int) -> int:
        return self.library.format.victory_target - self._state.players[seat].score

    def body(self, piece: Piece | None) -> Body:
        assert piece is not None
        return self._state.bodies[piece]

    def purse(self) -> Purse:
        return Purse.of(self._state, self.seat)

    def bill(self, purse: Purse, piece: Piece) -> Bill:
        return bill_for(self._state, purse, piece)

    def can_attack(self, body: Body) -> bool:
        return why_not_attack(self._state, body) is None

    def defenders(self, attacker: Body, prey: Body | None = None) -> list[Body]:
        return [
            body
            for body in self.animals(1 - attacker.controller)
            if why_not_defend(self._state, body, attacker, prey) is None
        ]
