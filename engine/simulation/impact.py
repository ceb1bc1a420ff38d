"""Runs a comparison of one change for each of many decks."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.simulation.arena import Arena
from engine.simulation.comparison import Comparison, capped_games, ignored_in
from engine.simulation.loops import FIRST, GAMES, commonest_first, loops_in
from engine.simulation.runner import located_log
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
            for key in [key for key in own if key[0] == FIRST and (index, GAMES, key[1]) in tally]:
                del own[key]
            tally.update({(index, *key): count for key, count in own.items()})

    def log(self, number: int) -> dict[str, Any]:
        """Log one game.

        Pairs of twins go round the decks, each in the order of its comparison's logs.
        """
        return located_log(self, number)

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        pair, side = divmod(number, 2)
        lap, index = divmod(pair, len(self.comparisons))
        arena, deal, about = self.comparisons[index].locate(2 * lap + side)
        return arena, deal, about | {"number": number, "deck": index}

    def _loops(self, tallies: Sequence[Tally]) -> list[dict[str, Any]]:
        """Return the loops of all decks, with their games numbered as this plan's logs are."""
        loops: dict[tuple[str, ...], dict[str, Any]] = {}
        for index, (comparison, own) in enumerate(zip(self.comparisons, tallies, strict=True)):
            for loop in loops_in(own, comparison.names):
                lap, side = divmod(loop["game"], 2)
                game = 2 * (lap * len(self.comparisons) + index) + side
                first = loops.setdefault(tuple(loop["cards"]), loop | {"game": game, "games": 0})
                first["games"] += loop["games"]
                if game < first["game"]:
                    first |= {"game": game, "turn": loop["turn"]}
        return commonest_first(loops.values())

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
            "loops": self._loops(tallies),
            "differences_judged": among,
            "decks": [{name: m.get(name) for name in ("win_turn", "win_rate")} for m in measured],
            "ignored": ignored_in(self.comparisons),
        }
