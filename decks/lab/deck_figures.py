"""One deck's part of a full report, as rows in a fixed order.

A stored report's objects may come back in any order, so nothing here relies on theirs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.lab.charts.histograms import Counts
from decks.lab.interface import LABS, Lab, Measure
from decks.lab.rows import Figure, Table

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
    def own_tables(self) -> Iterable[Table]:
        """Return the game's own terminal tables, which come before the table of cards by turn."""

    def own_figures(self) -> Iterable[Figure]:
        """Return the game's own CSV rows, which come before those of the cards."""
        return ()

    @abstractmethod
    def card_figures(self, row: CardRow) -> Iterable[Figure]:
        """Return one card's CSV rows, which come before its curve by turn."""


def counts_of(distribution: Distribution | None) -> Counts:
    return dict(distribution["histogram"]) if distribution else {}
