"""Every deck against every other."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.rules.library import Library
from engine.errors import InputError
from engine.simulation.arena import Arena
from engine.simulation.deck_report import ROUTES
from engine.simulation.plans import count_ending, report_heading
from engine.simulation.statistics import share
from engine.simulation.summaries import games_words, percent_range
from engine.simulation.tally import Tally

MAX_DECKS = 16


class RoundRobin:
    """Games go round the pairs, so run it for a multiple of `len(pairs)`.

    A pair plays the very games that a matchup of the two would, with the same seed.
    """

    def __init__(
        self, pool: CardPool, decks: Sequence[Decklist], names: Sequence[str], seed: int = 1
    ) -> None:
        if not 2 <= len(decks) <= MAX_DECKS:
            raise InputError("invalid_request", f"A round robin takes 2 to {MAX_DECKS} decks.")
        self.library = Library(pool)
        self.decks, self.names, self.seed = decks, names, seed
        self.pairs = list(combinations(range(len(decks)), 2))
        self.arenas = [Arena(self.library, (decks[a], decks[b]), seed) for a, b in self.pairs]

    def play(self, number: int, tally: Tally) -> None:
        lap, index = divmod(number, len(self.pairs))
        game, pair = self.arenas[index].play(lap, watch=False), self.pairs[index]
        count_ending(game, tally)
        tally.update([("games", *pair), ("games", *reversed(pair))])
        if (winner := game.outcome.winner) is not None:
            tally["wins", pair[winner], pair[1 - winner]] += 1
            tally["route", pair[winner], game.outcome.reason] += 1

    def log(self, number: int) -> dict[str, Any]:
        lap, index = divmod(number, len(self.pairs))
        return self.arenas[index].log(lap) | {"number": number, "decks": list(self.pairs[index])}

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        decks = [self._row(tally, index) for index in range(len(self.decks))]
        return report_heading("round_robin", self.seed, tally, games) | {
            "summary": self._summary(decks, games),
            "decks": decks,
            "ignored": ignored_text(self.library.involved_in(self.decks)),
        }

    def _row(self, tally: Tally, deck: int) -> dict[str, Any]:
        results = [
            (tally["wins", deck, o], tally["games", deck, o]) for o in range(len(self.decks))
        ]
        wins, games = (sum(column) for column in zip(*results, strict=True))
        return {
            "wins": wins,
            "win_rate": share(wins, games),
            "routes": {route: tally["route", deck, route] for route in ROUTES},
            "against": [share(won, played) if played else None for won, played in results],
        }

    def _summary(self, decks: list[dict[str, Any]], games: int) -> str:
        ranked = sorted(zip(self.names, decks, strict=True), key=lambda row: -row[1]["wins"])
        (best, top), (worst, bottom) = ranked[0], ranked[-1]
        opening = f"Bots played {games_words(games)} among {len(decks)} decks."
        if top["win_rate"]["low"] <= bottom["win_rate"]["high"]:
            return f"{opening} No deck is clearly ahead of another."
        return (
            f"{opening} Against the field, {best} did best, "
            f"winning {percent_range(top['win_rate'])}, "
            f"and {worst} worst, with {percent_range(bottom['win_rate'])}."
        )
