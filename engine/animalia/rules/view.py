"""What one seat may know. Bots get this and never the state."""

from engine.animalia.cards.triggers import Condition
from engine.animalia.rules import activation, eligibility, plays, swarm
from engine.animalia.rules.compiled import Power
from engine.animalia.rules.matching import holds
from engine.animalia.rules.pieces import Body, Corpse, Piece
from engine.animalia.rules.purse import Bill, Purse
from engine.animalia.rules.state import State
from engine.animalia.rules.targeting import hosts_for


class SeatView:
    """A live window on a game. It shows its own hand, and of all hidden zones only the size.

    Every pair is by seat. The lists are the game's own, to read and not to change.
    """

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.seat = seat
        self.library = state.library
        first, second = state.players
        self.hand = state.players[seat].hand
        self.animals = first.animals, second.animals
        self.resources = first.resources, second.resources
        self.fields = first.fields, second.fields
        self.aliens = first.aliens, second.aliens
        self.discards = first.discard, second.discard
        self.corpses = first.corpses, second.corpses
        self.opponent_is_passive = state.players[1 - seat].passive

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def environment(self) -> Body | None:
        return self._state.environment

    def may_play_resource(self) -> bool:
        return self._state.resource_plays < self.library.format.resource_plays

    def zoo_size(self, seat: int) -> int:
        return len(self._state.players[seat].zoo)

    def points_in_own_zoo(self) -> int:
        """A player knows their own list, and so what is left in their Zoo, but not its order."""
        return sum(piece.card.corpse_value for piece in self._state.players[self.seat].zoo)

    def points_to_win(self, seat: int) -> int:
        return self.library.format.victory_target - self._state.players[seat].score

    def body(self, piece: Piece | None) -> Body:
        assert piece is not None
        return self._state.bodies[piece]

    def purse(self) -> Purse:
        return Purse.of(self._state, self.seat)

    def bill(self, piece: Piece) -> Bill:
        return plays.bill_for(self._state, self.purse(), piece)

    def revivable(self) -> list[Corpse]:
        return plays.revivable_corpses(self._state, self.seat)

    def is_playable(self, piece: Piece) -> bool:
        """Apart from its cost."""
        return plays.why_not_now(self._state, Body(piece, self.seat)) is None

    def is_usable(self, body: Body, power: Power) -> bool:
        return activation.is_usable(self._state, body, power)

    def holds(self, condition: Condition, source: Body) -> bool:
        return holds(self._state, condition, self.seat, source)

    def hosts(self, subject: Body) -> list[Body]:
        return hosts_for(self._state, subject)

    def can_attack(self, body: Body) -> bool:
        return eligibility.why_not_attack(self._state, body) is None

    def has_defended(self, body: Body) -> bool:
        return body.piece in self._state.defended

    def can_lead(self, body: Body) -> bool:
        return swarm.why_not_front(self._state, body) is None

    def can_follow(self, body: Body) -> bool:
        return swarm.why_not_member(self._state, body) is None
