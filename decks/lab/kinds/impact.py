"""An impact: what one change does to every deck. Its pages are in `whatif_views.py`."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.paginator import Page
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.pools.lookup import OpenRelease, open_release
from cards.web.access import is_designer
from cards.web.forms import checked
from decks.commands import viewer_named
from decks.lab.core.schema import WhatIfReportSerializer
from decks.lab.core.setups import DEFAULT_SEED, Options, Run
from decks.lab.kinds.base import KindCommand, RunKind
from decks.lab.reports.view import CsvRow, ReportView, TextTable
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.forms import WhatIfRequest
from decks.lab.whatif.impact_setup import DECKS_A_REQUEST, ImpactSetup
from decks.lab.whatif.report_view import (
    ShiftView,
    WhatIfReportView,
    finding_figures,
    finding_lines,
    reach_of,
    shift_figures,
    shift_table,
)
from decks.lab.whatif.survey import OWNERLESS, ListedDeck, Scope, scope_of
from decks.viewers import Viewer, viewer_of
from engine.simulation.summaries import games_words

# For each deck. Both seats come out even against five opponents, and against six.
IMPACT_GAMES = 300
_DAGGER = "A dagger (†) marks a model-made proposal, which is not the game's own value."


class ImpactRow(NamedTuple):
    findings: Findings
    not_played: str | None
    speed: ShiftView | None
    win_rate: ShiftView | None

    def lines(self) -> Iterator[tuple[str, str]]:
        findings = self.findings
        untouched = "" if findings.is_touched else " None of its cards changed."
        standing = f"{findings.standing}. " if findings.standing else ""
        yield findings.name, f"{standing}{findings.legality}.{untouched}"
        yield from (("", f"• {line}") for line in finding_lines(findings))
        if self.not_played:
            yield "", self.not_played

    def figures(self) -> Iterator[CsvRow]:
        for shown in filter(None, (self.speed, self.win_rate)):
            yield from shift_figures(shown.measure, shown.shift)
        yield from finding_figures(self.findings)
        if self.not_played:
            yield CsvRow("not_played", self.not_played)


@dataclass(frozen=True)
class ImpactView(WhatIfReportView):
    setup: ImpactSetup

    label = "Impact on every deck"
    template = early_template = "lab/whatif/impact_report.html"

    @property
    def title(self) -> str:
        title = self.change or f"{self.setup.release} to itself"
        return f"A{title[1:]}" if title.startswith("a change to ") else title

    @property
    def conditions(self) -> list[str]:
        if self.setup.is_ready and not self.setup.decks:
            return ["no games"]
        return [f"{games_words(self.setup.options.games)} on each side for each deck"]

    @property
    def caveats(self) -> str:
        return super().caveats if self.setup.decks else _DAGGER

    @property
    def summary(self) -> str:
        return str((self.report or self.setup.outline())["summary"])

    @cached_property
    def rows(self) -> list[ImpactRow]:
        columns = (self._column("win_turn"), self._column("win_rate"))
        return [
            ImpactRow(entry.findings, entry.not_played, speed, rate)
            for entry, speed, rate in zip(self.setup.entries, *columns, strict=True)
        ]

    @property
    def rows_by_interest(self) -> list[ImpactRow]:
        """Return the starters, then the decks that change in legality, play, or are touched."""

        def interest(index: int) -> list[bool]:
            findings, plays = self.rows[index].findings, bool(self.setup.entries[index].pair)
            flips = findings.legal_before != findings.legal_after
            return [not one for one in (findings.is_starter, flips, plays, findings.is_touched)]

        return [self.rows[index] for index in sorted(range(len(self.rows)), key=interest)]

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

    def tables(self) -> Iterator[TextTable]:
        yield self._unsaved_table()
        yield shift_table("Goldfish win turn", [row.speed for row in self.rows if row.speed])
        rates = [row.win_rate for row in self.rows if row.win_rate]
        yield shift_table(
            "Win rate", rates, " ".join(["Shifts are in percentage points.", *self.notes])
        )
        lines = [line for row in self.rows for line in row.lines()]
        yield TextTable(["Deck", "What changes"], lines, words=(0, 1))

    def figures(self) -> Iterator[CsvRow]:
        for row in self.rows:
            yield from (figure._replace(deck=row.findings.name) for figure in row.figures())

    def _column(self, measure: str) -> list[ShiftView | None]:
        decks = (self.report or self.setup.outline())["decks"]
        shifts = [deck["measures"] and deck["measures"][measure] for deck in decks]
        reach = reach_of(measure, filter(None, shifts))
        return [
            ShiftView(measure, deck["name"], shift, reach) if shift else None
            for deck, shift in zip(decks, shifts, strict=True)
        ]


def impact_run(
    contrast: Contrast, viewer: Viewer, games: int | None = None, seed: int = DEFAULT_SEED
) -> Run[ImpactSetup]:
    """Set up an impact on the decks that the viewer may see, within their limits."""
    setup = _setup_for(contrast, viewer, _scope_for(contrast, viewer), games, seed)
    return Run(setup.with_fingerprint(), [])


def impact_page(
    contrast: Contrast, viewer: Viewer, paged: Callable[[list[ListedDeck], int], Page[ListedDeck]]
) -> tuple[ImpactSetup, Page[ListedDeck]]:
    """Survey one page of those decks, which `paged` picks given the usual size."""
    scope = _scope_for(contrast, viewer)
    page = paged(scope.listed, DECKS_A_REQUEST)
    return _setup_for(contrast, viewer, scope.on_page(page)).surveyed_in_full(), page


def _scope_for(contrast: Contrast, viewer: Viewer) -> Scope:
    user = get_user_model().objects.get(pk=viewer.user_id) if viewer.user_id else None
    # Only for designers: one made-up change after another would spell out a private list.
    return scope_of(contrast.after, viewer.owns, counts_others=bool(user and is_designer(user)))


def _setup_for(
    contrast: Contrast,
    viewer: Viewer,
    scope: Scope,
    games: int | None = None,
    seed: int = DEFAULT_SEED,
) -> ImpactSetup:
    if viewer.user_id:
        limit = settings.LIMITS.games
        usual = min(IMPACT_GAMES, limit)
    else:
        limit = settings.LIMITS.anonymous_games
        # A guest gets fewer games each, so that their own decks play beside the starters.
        starters = {slug for release in contrast.releases for slug in release.starters}
        wanted = len(starters) + sum(deck.is_own for deck in scope.listed)
        usual = min(IMPACT_GAMES, max(1, limit // max(1, wanted)))
    return ImpactSetup.surveying(contrast, scope, Options(games or usual, seed), limit)


class NewImpactSerializer(WhatIfRequest):
    games = s.IntegerField(min_value=1, default=IMPACT_GAMES, help_text="For each deck.")

    def run(self, request: Request) -> Run[ImpactSetup]:
        given = checked(self)
        return impact_run(self.contrast(request), viewer_of(request), given["games"], given["seed"])


class ImpactCommand(KindCommand):
    help = "Tell what changes for every deck between two releases."
    offers_release = reads_files = False
    default_games = IMPACT_GAMES
    games_help = "how many each deck plays on each side"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("from", metavar="FROM", help="the release before")
        parser.add_argument("to", metavar="TO", help="the release after, or draft")
        add_user_argument(parser)
        super().add_arguments(parser)

    def prepare(self, release: OpenRelease, options: dict[str, Any]) -> ReportView:
        before, after = (open_release(release.game, options[side]) for side in ("from", "to"))
        return command_impact(Contrast.of(before, after), options)


def add_user_argument(parser: ArgumentParser) -> None:
    whose = "list this user's own decks, in place of those that commands saved"
    parser.add_argument("--user", help=whose)


def command_impact(contrast: Contrast, options: dict[str, Any]) -> ReportView:
    """Set up the impact that the options of `impact` or `whatif` ask for."""
    own = OWNERLESS if options["user"] is None else viewer_named(options["user"]).owns
    games = IMPACT_GAMES if options["games"] is None else options["games"]
    scope = scope_of(contrast.after, own, counts_others=True)
    setup = ImpactSetup.surveying(contrast, scope, Options(games, options["seed"]))
    return ImpactView(setup.surveyed_in_full())


KIND = RunKind(ImpactSetup, ImpactView, WhatIfReportSerializer)
