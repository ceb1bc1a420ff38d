"""How near each player is to losing, and so what Damage and score are worth just now."""

from engine.animalia.rules.view import SeatView

WINNING = 1000.0

_CALM_HIT = 0.35
_URGENCY = 11.0
_LEAST_RATE = 0.05


class Race:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        # The opponent's list is hidden, so their Zoo is taken to be as rich as one's own.
        self.rate = max(_LEAST_RATE, view.points_in_own_zoo() / max(1, view.zoo_size(view.seat)))

    def life(self, seat: int) -> float:
        """The unblocked Damage that would probably beat this seat, by score or by its Zoo."""
        view = self.view
        by_zoo = view.zoo_size(seat) - view.library.format.draws
        return max(1.0, min(view.points_to_win(1 - seat) / self.rate, by_zoo))

    def hit_worth(self, victim: int) -> float:
        return _CALM_HIT + _URGENCY / self.life(victim)

    def point_worth(self, scorer: int) -> float:
        missing = max(1, self.view.points_to_win(scorer))
        return _CALM_HIT / max(self.rate, 0.5) + _URGENCY / missing

    def score_worth(self, scorer: int, points: int) -> float:
        wins = points >= self.view.points_to_win(scorer)
        return WINNING if wins else points * self.point_worth(scorer)

    def dies_of_drawing(self, count: int) -> bool:
        """At once, or at a next Draw step that it would otherwise survive."""
        zoo = self.view.zoo_size(self.view.seat)
        return count >= zoo or zoo - count <= self.view.library.format.draws < zoo

    def can_spare_cards(self, count: int) -> bool:
        """Whether the Zoo is far enough from being what loses the game."""
        view = self.view
        left = view.zoo_size(view.seat) - count
        if view.opponent_is_passive:
            return left > 4 * view.library.format.draws
        return left > 12 + view.points_to_win(1 - view.seat) / max(self.rate, 1.0) * 0.5
