"""The view of a full report, and its terminal tables, each of which fits in 80 columns."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from decks.lab.charts.histograms import sparkline
from decks.lab.charts.shares import amount, amount_span, percent, percent_span
from decks.lab.reports.deck_figures import (
    CardRow,
    DeckFigures,
    Distribution,
    Share,
    counts_of,
    interval_row,
)
from decks.lab.reports.view import CsvRow, ReportView, TextTable
from engine.core.schema import PROPOSAL_MARK
from engine.simulation.statistics import share

INTERVAL = "95% interval"
_BAR = 20


class Ending(NamedTuple):
    label: str
    games: int
    share: Share
    tone: int


class FullReportView(ReportView):
    """Shows a report that has every figure of each deck, such as a goldfish or a matchup."""

    template = "lab/report/full.html"

    @cached_property
    def decks(self) -> list[DeckFigures]:
        figures = self.setup.lab.figures_type
        return [
            figures(place, self.names[place], deck.cards, numbers, self.pool, self._tone(place))
            for place, (deck, numbers) in enumerate(
                zip(self.setup.decks, self.report["decks"], strict=False)
            )
        ]

    @property
    def shown(self) -> list[DeckFigures]:
        """Return the decks to show in detail."""
        return self.decks

    @property
    def endings(self) -> list[Ending]:
        """Count the games by how they ended."""
        games = self.report["games"]
        ends = self._wins()
        others = {"Stopped at a cap": self.report["capped"]}
        others[self.setup.lab.draw_label] = self.report["draws"]
        others["Lost"] = games - sum(count for _, count, _ in ends) - sum(others.values())
        ends += [(label, count, 4) for label, count in others.items() if count]
        return [Ending(label, count, share(count, games), tone) for label, count, tone in ends]

    def tables(self) -> Iterable[TextTable]:
        yield from self._result_tables()
        yield share_table("How games ended", [(e.label, e.share) for e in self.endings])
        for deck in self.shown:
            yield _milestones(deck)._replace(heading=deck.name if len(self.decks) > 1 else "")
            yield from (_seats(deck), _measures(deck), *deck.own_tables(), _by_turn(deck))

    def figures(self) -> Iterable[CsvRow]:
        yield from (CsvRow(ending, self.report[ending]) for ending in ("draws", "capped"))
        yield interval_row("first_player_win_rate", self.report["first_player_win_rate"])
        for deck in self.decks:
            for other, rate in zip(self.decks, deck.numbers.get("against", ()), strict=False):
                if rate:
                    yield interval_row("against", rate, deck=deck.name, detail=other.name)
            yield from (row._replace(deck=deck.name) for row in deck.figures())

    def _result_tables(self) -> list[TextTable]:
        return []

    def _tone(self, place: int) -> int:
        return 1

    def _wins(self) -> list[tuple[str, int, int]]:
        routes = zip(*(deck.routes for deck in self.decks), strict=True)
        return [(route[0][0], sum(wins for _, wins, _ in route), 1) for route in routes]


def share_table(title: str, rows: Sequence[tuple[str, Share]], what: str = "Games") -> TextTable:
    cells = [[label, *share_cells(one), "█" * round(one["value"] * _BAR)] for label, one in rows]
    return TextTable([title, what, INTERVAL, ""], cells, words=(0, 3))


def _milestones(deck: DeckFigures) -> TextTable:
    rows = [
        [milestone.label, *share_cells(turns["share"]), *spread(turns)[2:]]
        for milestone, turns in deck.milestones
    ]
    headers = ["Milestone", "Games", INTERVAL, "Median turn", "Distribution"]
    note = "Turns are the deck's own, in the games that got there."
    return TextTable(headers, rows, note, words=(0, 4))


def _seats(deck: DeckFigures) -> TextTable:
    rows = [
        [f"Going {went}", *share_cells(won), *spread(turn)[:2]] for went, won, turn in deck.seats
    ]
    return TextTable(["Seat", "Wins", INTERVAL, "Mean winning turn", INTERVAL], rows)


def _measures(deck: DeckFigures) -> TextTable:
    rows = [[m.label, *spread(deck.numbers["measures"][m.key])] for m in deck.lab.measures]
    note = deck.lab.measures_note
    return TextTable(["In a game", "Mean", INTERVAL, "Median", "Distribution"], rows, note, (0, 4))


def _by_turn(deck: DeckFigures) -> TextTable:
    rows = [[card_label(row), *map(percent, row.by_turn)] for row in deck.cards]
    return TextTable([f"{deck.lab.invoked_label} by turn", *map(str, deck.turns)], rows)


def card_label(row: CardRow) -> str:
    return f"{row.copies:2} {row.card.name}{PROPOSAL_MARK if row.card.proposed_fields else ''}"


def share_cell(share: Share | None) -> str:
    return percent(share["value"]) if share else "-"


def share_cells(share: Share) -> tuple[str, str]:
    return percent(share["value"]), percent_span(share)


def with_margin(share: Share | None) -> str:
    if share is None:
        return "-    "
    margin = max(share["high"] - share["value"], share["value"] - share["low"])
    return f"{share_cell(share)} ±{max(1, round(margin * 100)):<2}"


def spread(numbers: Distribution | None) -> tuple[str, str, str, str]:
    """Return a distribution's mean, the mean's interval, its median and a sparkline."""
    if not numbers or not numbers["mean"]:
        return "-", "-", "-", ""
    mean, shape = numbers["mean"], sparkline(counts_of(numbers))
    return amount(mean["value"]), amount_span(mean), str(numbers["median"]), shape
