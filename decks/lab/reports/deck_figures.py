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
from decks.lab.core.setups import Report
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


def counts_of(distribution: Distribution | None) -> Counts:
    return dict(distribution["histogram"]) if distribution else {}


def full_figures(report: Report, decks: Sequence[DeckFigures]) -> Iterator[CsvRow]:
    """Yield every number of a full report as a CSV row. Measures are named as in the JSON."""
    yield from (CsvRow("", ending, report[ending]) for ending in ("draws", "capped"))
    yield ranged(CsvRow("", "first_player_win_rate", None), report["first_player_win_rate"])
    for deck in decks:
        for other, rate in zip(decks, deck.numbers.get("against", ()), strict=False):
            if rate:
                yield ranged(CsvRow(deck.name, "against", None, detail=other.name), rate)
        yield from (figure._replace(deck=deck.name) for figure in _of_deck(deck))


def _of_deck(deck: DeckFigures) -> Iterator[CsvRow]:
    numbers = deck.numbers
    yield from (CsvRow("", key, numbers[key]) for key in ("games", "wins"))
    yield ranged(row_for("win_rate"), numbers["win_rate"])
    for went, rate, turn in deck.seats:
        yield ranged(row_for(f"win_rate_going_{went}"), rate)
        yield from distribution(row_for(f"win_turn_going_{went}"), turn)
    for route in deck.lab.routes:
        yield CsvRow("", "routes", numbers["routes"][route], detail=route)
        yield ranged(row_for("route_shares", detail=route), numbers["route_shares"][route])
    for milestone, turns in deck.milestones:
        yield ranged(row_for(milestone.key, detail="share"), turns["share"])
        yield from distribution(row_for(milestone.key), turns)
        yield from _curve(row_for(milestone.key, detail="by_turn"), turns["by_turn"], deck)
    for measure in deck.lab.measures:
        yield from distribution(row_for(measure.key), numbers["measures"][measure.key])
    yield from deck.own_figures()
    for card in deck.cards:
        yield from deck.card_figures(card)
        curve = card.numbers["invoked_by_turn"]
        yield from _curve(row_for("invoked_by_turn", card.card.name), curve, deck)


def row_for(measure: str, card: str = "", detail: str = "") -> CsvRow:
    return CsvRow("", measure, None, card=card, detail=detail)


def ranged(row: CsvRow, interval: Share) -> CsvRow:
    return row._replace(value=interval["value"], low=interval["low"], high=interval["high"])


def distribution(row: CsvRow, numbers: Distribution | None) -> Iterator[CsvRow]:
    if numbers and numbers["mean"]:
        yield ranged(row._replace(detail="mean"), numbers["mean"])
        yield row._replace(detail="median", value=numbers["median"])
        for at, games in numbers["histogram"]:
            yield row._replace(detail="histogram", at=at, value=games)


def _curve(row: CsvRow, shares: Sequence[float], deck: DeckFigures) -> Iterator[CsvRow]:
    games = deck.numbers["games"]
    for turn, value in enumerate(shares[: deck.last_turn], 1):
        interval = share(round(value * games), games) | {"value": value}
        yield ranged(row._replace(at=turn), interval)
