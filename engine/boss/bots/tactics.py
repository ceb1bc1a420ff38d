"""The best use of some upright animals against a board, found by trying every use."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.boss.cards import CENTRE, HUNT_LEVEL
from engine.boss.rules.pieces import Card

# Values are in hundredths of a Boss's HP.
DAMAGE = 100
WIN = 2000
BOSS = -1


class Unit(NamedTuple):
    """What a fight needs of a card. Equal units share their searches, from game to game."""

    power: int
    worth: int
    stealth: bool = False
    charge: bool = False
    hunt: bool = False
    block: bool = False
    is_prey: bool = False


class Board(NamedTuple):
    zones: tuple[Unit | None, ...]
    boss_power: int
    hp: int


class Move(NamedTuple):
    """`team` are places among the attackers, and `target` is a zone or BOSS."""

    verb: str
    team: tuple[int, ...]
    target: int = BOSS


class Line(NamedTuple):
    value: int
    moves: tuple[Move, ...]


def worth(card: Card) -> int:
    """Of having it in play. The level stands for power, whose scale a pool is free to choose."""
    abilities = 45 * card.stealth + 20 * card.charge + 12 * card.hunt + 8 * card.block
    return 20 + 8 * card.level + abilities


@lru_cache(4096)
def unit_of(card: Card) -> Unit:
    loss = worth(card) // 3 if card.escape else worth(card)
    is_prey = card.level <= HUNT_LEVEL
    return Unit(card.power, loss, card.stealth, card.charge, card.hunt, card.block, is_prey)


@lru_cache(2**15)
def best_turn(attackers: tuple[Unit | None, ...], board: Board) -> Line:
    """Hunts, and then a Battle. None stands for an attacker that has been used."""
    best = best_battle(attackers, _blocked(board))
    for place, hunter in enumerate(attackers):
        for zone, prey in enumerate(board.zones if hunter and hunter.hunt else ()):
            if prey and prey.is_prey:
                rest = best_turn(_without(attackers, (place,)), _emptied(board, zone))
                if prey.worth + rest.value > best.value:
                    hunt = Move("hunt", (place,), zone)
                    best = Line(prey.worth + rest.value, (hunt, *rest.moves))
    return best


@lru_cache(2**15)
def best_battle(attackers: tuple[Unit | None, ...], board: Board) -> Line:
    if board.hp <= 0:
        return Line(WIN, ())
    best = Line(0, ())
    for move, gain, after in _successes(attackers, board):
        rest = best_battle(_without(attackers, move.team), after)
        if gain + rest.value > best.value:
            best = Line(gain + rest.value, (move, *rest.moves))
    return best


def _successes(
    attackers: tuple[Unit | None, ...], board: Board
) -> Iterator[tuple[Move, int, Board]]:
    ready = [(place, unit) for place, unit in enumerate(attackers) if unit]
    hit = Board(board.zones, board.boss_power, board.hp - 1)
    for size in range(1, len(ready) + 1):
        for members in combinations(ready, size):
            team = tuple(place for place, _ in members)
            power = sum(unit.power for _, unit in members)
            if board.zones[CENTRE] is None and power >= board.boss_power:
                yield Move("attack", team), DAMAGE, hit
            for zone, target in enumerate(board.zones):
                if target and power >= target.power:
                    charges = sum(unit.charge for _, unit in members)
                    after = _emptied(board, zone, charges)
                    gain = target.worth + DAMAGE * charges
                    yield Move("attack", team, zone), gain, _blocked(after)
    for place, unit in ready:
        if unit.stealth:
            yield Move("stealth", (place,)), DAMAGE, hit


def _without(attackers: tuple[Unit | None, ...], team: tuple[int, ...]) -> tuple[Unit | None, ...]:
    return tuple(None if place in team else unit for place, unit in enumerate(attackers))


def _emptied(board: Board, zone: int, damage: int = 0) -> Board:
    zones = (*board.zones[:zone], None, *board.zones[zone + 1 :])
    return Board(zones, board.boss_power, board.hp - damage)


def _blocked(board: Board) -> Board:
    """The defender is expected to fill an empty centre with its strongest blocker."""
    left, centre, right = board.zones
    blockers = [unit for unit in (left, right) if unit and unit.block]
    if centre or not blockers:
        return board
    zones = (None, left, right) if max(blockers) is left else (left, right, None)
    return Board(zones, board.boss_power, board.hp)
