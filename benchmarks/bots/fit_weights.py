"""Fits the default bot's weights by self-play, and writes `weights.json`.

python -m benchmarks.bots.fit_weights [ROUNDS [SEED]]

It starts from the present weights. In each duel, all are nudged at random, and that bot plays one
that is nudged the opposite way, from both seats of the same deals. After a round of duels the
weights move towards the winners. The result is the mean of the later rounds. A round is 3,200
games, with the decks and pools of `lineups.for_fitting`.
"""

import json
import sys
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.bots import lineups
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.bots.playout import play_out
from engine.animalia.bots.weights import Weights
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.view import SeatView

TARGET = Path(__file__).parents[2] / "engine" / "animalia" / "bots" / "weights.json"
ROUNDS, DUELS, DEALS = 60, 200, 8
FIRST_RATE, LAST_RATE = 60, 15

# The size of each weight's nudge: about the least that changes how the bot plays.
NUDGES = {
    "body": 0.56,
    "damage": 0.28,
    "defense": 0.21,
    "great_damage": 0.03,
    "corpse_value": 0.21,
    "paragon": 1,
    "yields": 0.28,
    "keyword": 0.4,
    "swarm": 0.4,
    "ability": 0.3,
    "evasion": 0.1,
    "hunt": 0.1,
    "baby": 0.2,
    "guard": 0.25,
    "crowd": 0.3,
    "hit_dealt": 0.15,
    "hit_dealt_urgency": 4.2,
    "hit_dealt_in_peril": 2,
    "hit_taken": 0.15,
    "hit_taken_urgency": 4.2,
    "hit_taken_near_victory": 2,
    "point": 0.15,
    "point_urgency": 4.2,
    "zoo_as_life": 0.12,
    "zoo_reserve": 4,
    "zoo_race": 0.2,
    "turns_for_a_unit": 0.15,
    "turns_for_a_body": 0.3,
    "goal_distance": 0.1,
    "goal_resources": 0.05,
    "food": 0.2,
    "spare_food": 0.25,
    "food_for_later": 0.3,
    "food_in_fights": 0.3,
    "meal": 0.15,
    "meals_attack": 0.15,
    "card_played": 0.84,
    "unfed_demand": 0.2,
    "payable_now": 0.7,
    "resource_wanted": 2.5,
    "type_wanted": 0.4,
    "distance_in_hand": 0.25,
    "food_in_hand": 0.25,
    "resource_spent": 0.3,
    "attack_at_once": 0.2,
    "unanswered_evasion": 0.3,
    "least_growth": 0.1,
    "tokens_instead": 0.3,
    "resources": 4,
    "costly_resource": 1.5,
    "missing_type": 3,
    "donor": 0.25,
    "alien_progress": 7.0,
    "alien_in_reach": 4,
    "card_drawn": 0.84,
    "full_hand": 0.07,
    "thin_zoo": 15,
    "card_found": 1.4,
    "coming_hits": 0.2,
    "blockable_hits": 0.15,
    "points_on_top": 1,
    "better_card_found": 0.2,
    "search_first": 0.6,
    "token": 0.25,
    "repeating_ability": 1,
    "aura": 0.25,
    "lasting_card": 1,
    "for_a_turn": 0.12,
    "removal": 0.2,
    "response": 2,
    "reaction": 0.8,
    "own_fighter": 0.15,
    "opposing_fighter": 0.15,
    "counterattack": 0.15,
    "losing_next_turn": 21.0,
    "luck": 1.5,
    "all_out": 0.12,
    "unseen_attackers": 1.5,
    "hunters_attack": 0.25,
    "least_hunt": 1,
    "least_attack": 0.7,
    "least_block": 0.8,
    "later_attack": 0.25,
    "peril": 0.8,
    "peril_margin": 2,
    "swarming": 0.6,
    "opening_resources": 0.7,
    "reach": 1.2,
    "reach_without_resources": 0.8,
    "reach_unfed": 1.2,
    "reach_of_others": 1.2,
    "worth_keeping": 0.8,
    "lacking_type": 0.7,
}
# The others would make no sense below 0.
SIGNED = {
    *("body", "great_damage", "corpse_value", "yields", "swarm", "lasting_card", "swarming"),
    *("hit_dealt", "hit_dealt_in_peril", "hit_taken", "hit_taken_near_victory"),
    *("card_played", "resource_spent", "unseen_attackers", "peril_margin"),
    *("least_hunt", "least_attack", "least_block", "reach_without_resources"),
}
_NUDGES = np.array(list(NUDGES.values()))
_LEAST = np.array([-np.inf if name in SIGNED else 0.0 for name in NUDGES])


def named(values: np.ndarray) -> dict[str, float]:
    return dict(zip(NUDGES, np.maximum(values, _LEAST).round(3).tolist(), strict=True))


def lead(dealer: Dealer, one: Weights, other: Weights, seeds: range) -> float:
    """Return the share of games that one wins, less a half. Each deal is played from both seats."""
    profiles, points = [CardProfiles(dealer.library, weights) for weights in (one, other)], 0.0
    for seed in seeds:
        for own in (0, 1):
            state = dealer.deal(seed)
            bots = [DefaultBot(SeatView(state, seat), profiles[seat != own]) for seat in (0, 1)]
            winner = play_out(state, [*bots]).winner
            points += 0.0 if winner is None else (winner == own) - 0.5
    return points / (2 * len(seeds))


def duel(values: np.ndarray, seed: int) -> np.ndarray:
    """Return one estimate of how the win rate changes with each weight, for each nudge of it."""
    way = np.random.default_rng(seed).choice([-1.0, 1.0], len(values))
    up, down = (Weights(named(values + sign * way * _NUDGES)) for sign in (1, -1))
    deals = range(seed * DEALS, (seed + 1) * DEALS)
    return np.asarray(way * lead(lineups.for_fitting(seed), up, down, deals) / 2)


def main(rounds: int = ROUNDS, seed: int = 1) -> None:
    lineups.libraries(*lineups.FITTED_SHEETS)
    present = json.loads(TARGET.read_text())
    path = [np.array([float(present[name]) for name in NUDGES])]
    for done, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, rounds)):
        first = seed * 10**6 + done * DUELS
        slopes = lineups.on_all_cores(partial(duel, path[-1]), range(first, first + DUELS))
        path.append(np.maximum(path[-1] + rate * _NUDGES * np.mean(list(slopes), axis=0), _LEAST))
        fitted = named(np.mean(path[-1 - done // 3 :], axis=0))
        TARGET.write_text(json.dumps(fitted, indent=2) + "\n")
        print(f"\rRound {done + 1} of {rounds}", end="", flush=True)
    print(*(f"\n{name:28}{present[name]:8.2f}{fitted[name]:8.2f}" for name in NUDGES))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
