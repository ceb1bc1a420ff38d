"""The plan of a round robin, in which every deck plays every other."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from engine.core.errors import InputError
from engine.simulation.adapter import AnyAdapter
from engine.simulation.arena import Arena, Terms
from engine.simulation.plans import count_ending, report_heading
from engine.simulation.runner import located_log
from engine.simulation.statistics import share
from engine.simulation.summaries import distinct_names, round_robin_summary
from engine.simulation.tally import Tally

MAX_DECKS = 16
# Even, so that every pair alternates its seats alike.
_DEALS_A_PAIR = 2**24


class RoundRobin:
    """Plays each pair of decks in turn, so run it for a multiple of `len(pairs)`."""

    def __init__(
        self,
        adapter: AnyAdapter,
        decks: Sequence[object],
        names: Sequence[str],
        seed: int = 1,
        bot: str = "default",
    ) -> None:
        if not 2 <= len(decks) <= MAX_DECKS:
            raise InputError("invalid_request", f"A round robin takes 2 to {MAX_DECKS} decks.")
        self.adapter = adapter
        self.decks, self.names, self.seed = decks, distinct_names(names), seed
        self.reports = [adapter.deck_report(deck, place) for place, deck in enumerate(decks)]
        self.pairs = list(combinations(range(len(decks)), 2))
        self.arenas = [
            adapter.arena((decks[a], decks[b]), seed, Terms((bot, bot))) for a, b in self.pairs
        ]

    def play(self, number: int, tally: Tally) -> None:
        index, deal = self._deal(number)
        game, pair = self.arenas[index].play(deal), self.pairs[index]
        count_ending(game, number, tally)
        tally.update([("games", *pair), ("games", *reversed(pair))])
        if (winner := game.outcome.winner) is not None:
            tally["wins", pair[winner], pair[1 - winner]] += 1
        for seat, place in enumerate(pair):
            self.reports[place].count(game, seat, tally)

    def log(self, number: int) -> dict[str, Any]:
        return located_log(self, number)

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        index, deal = self._deal(number)
        return self.arenas[index], deal, {"number": number, "decks": list(self.pairs[index])}

    def _deal(self, number: int) -> tuple[int, int]:
        """Return a number's pair and deal.

        No two pairs share a shuffle, or a deck's games would not be independent.
        """
        lap, index = divmod(number, len(self.pairs))
        return index, index * _DEALS_A_PAIR + lap

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = report_heading(
            "round_robin", self.adapter, self.decks, self.seed, tally, games
        ) | {
            "decks": [self._row(tally, place) for place in range(len(self.decks))],
            "ignored": self.adapter.ignored(self.decks),
        }
        return report | {"summary": round_robin_summary(report, self.names, self.adapter)}

    def _row(self, tally: Tally, deck: int) -> dict[str, Any]:
        """Return a deck's full report against the field, and its win rate against each deck."""
        results = [
            (tally["wins", deck, o], tally["games", deck, o]) for o in range(len(self.decks))
        ]
        against = [share(won, played) if played else None for won, played in results]
        return self.reports[deck].to_json(tally) | {"against": against}
