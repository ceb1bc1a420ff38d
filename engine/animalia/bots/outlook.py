"""Estimates the chance to win from the start of a Main, so that a playout can stop early.

A small neural network reads counts that any cards have. `benchmarks.fit_outlook` fits it.
"""

import json
from typing import Final

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.fights import can_defend
from engine.animalia.bots.weights import stored
from engine.animalia.cards.keywords import BABY, HUNT
from engine.animalia.rules.pieces import Body, Player
from engine.animalia.rules.state import State

_USUAL_TARGET: Final = 40


class Network:
    """One layer of rectifiers. A unit's last number is its bias."""

    def __init__(self, hidden: list[list[float]], output: list[float]) -> None:
        self.hidden: Final = hidden
        self.output: Final = output

    def chance(self, inputs: list[float]) -> float:
        odds = self.output[-1]
        for place, unit in enumerate(self.hidden):
            level = unit[-1]
            for index, value in enumerate(inputs):
                level += unit[index] * value
            if level > 0:
                odds += self.output[place] * level
        return _logistic(odds)


def _logistic(odds: float) -> float:
    # `math.exp` may round differently on another machine, and a seed would then play differently.
    power = 1 + abs(odds) / 1024
    for _ in range(10):
        power *= power
    return 1 - 1 / (1 + power) if odds > 0 else 1 / (1 + power)


NETWORK: Final = Network(**json.loads(stored("outlook.json")))


def chance_to_win(state: State, seat: int, profiles: CardProfiles) -> float:
    """Judge a guessed game, since this reads both hands."""
    chance = NETWORK.chance(features(state, profiles))
    return chance if seat == state.active else 1 - chance


def features(state: State, profiles: CardProfiles) -> list[float]:
    """Return what the network reads: the active player's counts, and then the other's."""
    active, other = state.players[state.active], state.players[1 - state.active]
    counts: list[float] = []
    for own, foe in ((active, other), (other, active)):
        life = _add_race(counts, state, own, foe, profiles)
        _add_board(counts, own, foe, life, profiles)
        _add_hand(counts, own, profiles)
    # Damped, so that a position unlike any that it was fitted to gives nothing wild.
    return [count / (1 + 0.25 * count) for count in counts]


def _add_race(
    counts: list[float], state: State, own: Player, foe: Player, profiles: CardProfiles
) -> float:
    """Add how near a player is to each victory, and return the Damage that it probably needs."""
    points = 0
    for piece in foe.zoo:
        points += piece.card.corpse_value
    rate = max(0.05, points / max(1, len(foe.zoo)))
    missing = max(1, state.library.victory_target - own.score)
    life = max(1.0, min(missing / rate, float(len(foe.zoo) - state.library.draws)))
    paragons = sum(1 for body in own.animals if profiles[body.card].is_paragon)
    held = sum(1 for piece in own.hand if profiles[piece.card].is_paragon)
    stages = len(own.aliens) or _USUAL_TARGET
    counts += [missing / 20, len(foe.zoo) / 25, life / 15, 4 / life, rate]
    counts += [2 / stages, 2 * paragons / stages, held / stages]
    return life


def _add_board(
    counts: list[float], own: Player, foe: Player, life: float, profiles: CardProfiles
) -> None:
    answers = [profiles[body.card].answers for body in foe.animals if can_defend(body)]
    attackers = damage = greatest = evasive = hunting = defense = points = abilities = 0
    guards = guarding = prey = 0
    for body in own.animals:
        points += body.corpse_value
        abilities += len(body.card.abilities)
        if body.front is not None:
            continue
        defense += body.defense
        if can_defend(body):
            guards, guarding = guards + 1, guarding + body.damage
        if body.damage and BABY not in body.keywords:
            attackers, damage = attackers + 1, damage + body.damage
            greatest = max(greatest, body.damage)
            if HUNT in body.keywords:
                hunting, prey = hunting + body.damage, prey + _best_prey(body, foe)
            evasion = profiles[body.card].evasion
            evasive += 0 if any(evasion & ~it == 0 for it in answers) else body.damage
    counts += [len(own.resources) / 4, len(own.animals) / 4, attackers / 3, len(own.fields) / 2]
    counts += [damage / 8, greatest / 4, evasive / 6, hunting / 6, defense / 8, points / 8]
    counts += [abilities / 3, guards / 2, guarding / 4, 2 * damage / life, 2 * evasive / life]
    counts += [prey / 8, sum(1 for body in own.animals if body.defense >= 4) / 2]


def _best_prey(hunter: Body, foe: Player) -> int:
    """Return the size of the largest Animalia that it could kill and outlive."""
    best = 0
    for body in foe.animals:
        if body.defense <= hunter.damage and body.damage < hunter.defense:
            best = max(best, body.damage + body.defense + body.corpse_value)
    return best


def _add_hand(counts: list[float], own: Player, profiles: CardProfiles) -> None:
    resources = sum(1 for piece in own.hand if piece.card.is_resource)
    coming = min(resources, 1)
    others = slots = playable = strongest = waiting = 0
    hunters = 0.0
    nearly = 0.0
    for piece in own.hand:
        card = piece.card
        if not card.is_animal:
            others += not card.is_resource
            continue
        profile, size = profiles[card], 2 * card.damage + card.defense
        fed = profile.fed_by(own.animals) if profile.diet else 1.0
        short = profile.resources_short(own.resources) - coming
        hunters += card.damage * fed * fed / (1 + max(0, short)) * (HUNT in card.keywords)
        if fed >= 1 and short <= 0:
            playable, slots = playable + size, slots + profile.slots
            strongest = max(strongest, card.damage)
        else:
            waiting += size
            nearly += size * (0.25 + fed) / (1 + max(0, short))
    counts += [float(coming), resources / 3, others / 2, slots / 6, playable / 15, strongest / 4]
    counts += [waiting / 30, nearly / 15, hunters / 4]
