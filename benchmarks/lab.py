"""What a game costs, in random legal moves of the `chess` package made in the same run.

python -m benchmarks.lab [ROUNDS [GAME]]

One core, timed by CPU. The games are those of a full report, with all that it counts. The two
sides take turns in short rounds, so that a busy machine slows both alike.
"""

import sys
import time
from itertools import combinations
from random import Random

import chess

from benchmarks.starters import adapter_and_starters
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.runner import Plan, play_chunk

ROUNDS = 10
GOLDFISH_GAMES, MATCHUP_GAMES = 20, 4
MOST_MOVES = {"goldfish": 25, "matchup": 80}


def chess_playout(rng: Random) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board.ply()


def measure(plans: dict[str, Plan], games: int, rounds: int) -> tuple[dict[str, float], float]:
    """Seconds a game for each plan, and seconds a chess move."""
    rng, moves, chess_seconds = Random(1), 0, 0.0
    seconds = dict.fromkeys(plans, 0.0)
    for lap in range(rounds):
        for name, plan in plans.items():
            start = time.process_time()
            play_chunk(plan, range(lap * games, (lap + 1) * games))
            middle = time.process_time()
            moves += chess_playout(rng)
            seconds[name] += middle - start
            chess_seconds += time.process_time() - middle
    return {name: total / rounds / games for name, total in seconds.items()}, chess_seconds / moves


def report(kind: str, plans: dict[str, Plan], games: int, rounds: int) -> bool:
    each, move = measure(plans, games, rounds)
    mean = sum(each.values()) / len(each)
    print(f"\n{kind:42}{'moves':>6}{'games/s':>9}    (chess: {1 / move:,.0f} moves/s)")
    for name, seconds in (each | {"mean": mean}).items():
        print(f"  {name:40}{seconds / move:6.0f}{1 / seconds:9.0f}")
    return max(each.values()) / move <= MOST_MOVES[kind]


def main(rounds: int, game: str = "animalia") -> int:
    adapter, decks = adapter_and_starters(game)
    goldfish: dict[str, Plan] = {slug: Goldfish(adapter, deck) for slug, deck in decks.items()}
    matchups: dict[str, Plan] = {
        f"{a} against {b}": Matchup(adapter, (decks[a], decks[b]))
        for a, b in combinations(decks, 2)
    }
    met = [
        report("goldfish", goldfish, GOLDFISH_GAMES, rounds),
        report("matchup", matchups, MATCHUP_GAMES, rounds),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else ROUNDS, *sys.argv[2:3]))
