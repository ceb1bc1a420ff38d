"""How the two kinds of what-if read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.lab.readout import Readout
from decks.lab.rows import Figure, Table
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.pairs import Pair, opponents_of
from decks.lab.whatif.setups import ComparisonSetup, ImpactSetup, WhatIfSetup
from decks.lab.whatif.shown import LABELS, Shown, reach_of
from engine.core.wording import listing
from engine.simulation.comparison import NEVER, SIDES
from engine.simulation.shifts import Shift
from engine.simulation.summaries import games_words

_LONGEST_TITLE = 50
_SHIFT_HEADERS = ("Before", "After", "Shift", "95% interval", "Verdict")
_DAGGER = "A dagger (†) marks a model-made proposal, which is not the game's own value."
_SPEED_NOTE = (
    "Speed is the mean turn on which the deck beats a passive opponent. "
    f"A game that it does not win counts as turn {NEVER}."
)


@dataclass(frozen=True)
class WhatIfReadout(Readout):
    """Shows what the reports of a comparison and an impact share."""

    setup: WhatIfSetup

    @cached_property
    def pool(self) -> ResolvedPool:
        return self.setup.after.resolved()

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

    def _unsaved_table(self) -> Table:
        return Table(["Tried, and saved nowhere"], [[line] for line in self.setup.unsaved.lines])


@dataclass(frozen=True)
class ComparisonReadout(WhatIfReadout):
    setup: ComparisonSetup

    label = "What if"
    template = early_template = "lab/whatif/comparison.html"

    @cached_property
    def names(self) -> list[str]:
        before, after = self.setup.decks
        if before.name != after.name:
            return [before.name, after.name]
        if before.slug == after.slug and before.revision != after.revision:
            return [f"{deck.name}, revision {deck.revision}" for deck in self.setup.decks]
        return [f"{after.name} ({side})" for side in SIDES]

    @property
    def title(self) -> str:
        before, after = self.setup.decks
        if self.change and (before.slug, before.revision, before.name) == (
            after.slug,
            after.revision,
            after.name,
        ):
            return f"{after.name} · {self.change}"
        return " · ".join(filter(None, [" → ".join(self.names), self.change]))

    @property
    def conditions(self) -> list[str]:
        return [f"{games_words(self.setup.games)} on each side"]

    @property
    def headline(self) -> list[Shown]:
        measures = self.report["measures"]
        shown = (name for name in ("win_turn", "win_rate") if name in measures)
        return [Shown(m, LABELS[m], measures[m], reach_of(m, [measures[m]])) for m in shown]

    @property
    def details(self) -> list[Shown]:
        """Return the shifts in shares of the goldfish games, on one scale."""
        measures, cards = self.report["measures"], self.report["cards"]
        lab = self.setup.lab
        shifts = [(label, measures[name]) for name, label in lab.compared_milestones.items()]
        shifts += sorted(
            ((f"{lab.invoked_label} {self.card(slug).name}", s) for slug, s in cards.items()),
            key=lambda row: row[0],
        )
        reach = reach_of("share", (shift for _, shift in shifts))
        return [Shown("share", label, shift, reach) for label, shift in shifts]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        return self._players(self.setup.pairs[0], log)

    def tables(self) -> Iterator[Table]:
        note = " ".join(["Shifts are in turns and percentage points.", *self.notes])
        yield _shift_table("Measure", self.headline, note)
        yield _shift_table("In goldfish games", self.details)
        yield self._unsaved_table()
        lines = [self.setup.findings.legality, *_told(self.setup.findings)]
        yield Table(["What differs"], [[line] for line in lines])

    def figures(self) -> Iterator[Figure]:
        name = self.setup.findings.name
        for measure in (*LABELS, *self.setup.lab.compared_milestones):
            if measure in self.report["measures"]:
                yield from _shift_figures(name, measure, self.report["measures"][measure])
        for slug, shift in sorted(self.report["cards"].items()):
            yield from _shift_figures(name, "invoked", shift, self.card(slug).name)
        yield from _found_figures(self.setup.findings)


class Row(NamedTuple):
    findings: Findings
    not_played: str | None
    speed: Shown | None
    win_rate: Shown | None


@dataclass(frozen=True)
class ImpactReadout(WhatIfReadout):
    setup: ImpactSetup

    label = "Impact on every deck"
    template = early_template = "lab/whatif/impact_report.html"

    @property
    def title(self) -> str:
        title = self.change or f"{self.setup.release} to itself"
        return f"A{title[1:]}" if title.startswith("a change to ") else title

    @property
    def conditions(self) -> list[str]:
        if not self.setup.decks:
            return ["no games"]
        return [f"{games_words(self.setup.options.games)} on each side for each deck"]

    @property
    def caveats(self) -> str:
        return super().caveats if self.setup.decks else _DAGGER

    @property
    def summary(self) -> str:
        return str((self.report or self.setup.outline())["summary"])

    @cached_property
    def rows(self) -> list[Row]:
        columns = (self._column("win_turn"), self._column("win_rate"))
        return [
            Row(entry.findings, entry.not_played, speed, rate)
            for entry, speed, rate in zip(self.setup.entries, *columns, strict=True)
        ]

    @property
    def notes(self) -> list[str]:
        notes = [*super().notes, "A starter does not play itself."]
        if (judged := self.report.get("differences_judged", 0)) > 1:
            notes.append(
                f"Among {judged} intervals, chance alone can make one miss zero. A shift is "
                "called clear only if it is too large for that, and otherwise “perhaps”."
            )
        return notes

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        return self._players(self.setup.pairs[log["deck"]], log)

    def tables(self) -> Iterator[Table]:
        yield self._unsaved_table()
        yield _shift_table("Goldfish win turn", [row.speed for row in self.rows if row.speed])
        rates = [row.win_rate for row in self.rows if row.win_rate]
        yield _shift_table(
            "Win rate", rates, " ".join(["Shifts are in percentage points.", *self.notes])
        )
        lines = [line for row in self.rows for line in _deck_lines(row)]
        yield Table(["Deck", "What changes"], lines, words=(0, 1))

    def figures(self) -> Iterator[Figure]:
        for row in self.rows:
            name = row.findings.name
            for shown in filter(None, (row.speed, row.win_rate)):
                yield from _shift_figures(name, shown.measure, shown.shift)
            yield from _found_figures(row.findings)
            if row.not_played:
                yield Figure(name, "not_played", row.not_played)

    def _column(self, measure: str) -> list[Shown | None]:
        decks = (self.report or self.setup.outline())["decks"]
        shifts = [deck["measures"] and deck["measures"][measure] for deck in decks]
        reach = reach_of(measure, filter(None, shifts))
        return [
            Shown(measure, deck["name"], shift, reach) if shift else None
            for deck, shift in zip(decks, shifts, strict=True)
        ]


def _shift_table(title: str, rows: list[Shown], note: str = "") -> Table:
    cells = [[s.label, s.before, s.after, s.difference, s.interval, s.verdict] for s in rows]
    return Table([title, *_SHIFT_HEADERS], cells, note, words=(0, 5))


def _deck_lines(row: Row) -> Iterator[tuple[str, str]]:
    findings = row.findings
    untouched = "" if findings.is_touched else " None of its cards changed."
    standing = f"{findings.standing}. " if findings.standing else ""
    yield findings.name, f"{standing}{findings.legality}.{untouched}"
    yield from (("", f"• {line}") for line in _told(findings))
    if row.not_played:
        yield "", row.not_played


def _told(findings: Findings) -> Iterator[str]:
    yield from (f"{card.title}: {card.news}" for card in findings.cards)
    yield from map(str, findings.format)
    yield from (f"{row.name}: copies {row.before} → {row.after}" for row in findings.copies)
    yield from (f"{label}: {message}" for label, message in findings.remarks)


def _shift_figures(deck: str, measure: str, shift: Shift, card: str = "") -> Iterator[Figure]:
    for part in (*SIDES, "difference"):
        yield Figure(deck, measure, **shift[part], card=card, detail=part)
    yield Figure(deck, measure, shift["verdict"], card=card, detail="verdict")


def _found_figures(findings: Findings) -> Iterator[Figure]:
    deck = findings.name
    yield Figure(deck, "legality", findings.legality)
    yield from (Figure(deck, "changed_card", c.news, card=c.name) for c in findings.cards)
    yield from (Figure(deck, "changed_rule", str(rule)) for rule in findings.format)
    for row in findings.copies:
        yield Figure(deck, "copies", row.before, card=row.name, detail="before")
        yield Figure(deck, "copies", row.after, card=row.name, detail="after")
    yield from (Figure(deck, "remark", text, detail=label) for label, text in findings.remarks)
