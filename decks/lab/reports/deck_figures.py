"""One deck's figures in a full report, in a fixed order, and their rows for the CSV.

A stored report's objects may come back in any order, so nothing here relies on theirs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.lab.charts.histograms import Counts
from decks.lab.core.interface import LABS, Lab, Measure
from decks.lab.reports.view import CsvRow, TextTable
from engine.simulation.statistics import share

Share = dict[str, float]
Distribution = dict[str, Any]
MOST_COLUMNS = 10


class CardRow(NamedTuple):
    card: PoolCard
    copies: int
    numbers: dict[str, Any]
    by_turn: list[float]


@dataclass(frozen=True)
class DeckFigures(ABC):
    """One deck's figures in a full report. Each game's subclass adds what it alone reports."""

    place: int
    name: str
    copies: dict[str, int]
    numbers: dict[str, Any]
    pool: ResolvedPool
    tone: int = 1

    @property
    def lab(self) -> Lab:
        return LABS.of(self.pool.game)

    @property
    def milestones(self) -> list[tuple[Measure, Distribution]]:
        return [(one, self.numbers["turns"][one.key]) for one in self.lab.milestones]

    @property
    def routes(self) -> list[tuple[str, int, Share]]:
        counts, shares = self.numbers["routes"], self.numbers["route_shares"]
        return [(label, counts[key], shares[key]) for key, label in self.lab.routes.items()]

    @property
    def seats(self) -> list[tuple[str, Share, Distribution | None]]:
        """Return the deck's win rate and winning turn in each seat that it had."""
        rates, turns = self.numbers["win_rate_going"], self.numbers["win_turn_going"]
        return [(went, rates[went], turns[went]) for went in sorted(rates)]

    @cached_property
    def last_turn(self) -> int:
        """Return the last turn on which anything new happened in any game."""
        curves = [turns["by_turn"] for turns in self.numbers["turns"].values()]
        curves += [card["invoked_by_turn"] for card in self.numbers["cards"].values()]
        return max(int(curve.index(curve[-1])) for curve in curves) + 1

    @cached_property
    def turns(self) -> list[int]:
        """Return the turns that the table of cards has room for. The early ones tell most."""
        if self.last_turn <= MOST_COLUMNS:
            return list(range(1, self.last_turn + 1))
        early = MOST_COLUMNS - 2
        return [*range(1, early + 1), early + ceil((self.last_turn - early) / 4), self.last_turn]

    @cached_property
    def cards(self) -> list[CardRow]:
        """Return a row for each card, with those that are played soonest first."""
        rows = [
            CardRow(
                self.pool.cards[slug],
                self.copies[slug],
                numbers,
                [numbers["invoked_by_turn"][turn - 1] for turn in self.turns],
            )
            for slug, numbers in self.numbers["cards"].items()
        ]
        return sorted(rows, key=lambda row: (-sum(row.by_turn), row.card.name, row.card.slug))

    @abstractmethod
    def own_tables(self) -> Iterable[TextTable]:
        """Return the game's own terminal tables, which come before the table of cards by turn."""

    def own_figures(self) -> Iterable[CsvRow]:
        """Return the game's own CSV rows, which come before those of the cards."""
        return ()

    @abstractmethod
    def card_figures(self, row: CardRow) -> Iterable[CsvRow]:
        """Return one card's CSV rows, which come before its curve by turn."""

    def figures(self) -> Iterator[CsvRow]:
        """Yield every number as a CSV row, without `deck`. Measures keep their JSON names."""
        numbers = self.numbers
        yield from (CsvRow(key, numbers[key]) for key in ("games", "wins"))
        yield interval_row("win_rate", numbers["win_rate"])
        for went, rate, turn in self.seats:
            yield interval_row(f"win_rate_going_{went}", rate)
            yield from distribution_rows(f"win_turn_going_{went}", turn)
        for route in self.lab.routes:
            yield CsvRow("routes", numbers["routes"][route], detail=route)
            yield interval_row("route_shares", numbers["route_shares"][route], detail=route)
        for milestone, turns in self.milestones:
            yield interval_row(milestone.key, turns["share"], detail="share")
            yield from distribution_rows(milestone.key, turns)
            yield from self._curve(milestone.key, turns["by_turn"], detail="by_turn")
        for measure in self.lab.measures:
            yield from distribution_rows(measure.key, numbers["measures"][measure.key])
        yield from self.own_figures()
        for row in self.cards:
            yield from self.card_figures(row)
            curve = row.numbers["invoked_by_turn"]
            yield from self._curve("invoked_by_turn", curve, card=row.card.name)

    def _curve(self, measure: str, shares: Sequence[float], **labels: str) -> Iterator[CsvRow]:
        games = self.numbers["games"]
        for turn, value in enumerate(shares[: self.last_turn], 1):
            interval = share(round(value * games), games) | {"value": value}
            yield interval_row(measure, interval, at=turn, **labels)


def counts_of(distribution: Distribution | None) -> Counts:
    return dict(distribution["histogram"]) if distribution else {}


def interval_row(measure: str, interval: Share, **labels: Any) -> CsvRow:
    return CsvRow(measure, interval["value"], interval["low"], interval["high"], **labels)


def distribution_rows(
    measure: str, numbers: Distribution | None, card: str = ""
) -> Iterator[CsvRow]:
    if numbers and numbers["mean"]:
        yield interval_row(measure, numbers["mean"], card=card, detail="mean")
        yield CsvRow(measure, numbers["median"], card=card, detail="median")
        for at, games in numbers["histogram"]:
            yield CsvRow(measure, games, card=card, detail="histogram", at=at)
