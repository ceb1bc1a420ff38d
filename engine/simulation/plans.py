"""The runs that give a full report: a goldfish and a matchup."""

from collections.abc import Sequence
from typing import Any

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.rules.decisions import CAPPED
from engine.animalia.rules.library import Library
from engine.simulation import ENGINE_VERSION
from engine.simulation.arena import DECK, OPPONENT, Arena, Played
from engine.simulation.deck_report import DeckReport
from engine.simulation.statistics import share
from engine.simulation.summaries import distinct_names, goldfish_summary, matchup_summary
from engine.simulation.tally import Tally


def count_ending(game: Played, tally: Tally) -> None:
    if game.outcome.winner is None:
        tally["capped" if game.outcome == CAPPED else "draws",] += 1
    elif game.outcome.winner == game.first:
        tally["first player wins",] += 1


def report_heading(kind: str, seed: int, tally: Tally, games: int) -> dict[str, Any]:
    return {
        "kind": kind,
        "games": games,
        "seed": seed,
        "engine_version": ENGINE_VERSION,
        "draws": tally["draws",],
        "capped": tally["capped",],
        "first_player_win_rate": share(tally["first player wins",], games),
    }


class _FullReport:
    def __init__(self, kind: str, arena: Arena, seats: tuple[int, ...]) -> None:
        self.kind, self.arena, self.seats = kind, arena, seats
        self.reports = [DeckReport(arena.lineup.library, arena.decks[s], s) for s in seats]

    def play(self, number: int, tally: Tally) -> None:
        game = self.arena.play(number)
        count_ending(game, tally)
        for seat in self.seats:
            self.reports[seat].count(game, seat, tally)

    def log(self, number: int) -> dict[str, Any]:
        return self.arena.log(number)

    def locate(self, number: int) -> tuple[Arena, int]:
        return self.arena, number

    def _numbers(self, tally: Tally, games: int) -> dict[str, Any]:
        arena = self.arena
        played = arena.lineup.library.involved_in([arena.decks[seat] for seat in self.seats])
        return report_heading(self.kind, arena.seed, tally, games) | {
            "bots": [arena.bots[seat] for seat in self.seats],
            "decks": [report.to_json(tally) for report in self.reports],
            "ignored": ignored_text(played),
        }


class Goldfish(_FullReport):
    """A deck against an opponent that keeps its hand and does nothing. Hits score from its Zoo."""

    def __init__(
        self,
        pool: CardPool,
        deck: Decklist,
        opponent: Decklist | None = None,
        seed: int = 1,
        seat: str = "both",
        mulligan: bool = True,
    ) -> None:
        decks = (deck, opponent or deck)
        arena = Arena(Library(pool), decks, seed, seat=seat, mulligan=mulligan, passive=True)
        super().__init__("goldfish", arena, (DECK,))

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = self._numbers(tally, games)
        return report | {"summary": goldfish_summary(report, self.arena.lineup.library.pool)}


class Matchup(_FullReport):
    """Two decks, taking turns to go first."""

    def __init__(
        self,
        pool: CardPool,
        decks: Sequence[Decklist],
        names: Sequence[str] = ("Deck A", "Deck B"),
        seed: int = 1,
        bots: Sequence[str] = ("default", "default"),
    ) -> None:
        super().__init__("matchup", Arena(Library(pool), decks, seed, bots=bots), (DECK, OPPONENT))
        self.names = distinct_names(names)

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = self._numbers(tally, games)
        summary = matchup_summary(report, self.names, self.arena.lineup.library.pool)
        return report | {"summary": summary}
