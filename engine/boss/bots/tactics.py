"""Finds the best use of some upright animals against a board, by trying every use.

Cards are reduced to what a fight needs of them, so that many positions share one search.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeVar

from engine.boss.cards import CENTRE, HUNT_LEVEL
from engine.boss.rules.state import Card

# Values are in hundredths of a Boss's HP.
DAMAGE = 100
WIN = 2000
BOSS = -1
# At most three attack in a turn, and each deals 1 at most.
_OUT_OF_REACH = 4

T = TypeVar("T")


class Attacker(NamedTuple):
    power: int
    stealth: bool = False
    charge: bool = False
    hunt: bool = False


class Defender(NamedTuple):
    """An animal that can be attacked. `loss` is what its defeat is worth."""

    power: int
    loss: int
    block: bool
    is_prey: bool


# None stands for one that has been used.
Attackers = tuple[Attacker | None, ...]
Zones = tuple[Defender | None, ...]


class Board(NamedTuple):
    zones: Zones
    boss_power: int
    hp: int


class Move(NamedTuple):
    """One attack, Hunt or Stealth. `team` indexes the attackers; `target` is a zone or BOSS."""

    verb: str
    team: tuple[int, ...]
    target: int = BOSS


class Plan(NamedTuple):
    value: int
    moves: tuple[Move, ...]


class _Team(NamedTuple):
    """Attackers that go together. Against a power of `wasted_on` or less, one could be spared."""

    places: tuple[int, ...]
    power: int
    wasted_on: int
    charges: int
    others: Attackers


def worth(card: Card) -> int:
    """Return the value of having a card in play.

    The level stands for power, whose scale a pool is free to choose.
    """
    abilities = 45 * card.stealth + 20 * card.charge + 12 * card.hunt + 8 * card.block
    return 20 + 8 * card.level + abilities


@lru_cache(1024)
def attacker(card: Card) -> Attacker:
    return Attacker(card.power, card.stealth, card.charge, card.hunt)


@lru_cache(1024)
def defender(card: Card) -> Defender:
    loss = worth(card) // 3 if card.escape else worth(card)
    return Defender(card.power, loss, card.block, card.level <= HUNT_LEVEL)


def board_with(zones: Zones, boss: Card, hp: int) -> Board:
    return Board(zones, boss.power, min(hp, _OUT_OF_REACH))


@lru_cache(2**14)
def best_turn(attackers: Attackers, board: Board) -> Plan:
    """Return the best plan of Hunts followed by a Battle."""
    best = best_battle(attackers, board._replace(zones=_blocked(board.zones)))
    for place, hunter in enumerate(attackers):
        for zone, prey in enumerate(board.zones if hunter and hunter.hunt else ()):
            if prey and prey.is_prey:
                after = board._replace(zones=_without(board.zones, zone))
                rest = best_turn(_without(attackers, place), after)
                if prey.loss + rest.value > best.value:
                    best = Plan(prey.loss + rest.value, (Move("hunt", (place,), zone), *rest.moves))
    return best


@lru_cache(2**15)
def best_battle(attackers: Attackers, board: Board) -> Plan:
    if board.hp <= 0:
        return Plan(WIN, ())
    best = Plan(0, ())
    for verb, team, target, gain, after in _successes(attackers, board):
        rest = best_battle(team.others, after)
        if gain + rest.value > best.value:
            best = Plan(gain + rest.value, (Move(verb, team.places, target), *rest.moves))
    return best


def _successes(attackers: Attackers, board: Board) -> Iterator[tuple[str, _Team, int, int, Board]]:
    zones, boss_power, hp = board
    for team in _teams(attackers):
        if zones[CENTRE] is None and team.wasted_on < boss_power <= team.power:
            yield "attack", team, BOSS, DAMAGE, Board(zones, boss_power, hp - 1)
        for zone, target in enumerate(zones):
            if target and team.wasted_on < target.power <= team.power:
                after = Board(_after_defeat(zones, zone), boss_power, hp - team.charges)
                yield "attack", team, zone, target.loss + DAMAGE * team.charges, after
        if len(team.places) == 1 and (alone := attackers[team.places[0]]) and alone.stealth:
            yield "stealth", team, BOSS, DAMAGE, Board(zones, boss_power, hp - 1)


@lru_cache(4096)
def _teams(attackers: Attackers) -> list[_Team]:
    ready = [(place, one) for place, one in enumerate(attackers) if one]
    teams = []
    for size in range(1, len(ready) + 1):
        for members in map(dict, combinations(ready, size)):
            power = sum(one.power for one in members.values())
            plain = [one.power for one in members.values() if not one.charge]
            wasted_on = power - min(plain) if plain and size > 1 else -1
            others = _without(attackers, *members)
            teams.append(_Team(tuple(members), power, wasted_on, size - len(plain), others))
    return teams


def _without(row: tuple[T | None, ...], *places: int) -> tuple[T | None, ...]:
    return tuple(None if place in places else one for place, one in enumerate(row))


@lru_cache(4096)
def _after_defeat(zones: Zones, zone: int) -> Zones:
    return _blocked(_without(zones, zone))


def _blocked(zones: Zones) -> Zones:
    """Fill an empty centre with the strongest blocker, as the defender is expected to."""
    left, centre, right = zones
    blockers = [one for one in (left, right) if one and one.block]
    if centre or not blockers:
        return zones
    return (None, left, right) if max(blockers) is left else (left, right, None)
