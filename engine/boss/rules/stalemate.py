"""Decides whether any Boss can still be damaged, however both sides play.

In doubt the answer is yes: a game is never drawn while it could be won.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.boss.cards import HUNT_LEVEL, ZONES
from engine.boss.rules.state import Card, Player, State


def is_stalemate(state: State) -> bool:
    one, other = (_Prospects(state, player) for player in state.players)
    return not (one.can_damage(other) or other.can_damage(one))


class _Prospects:
    """The cards that one player has in play or may yet place."""

    def __init__(self, state: State, player: Player) -> None:
        self.player, self.cap = player, state.format.endanger_cap
        to_come = player.hand + player.deck + (player.discard if state.format.reshuffle else [])
        pieces = player.animals + ([] if player.passive else to_come)
        self.animals = [piece.card for piece in pieces if piece.card.level <= self.cap]
        self.all = [] if player.passive else [*self.animals, player.boss.card]

    def can_damage(self, enemy: "_Prospects") -> bool:
        if any(card.stealth for card in self.all):
            return True
        can_reach_boss = enemy.can_lose_centre(self)
        for team in self.teams(with_boss=self.can_lose_centre(enemy)):
            power = _power(team)
            if can_reach_boss and power >= enemy.player.boss.card.power:
                return True
            if any(card.charge for card in team) and enemy.falls_to(power):
                return True
        return False

    def can_lose_centre(self, enemy: "_Prospects") -> bool:
        """Whether the centre can be emptied. With three animals in play, that takes a defeat."""
        if None in self.player.zones:
            return True
        has_prey = any(card.level <= HUNT_LEVEL for card in self.animals)
        if has_prey and any(card.hunt for card in enemy.all):
            return True
        return any(self.falls_to(_power(team)) for team in enemy.teams(with_boss=True))

    def falls_to(self, power: int) -> bool:
        return any(card.power <= power for card in self.animals)

    def teams(self, with_boss: bool) -> Iterator[tuple[Card, ...]]:
        if self.player.passive:
            return
        contenders = self._contenders()
        for size in range(len(ZONES) + 1):
            for team in combinations(contenders, size):
                if sum(card.level for card in team) > self.cap:
                    continue
                if with_boss and size < len(ZONES):
                    yield (*team, self.player.boss.card)
                elif team:
                    yield team

    def _contenders(self) -> list[Card]:
        """Return the strongest few of animals that are alike but for power. No other matters."""
        alike: dict[tuple[int, bool], list[Card]] = defaultdict(list)
        for card in sorted(self.animals, key=lambda card: -card.power):
            alike[card.level, card.charge].append(card)
        return [card for cards in alike.values() for card in cards[: len(ZONES)]]


def _power(team: Sequence[Card]) -> int:
    return sum(card.power for card in team)
