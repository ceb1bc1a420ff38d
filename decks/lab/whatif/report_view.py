"""Shows shifts and findings, for the reports of a comparison and an impact."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cards.pools.resolved import PoolCard
from decks.lab.charts.shares import precise_percent
from decks.lab.reports.view import CsvRow, ReportView, TextTable
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.pairs import Pair, opponents_of
from decks.lab.whatif.setups import WhatIfSetup
from engine.core.wording import listing
from engine.simulation.comparison import SIDES
from engine.simulation.statistics import NEVER, Shift

SHIFT_LABELS = {"win_turn": "Goldfish win turn", "win_rate": "Win rate"}
# For a fall and for a rise.
_WAYS = {"win_turn": ("faster", "slower"), "win_rate": ("wins less", "wins more")}
# The least that a scale reaches to either side, so that a trifle does not fill it.
_LEAST_REACH = {"win_turn": 1.0, "win_rate": 0.1, "share": 0.1}
_HALF_WIDTH = 47
_LONGEST_TITLE = 50
_SHIFT_HEADERS = ("Before", "After", "Shift", "95% interval", "Verdict")
_SPEED_NOTE = (
    "Speed is the mean turn on which the deck beats a passive opponent. "
    f"A game that it does not win counts as turn {NEVER}."
)


@dataclass(frozen=True)
class ShiftView:
    """One figure before and after, in words and on a scale whose ends are at ±`reach`."""

    measure: str
    label: str
    shift: Shift
    reach: float

    @property
    def in_turns(self) -> bool:
        return self.measure == "win_turn"

    @property
    def before(self) -> str:
        return self._level("before")

    @property
    def after(self) -> str:
        return self._level("after")

    @property
    def is_same(self) -> bool:
        return bool(self.shift["verdict"] == "same")

    @property
    def difference(self) -> str:
        return "0" if self.is_same else self._signed("value")

    @property
    def unit(self) -> str:
        return "turns" if self.in_turns else "points"

    @property
    def interval(self) -> str:
        return "" if self.is_same else f"{self._signed('low')} to {self._signed('high')}"

    @property
    def verdict(self) -> str:
        way = _WAYS.get(self.measure, ("less often", "more often"))[self._has_risen]
        words = {"same": "the same", "unclear": "no clear difference", "possible": f"perhaps {way}"}
        return words.get(self.shift["verdict"], way).capitalize()

    @property
    def tone(self) -> str:
        """Return a colour by direction, not merit: a designer may well want a deck to be weaker."""
        if not self.shift["clear"]:
            return ""
        return "gain" if self._has_risen != self.in_turns else "loss"

    @property
    def mark(self) -> dict[str, float]:
        """Place `value`, `low` and `high` in percentages of the scale. No difference is at 50."""
        ends = self.shift["difference"].items()
        return {end: round(50 + _HALF_WIDTH * size / self.reach, 1) for end, size in ends}

    @property
    def _has_risen(self) -> bool:
        return bool(self.shift["difference"]["value"] > 0)

    def _level(self, side: str) -> str:
        value = self.shift[side]["value"]
        return f"{value:.2f}" if self.in_turns else precise_percent(value)

    def _signed(self, end: str) -> str:
        value = self.shift["difference"][end]
        text = f"{value:+z.2f}" if self.in_turns else f"{value * 100:+z.1f}"
        return text.replace("-", "−") if float(text) else text[1:]


def reach_of(measure: str, shifts: Iterable[Shift]) -> float:
    ends = (abs(shift["difference"][end]) for shift in shifts for end in ("low", "high"))
    return float(max([_LEAST_REACH[measure], *ends]))


@dataclass(frozen=True)
class WhatIfReportView(ReportView):
    """Shows what the reports of a comparison and an impact share."""

    setup: WhatIfSetup

    def card(self, slug: str) -> PoolCard:
        return self.pool.cards.get(slug) or self.setup.before.resolved().cards[slug]

    @property
    def change(self) -> str:
        """Name the releases and unsaved changes for a title, or return "" if neither differs."""
        before, after, unsaved = self.setup.before, self.setup.after, self.setup.unsaved
        tried = "; ".join(unsaved.lines)
        if len(tried) > _LONGEST_TITLE:
            names = [*(card.name for card in unsaved.cards), *(n.label for n in unsaved.format)]
            tried = f"a change to {listing(names)}" if len(names) < 4 else f"{len(names)} changes"
        releases = f"{before.release} to {after.release}" * (before.release != after.release)
        return ", with ".join(filter(None, [releases, tried]))

    @property
    def notes(self) -> list[str]:
        """Return the notes on how to read the figures."""
        speed = f"{_SPEED_NOTE} {self.setup.lab.speed_note}".strip()
        notes = [speed, "There is no win rate: no other starter plays on both sides."]
        if names := [foe.after.name for foe in self.setup.field]:
            notes[1] = f"The win rate is against {listing(names)}, each as it is on that side."
        if left_out := self.setup.not_in_field:
            notes.append(f"No opponent, as one side cannot play it: {listing(left_out)}.")
        return notes

    def _players(self, pair: Pair, log: Mapping[str, Any]) -> tuple[str, str]:
        deck = pair.before if log["side"] == "before" else pair.after
        if log["opponent"] is None:
            return f"{deck.name} ({log['side']})", "Passive opponent"
        foe = opponents_of(pair, self.setup.field)[log["opponent"]]
        return f"{deck.name} ({log['side']})", foe.after.name

    def _unsaved_table(self) -> TextTable:
        return TextTable(
            ["Tried, and saved nowhere"], [[line] for line in self.setup.unsaved.lines]
        )


def shift_table(title: str, rows: list[ShiftView], note: str = "") -> TextTable:
    cells = [[s.label, s.before, s.after, s.difference, s.interval, s.verdict] for s in rows]
    return TextTable([title, *_SHIFT_HEADERS], cells, note, words=(0, 5))


def finding_lines(findings: Findings) -> Iterator[str]:
    yield from (f"{card.title}: {card.description}" for card in findings.cards)
    yield from map(str, findings.format)
    yield from (f"{row.name}: copies {row.before} → {row.after}" for row in findings.copies)
    yield from (f"{label}: {message}" for label, message in findings.remarks)


def shift_figures(measure: str, shift: Shift, card: str = "") -> Iterator[CsvRow]:
    for part in (*SIDES, "difference"):
        yield CsvRow(measure, **shift[part], card=card, detail=part)
    yield CsvRow(measure, shift["verdict"], card=card, detail="verdict")


def finding_figures(findings: Findings) -> Iterator[CsvRow]:
    yield CsvRow("legality", findings.legality)
    yield from (CsvRow("changed_card", card.description, card=card.name) for card in findings.cards)
    yield from (CsvRow("changed_rule", str(rule)) for rule in findings.format)
    for row in findings.copies:
        yield CsvRow("copies", row.before, card=row.name, detail="before")
        yield CsvRow("copies", row.after, card=row.name, detail="after")
    yield from (CsvRow("remark", text, detail=label) for label, text in findings.remarks)
