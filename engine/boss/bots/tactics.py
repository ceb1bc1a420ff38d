"""Finds the best use of some upright animals against a board, by trying every use."""

from itertools import combinations
from typing import Final

from mypy_extensions import mypyc_attr

from engine.boss.cards import CENTRE, HUNT_LEVEL
from engine.boss.rules.state import Card

# Values are in hundredths of a Boss's HP.
DAMAGE: Final = 100
WIN: Final = 2000
BOSS: Final = -1
_PLACES: Final = 3  # the zones, and so the most that can attack
# At most three attack in a turn, and each deals 1 at most.
_OUT_OF_REACH: Final = 4
# Every team, the smallest first, with a bit for each member's place among the attackers.
_TEAMS: Final = [
    sum(1 << place for place in places)
    for size in range(1, _PLACES + 1)
    for places in combinations(range(_PLACES), size)
]


@mypyc_attr(acyclic=True)
class Attacker:
    """What a fight needs of an attacker."""

    def __init__(
        self, power: int, stealth: bool = False, charge: bool = False, hunt: bool = False
    ) -> None:
        self.power = power
        self.stealth = stealth
        self.charge = charge
        self.hunt = hunt


@mypyc_attr(acyclic=True)
class Defender:
    """An animal that can be attacked. `loss` is what its defeat is worth."""

    def __init__(self, card: Card) -> None:
        self.power = card.power
        self.loss = worth(card) // 3 if card.escape else worth(card)
        self.block = card.block
        self.is_prey = card.level <= HUNT_LEVEL

    def outranks(self, other: "Defender") -> bool:
        if self.power != other.power:
            return self.power > other.power
        if self.loss != other.loss:
            return self.loss > other.loss
        return 2 * self.block + self.is_prey > 2 * other.block + other.is_prey


@mypyc_attr(acyclic=True, free_list_len=1)
class Board:
    def __init__(
        self,
        left: Defender | None,
        centre: Defender | None,
        right: Defender | None,
        boss_power: int,
        hp: int,
    ) -> None:
        self.left: Final = left
        self.centre: Final = centre
        self.right: Final = right
        self.boss_power = boss_power
        self.hp = min(hp, _OUT_OF_REACH)

    def at(self, zone: int) -> Defender | None:
        return self.centre if zone == CENTRE else self.left if zone < CENTRE else self.right

    def after(self, defeated: int, damage: int) -> "Board":
        """Return the board without one zone's animal, or for BOSS with all, and with less HP."""
        left = None if defeated == CENTRE - 1 else self.left
        right = None if defeated == CENTRE + 1 else self.right
        centre = None if defeated == CENTRE else self.centre
        return Board(left, centre, right, self.boss_power, self.hp - damage)

    def blocked(self) -> "Board":
        """Fill an empty centre with the strongest blocker, as the defender is expected to."""
        left, right = self.left, self.right
        if self.centre is not None:
            return self
        if right and right.block and (not (left and left.block) or right.outranks(left)):
            return Board(left, right, None, self.boss_power, self.hp)
        return Board(None, left, right, self.boss_power, self.hp) if left and left.block else self


@mypyc_attr(acyclic=True)
class Plan:
    """The best that can be done: one attack, Hunt or Stealth, and the `rest` that follows it.

    `team` has a bit for each attacker in it, and `target` is a zone or BOSS.
    """

    def __init__(self, value: int, verb: str, team: int, target: int, rest: "Plan | None") -> None:
        self.value = value
        self.verb = verb
        self.team = team
        self.target = target
        self.rest: Final = rest

    def places(self) -> list[int]:
        return [place for place in range(_PLACES) if self.team >> place & 1]

    def moves(self) -> "list[Plan]":
        return [] if self.rest is None else [self, *self.rest.moves()]


_NOTHING: Final = Plan(0, "", 0, BOSS, None)
_WON: Final = Plan(WIN, "", 0, BOSS, None)


def worth(card: Card) -> int:
    """Return the value of having a card in play.

    The level stands for power, whose scale a pool is free to choose.
    """
    abilities = 45 * card.stealth + 20 * card.charge + 12 * card.hunt + 8 * card.block
    return 20 + 8 * card.level + abilities


def attacker(card: Card) -> Attacker:
    return Attacker(card.power, card.stealth, card.charge, card.hunt)


def best_turn(attackers: list[Attacker], board: Board, used: int = 0) -> Plan:
    """Return the best plan of Hunts followed by a Battle. `used` has a bit for each that is."""
    best = best_battle(attackers, board.blocked(), used)
    for place, hunter in enumerate(attackers):
        team = 1 << place
        for zone in range(_PLACES if hunter.hunt and not used & team else 0):
            prey = board.at(zone)
            if prey is not None and prey.is_prey:
                rest = best_turn(attackers, board.after(zone, 0), used | team)
                best = _better(best, prey.loss, "hunt", team, zone, rest)
    return best


def best_battle(attackers: list[Attacker], board: Board, used: int = 0) -> Plan:
    if board.hp <= 0:
        return _WON
    best, ready = _NOTHING, (1 << len(attackers)) - 1 - used
    if ready:
        for team in _TEAMS:
            if team & ready == team:
                best = _best_with_team(best, attackers, board, used, team)
    return best


def _best_with_team(
    best: Plan, attackers: list[Attacker], board: Board, used: int, team: int
) -> Plan:
    """Return the better of a plan and those that begin with this team."""
    size = power = charges = 0
    weakest, has_stealth = -1, False  # of those without Charge
    for place, one in enumerate(attackers):
        if team >> place & 1:
            size, power, charges = size + 1, power + one.power, charges + one.charge
            has_stealth = one.stealth
            if not one.charge and (weakest < 0 or one.power < weakest):
                weakest = one.power
    # Against this power or less, one could be spared.
    wasted_on = power - weakest if weakest >= 0 and size > 1 else -1
    used |= team
    if board.centre is None and wasted_on < board.boss_power <= power:
        rest = best_battle(attackers, board.after(BOSS, 1), used)
        best = _better(best, DAMAGE, "attack", team, BOSS, rest)
    for zone in range(_PLACES):
        target = board.at(zone)
        if target is not None and wasted_on < target.power <= power:
            rest = best_battle(attackers, board.after(zone, charges).blocked(), used)
            best = _better(best, target.loss + DAMAGE * charges, "attack", team, zone, rest)
    if size == 1 and has_stealth:
        rest = best_battle(attackers, board.after(BOSS, 1), used)
        best = _better(best, DAMAGE, "stealth", team, BOSS, rest)
    return best


def _better(best: Plan, gain: int, verb: str, team: int, target: int, rest: Plan) -> Plan:
    value = gain + rest.value
    return Plan(value, verb, team, target, rest) if value > best.value else best
