"""Runs a comparison of one change for each of many decks."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.simulation.arena import Arena
from engine.simulation.comparison import Comparison, capped_games, ignored_in
from engine.simulation.tally import Tally


class Impact:
    """Plays the decks' comparisons in turn, so run it for a multiple of their count.

    A deck plays the very games that its comparison would alone. There may be no deck at all.
    """

    def __init__(self, comparisons: Sequence[Comparison], seed: int, engine_version: int) -> None:
        self.comparisons, self.seed, self.engine_version = comparisons, seed, engine_version

    def play(self, number: int, tally: Tally) -> None:
        if self.comparisons:
            lap, index = divmod(number, len(self.comparisons))
            own: Tally = Counter()
            self.comparisons[index].play(lap, own)
            tally.update({(index, *key): count for key, count in own.items()})

    def log(self, number: int) -> dict[str, Any]:
        """Log one game.

        Pairs of twins go round the decks, each in the order of its comparison's logs.
        """
        index, own = self._place_of(number)
        return self.comparisons[index].log(own) | {"number": number, "deck": index}

    def locate(self, number: int) -> tuple[Arena[Any, Any], int]:
        index, own = self._place_of(number)
        return self.comparisons[index].locate(own)

    def _place_of(self, number: int) -> tuple[int, int]:
        pair, side = divmod(number, 2)
        lap, index = divmod(pair, len(self.comparisons))
        return index, 2 * lap + side

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        each = games // len(self.comparisons) if self.comparisons else 0
        among = sum(comparison.measures_reached for comparison in self.comparisons)
        tallies: list[Tally] = [Counter() for _ in self.comparisons]
        for (index, *key), count in tally.items():
            tallies[int(index)][tuple(key)] = count
        pairs = zip(self.comparisons, tallies, strict=True)
        measured = (comparison.measures(own, each, among) for comparison, own in pairs)
        return {
            "kind": "impact",
            "games": each,
            "seed": self.seed,
            "engine_version": self.engine_version,
            "capped": sum(map(capped_games, tallies)),
            "differences_judged": among,
            "decks": [{name: m.get(name) for name in ("win_turn", "win_rate")} for m in measured],
            "ignored": ignored_in(self.comparisons),
        }
