"""The expert against the default bot: its win rate, its time, and where it overrules that bot.

python -m benchmarks.bots.expert [GAMES [DECKS [SEED]]]

Both seats have the same list, and each deal is played twice, with the expert in either seat. DECKS
is `starters`, `varied` for those that the bots are fitted on, or `boss`. The positions with the
greatest gains are where to look for what to mend in the default bot. It exits with 1 if the
starters miss a target.
"""

import sys
from collections import Counter
from functools import cache, partial
from time import process_time
from typing import Any, NamedTuple

from benchmarks.bots import lineups
from benchmarks.starters import adapter_and_starters
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.expert import ExpertBot, Search
from engine.animalia.bots.lines import Line
from engine.animalia.bots.players import Bot, DefaultBot
from engine.animalia.rules import machine
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import State
from engine.animalia.rules.view import SeatView
from engine.simulation.arena import Terms
from engine.simulation.statistics import share
from engine.simulation.summaries import percent_range

GAMES, SHOWN = 1200, 12
LEAST_WINS, MOST_SECONDS, MOST_SECONDS_A_TURN = 0.65, 3, 2


class Overruling(NamedTuple):
    gain: float
    kind: str
    words: str


class Result(NamedTuple):
    deck: str
    won: bool
    seconds: float
    longest_turn: float
    overrulings: list[Overruling]


def play(decks: str, seed: int, number: int) -> Result:
    deal, seat = divmod(seed * 2**32 + number, 2)
    if decks == "starters":
        name, deck = list(lineups.starters().items())[deal % len(lineups.starters())]
        dealer = Dealer(lineups.shipped(), [deck, deck])
    else:
        name, dealer = decks, lineups.for_fitting(-deal)
    state, profiles = dealer.deal(deal, first=0), CardProfiles(dealer.library)
    expert = ExpertBot(SeatView(state, seat), profiles, deal)
    bots: dict[int, Bot] = {seat: expert, 1 - seat: DefaultBot(SeatView(state, 1 - seat), profiles)}
    seconds: dict[int, float] = {}
    overrulings = []
    machine.run(state)
    while (decision := state.pending) is not None:
        expert.search, turn, started = None, state.turn, process_time()
        option = bots[decision.seat].choose(decision)
        overrulings += overruling(state, expert.search)
        machine.apply(state, option)
        seconds[turn] = seconds.get(turn, 0) + process_time() - started
    won = state.outcome is not None and state.outcome.winner == seat
    return Result(name, won, sum(seconds.values()), max(seconds.values()), overrulings)


def overruling(state: State, search: Search | None) -> list[Overruling]:
    if search is None or not search.verdict.best:
        return []
    own, foe = state.players[search.view.seat], state.players[1 - search.view.seat]
    usual, better = (line_words(search.lines[place]) for place in (0, search.verdict.best))
    words = (
        f"turn {state.turn}, {own.score} to {foe.score}: {better}, and not {usual}\n"
        f"    hand: {', '.join(piece.card.name for piece in own.hand)}\n"
        f"    own: {', '.join(body.card.name for body in own.animals)}\n"
        f"    opposing: {', '.join(body.card.name for body in foe.animals)}"
    )
    return [Overruling(search.verdict.gain, search.lines[0].steps[0][0], words)]


def line_words(line: Line) -> str:
    return ", ".join(
        f"{it.verb} {it.piece.card.name}" if it.piece else it.verb for _, it in line.steps
    )


@cache
def boss() -> Any:
    return adapter_and_starters("boss")


def play_boss(seed: int, number: int) -> Result:
    (adapter, starters), (deal, seat) = boss(), divmod(number, 2)
    name, deck = list(starters.items())[deal % len(starters)]
    terms = Terms(["default", "expert"] if seat else ["expert", "default"], seat="first")
    started = process_time()
    won = adapter.arena([deck, deck], seed, terms).play(deal).outcome.winner == seat
    return Result(name, won, process_time() - started, 0.0, [])


def main(games: int = GAMES, decks: str = "starters", seed: int = 1) -> int:
    if decks == "varied":
        lineups.libraries(*lineups.FITTED_SHEETS)
    work = partial(play_boss, seed) if decks == "boss" else partial(play, decks, seed)
    results = list(lineups.on_all_cores(work, range(games)))
    for deck, count in Counter(it.deck for it in results).items():
        print(f"{deck:24}{sum(it.won for it in results if it.deck == deck) / count:.0%}")
    wins = share(sum(it.won for it in results), games)
    seconds = sum(it.seconds for it in results) / games
    print(f"The expert wins {percent_range(wins)}, {wins['value']}, for {seconds:.2f} s a game.")
    longest = max(it.longest_turn for it in results)
    overrulings = sorted((one for it in results for one in it.overrulings), reverse=True)
    if overrulings:
        print(
            f"Its longest turn took {longest:.2f} s. Overrulings a game, and their expected gain:"
        )
    for kind, count in Counter(it.kind for it in overrulings).most_common():
        gain = sum(it.gain for it in overrulings if it.kind == kind)
        print(f"  {kind:12}{count / games:6.2f}{gain / games:8.1%}")
    for it in overrulings[:SHOWN]:
        print(f"{it.gain:.0%} in {it.words}")
    is_met = (
        wins["value"] >= LEAST_WINS and seconds <= MOST_SECONDS and longest <= MOST_SECONDS_A_TURN
    )
    return int(decks == "starters" and not is_met)


if __name__ == "__main__":
    given: list[Any] = [int(word) if word.isdecimal() else word for word in sys.argv[1:]]
    sys.exit(main(*given))
