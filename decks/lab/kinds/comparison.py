"""A comparison: one deck before and after a change. Its pages are in `whatif_views.py`."""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import msgspec
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.pools.lookup import OpenRelease, open_release
from cards.web.forms import checked
from decks.commands import DECK_HELP
from decks.lab.core.schema import SecondOpinionRequest, SlugOrListField, WhatIfReportSerializer
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED, Options, Report, Run, Setup
from decks.lab.kinds.base import KindCommand, RunKind, reviewed
from decks.lab.kinds.impact import IMPACT_GAMES, add_user_argument, command_impact, impact_run
from decks.lab.reports.view import CsvRow, ReportView, TextTable
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings, findings_of
from decks.lab.whatif.forms import WhatIfRequest
from decks.lab.whatif.pairs import Pair, Pairing, opponents_of
from decks.lab.whatif.report_view import (
    SHIFT_LABELS,
    ShiftView,
    WhatIfReportView,
    finding_figures,
    finding_lines,
    reach_of,
    shift_figures,
    shift_table,
)
from decks.lab.whatif.setups import WhatIfSetup
from decks.library.loading import LoadedDeck, deck_from_text, find_deck, seen_in
from decks.viewers import Viewer, viewer_of
from engine.core.errors import InputError
from engine.simulation.comparison import SIDES, Comparison
from engine.simulation.summaries import games_words


class ComparisonSetup(WhatIfSetup, frozen=True, kw_only=True, tag="comparison"):
    """A comparison's setup. Its two decks are the one before and the one after."""

    findings: Findings

    games_an_opinion = 4

    @classmethod
    def comparing(cls, contrast: Contrast, decks: Sequence[LoadedDeck], options: Options) -> Self:
        """Compare one deck on both sides, or one for each."""
        before, after = seen_in(decks[0], contrast.before), seen_in(decks[-1], contrast.after)
        if len(decks) == 1:
            contrast.require_a_change()
        pairing = Pairing(contrast)
        pair = pairing.pair(before, after)
        return cls._between(
            contrast,
            options,
            decks=[pair.before, pair.after],
            field=opponents_of(pair, pairing.field),
            not_in_field=pairing.not_in_field,
            findings=findings_of(contrast, before, after),
        )

    @property
    def pairs(self) -> list[Pair]:
        return [Pair(*self.decks)]

    @property
    def log_count(self) -> int:
        return self.games * (4 if self.field else 2)

    def plan(self) -> Comparison:
        moved = (row.slug for row in self.findings.copies if row.slug)
        watched = (*moved, *(card.slug for card in self.findings.cards))
        return next(self.comparisons(watched))

    def completed(self, report: Report) -> Report:
        findings, summary = self.findings, report["summary"]
        if findings.legal_before != findings.legal_after:
            summary += f" It becomes {'legal' if findings.legal_after else 'illegal'}."
        if findings.advice:
            summary += " Its advice changes."
        own = {"summary": summary, "findings": msgspec.to_builtins(findings)}
        return super().completed(report) | own


@dataclass(frozen=True)
class ComparisonView(WhatIfReportView):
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
        is_one_deck = len({(deck.slug, deck.revision, deck.name) for deck in self.setup.decks}) == 1
        if self.change and is_one_deck:
            return f"{self.setup.decks[0].name} · {self.change}"
        return " · ".join(filter(None, [" → ".join(self.names), self.change]))

    @property
    def conditions(self) -> list[str]:
        return [f"{games_words(self.setup.games)} on each side"]

    @property
    def headline(self) -> list[ShiftView]:
        measures = self.report["measures"]
        shown = (name for name in ("win_turn", "win_rate") if name in measures)
        return [
            ShiftView(m, SHIFT_LABELS[m], measures[m], reach_of(m, [measures[m]])) for m in shown
        ]

    @property
    def details(self) -> list[ShiftView]:
        """Return the shifts in shares of the goldfish games, on one scale."""
        measures, cards = self.report["measures"], self.report["cards"]
        lab = self.setup.lab
        shifts = [(label, measures[name]) for name, label in lab.compared_milestones.items()]
        shifts += sorted(
            ((f"{lab.invoked_label} {self.card(slug).name}", s) for slug, s in cards.items()),
            key=lambda row: row[0],
        )
        reach = reach_of("share", (shift for _, shift in shifts))
        return [ShiftView("share", label, shift, reach) for label, shift in shifts]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        return self._players(self.setup.pairs[0], log)

    def tables(self) -> Iterator[TextTable]:
        note = " ".join(["Shifts are in turns and percentage points.", *self.notes])
        yield shift_table("Measure", self.headline, note)
        yield shift_table("In goldfish games", self.details)
        yield self._unsaved_table()
        lines = [self.setup.findings.legality, *finding_lines(self.setup.findings)]
        yield TextTable(["What differs"], [[line] for line in lines])

    def figures(self) -> Iterator[CsvRow]:
        findings, measures = self.setup.findings, self.report["measures"]
        rows: list[CsvRow] = []
        for measure in (*SHIFT_LABELS, *self.setup.lab.compared_milestones):
            if measure in measures:
                rows += shift_figures(measure, measures[measure])
        for slug, shift in sorted(self.report["cards"].items()):
            rows += shift_figures("invoked", shift, self.card(slug).name)
        return (row._replace(deck=findings.name) for row in (*rows, *finding_figures(findings)))


def what_if_run(
    contrast: Contrast,
    decks: Sequence[LoadedDeck],
    viewer: Viewer,
    games: int | None = None,
    seed: int = DEFAULT_SEED,
) -> Run[Setup]:
    """Set up a comparison or, without a deck, an impact on every deck that the viewer may see."""
    if decks:
        options = Options(games or DEFAULT_GAMES, seed)
        return Run(ComparisonSetup.comparing(contrast, decks, options), decks)
    return impact_run(contrast, viewer, games, seed)


class NewComparisonSerializer(WhatIfRequest, SecondOpinionRequest):
    decks = s.ListField(
        child=SlugOrListField(),
        min_length=1,
        max_length=2,
        help_text="One deck for both sides, or the deck before and the deck after.",
    )
    games = s.IntegerField(min_value=1, default=DEFAULT_GAMES)

    def run(self, request: Request) -> Run[Setup]:
        given, contrast, viewer = checked(self), self.contrast(request), viewer_of(request)
        decks = [
            find_deck(deck, contrast.saved, viewer)
            if isinstance(deck, str)
            else deck_from_text(deck["list"], contrast.saved)
            for deck in given["decks"]
        ]
        run = what_if_run(contrast, decks, viewer, given["games"], given["seed"])
        return reviewed(run, given.get("second_opinion"))


class WhatIfCommand(KindCommand):
    offers_second_opinion = True
    help = "Play the same games before and after a change to a deck, a card or a rule."
    default_games = None
    games_help = f"on each side (default: {DEFAULT_GAMES}, or {IMPACT_GAMES} each for every deck)"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        decks = f"none for every deck, one, or the deck before and the deck after: {DECK_HELP}"
        add("decks", nargs="*", metavar="DECK", help=decks)
        change = 'try this without saving it, as in "Orca gains Dive" or "victory at 30"'
        add("-c", "--change", action="append", default=[], metavar="WORDS", help=change)
        add("--from", metavar="RELEASE", help="the release before (default: the one after)")
        add("--to", dest="release", metavar="RELEASE", help="the release after, like --release")
        add_user_argument(parser)
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        if len(options["decks"]) > 2:
            raise InputError("bad_option", "Give at most two decks: before and after.")
        before = open_release(release.game, options["from"]) if options["from"] else release
        contrast = Contrast.of(before, release, options["change"])
        if not (decks := self.load_all(options["decks"], release, options)):
            return command_impact(contrast.require_a_change(), options)
        games = DEFAULT_GAMES if options["games"] is None else options["games"]
        setup = ComparisonSetup.comparing(contrast, decks, Options(games, options["seed"]))
        return ComparisonView(setup)


KIND = RunKind(ComparisonSetup, ComparisonView, WhatIfReportSerializer)
