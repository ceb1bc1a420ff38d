"""What a copy of a game costs with its hidden cards dealt again, as a share of a matchup game.

python -m benchmarks.copying

Every decision of the games is redealt, outside the time of the games themselves.
"""

import sys
from itertools import combinations
from time import process_time

from benchmarks.starters import adapter_and_starters
from engine.animalia.bots.players import DefaultBot
from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules import machine
from engine.animalia.rules.redealing import redealt
from engine.animalia.rules.state import State
from engine.animalia.rules.view import SeatView
from engine.simulation.plans import Matchup
from engine.simulation.runner import play_chunk

GAMES, LEAST_RATIO = 20, 50


def positions(arena: AnimaliaArena, number: int) -> list[State]:
    state, _ = arena.deal(number)
    state.journal = None
    bots = [DefaultBot(SeatView(state, seat), arena.profiles) for seat in (0, 1)]
    found = []
    machine.run(state)
    while (decision := state.pending) is not None:
        found.append(state.copy())
        machine.apply(state, bots[decision.seat].choose(decision))
    return found


def main() -> int:
    adapter, decks = adapter_and_starters()
    playing = redealing = 0.0
    games = copies = 0
    for pair in combinations(decks.values(), 2):
        plan = Matchup(adapter, pair)
        assert isinstance(plan.arena, AnimaliaArena)
        states = positions(plan.arena, 0) + positions(plan.arena, 1)
        start = process_time()
        play_chunk(plan, range(GAMES))
        middle = process_time()
        for seed, state in enumerate(states):
            # A finished playout has no decision, and is freed without the garbage collector.
            redealt(state, seed).pending = None
        redealing += process_time() - middle
        playing += middle - start
        games, copies = games + GAMES, copies + len(states)
    game, copy = playing / games, redealing / copies
    print(
        f"A game takes {game * 1e6:,.0f} µs and a redeal {copy * 1e6:.0f}: 1 in {game / copy:.0f}."
    )
    return 0 if game / copy >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
