"""An impact: what one change does to every deck. Its pages are in `whatif_views.py`."""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import msgspec
from django.conf import settings
from django.contrib.auth import get_user_model
from rest_framework import serializers as s
from rest_framework.request import Request

from cards.plugins.game import Values
from cards.pools.lookup import OpenRelease, open_release
from cards.web.access import is_designer
from cards.web.forms import checked
from decks.commands import viewer_named
from decks.lab.core.schema import WhatIfReportSerializer
from decks.lab.core.setups import DEFAULT_SEED, Options, Report, Run
from decks.lab.kinds.base import KindCommand, RunKind
from decks.lab.reports.view import CsvRow, ReportView, TextTable
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.forms import WhatIfRequest
from decks.lab.whatif.pairs import Pair, Pairing, opponents_of
from decks.lab.whatif.report_view import (
    ShiftView,
    WhatIfReportView,
    finding_figures,
    finding_lines,
    reach_of,
    shift_figures,
    shift_table,
)
from decks.lab.whatif.setups import WhatIfSetup, some_names
from decks.lab.whatif.survey import OWNERLESS, OtherDecks, Survey, SurveyedDeck
from decks.viewers import Viewer, viewer_of
from engine.core.errors import InputError
from engine.core.wording import listing
from engine.simulation.impact import Impact
from engine.simulation.summaries import games_words

# For each deck. Both seats come out even against five opponents, and against six.
IMPACT_GAMES = 300
UNREACHED = "Nothing that its games depend on has changed, so its speed and win rate are the same."
_CLEAR_SHIFTS = (
    ("win_turn", -1, "Clearly faster"),
    ("win_turn", 1, "Clearly slower"),
    ("win_rate", 1, "Clearly winning more"),
    ("win_rate", -1, "Clearly winning less"),
)
_DAGGER = "A dagger (†) marks a model-made proposal, which is not the game's own value."


class ImpactEntry(msgspec.Struct, frozen=True):
    """A deck of an impact report, with its lists if it plays, and otherwise the reason."""

    findings: Findings
    pair: Pair | None = None
    not_played: str | None = None


class ImpactSetup(WhatIfSetup, frozen=True, kw_only=True, tag="impact"):
    """An impact's setup.

    `options.games` is for each deck that plays. `left_out` counts decks past the limit.
    """

    entries: list[ImpactEntry]
    left_out: int
    lists_unshared_decks: bool
    # None for somebody who may not know of others' private decks.
    others: OtherDecks | None = None

    @classmethod
    def surveying(
        cls,
        survey: Survey,
        options: Options,
        most_games: int | None = None,
        count_others: bool = True,
    ) -> Self:
        """Set up games for as many decks as the limits allow, starters and one's own first."""
        contrast, pairing = survey.contrast, Pairing(survey.contrast)
        allowed = (most_games or settings.LIMITS.games) // max(1, options.games)
        places = max(1, min(settings.LIMITS.impact_decks_played, allowed))
        listed = _entries(survey.decks, pairing, places)
        return cls._between(
            contrast,
            options,
            decks=[entry.pair.after for entry in listed if entry.pair],
            field=pairing.field,
            not_in_field=pairing.not_in_field,
            entries=listed,
            left_out=survey.left_out,
            lists_unshared_decks=survey.has_unshared_decks,
            others=survey.others if count_others else None,
        )

    @property
    def is_private(self) -> bool:
        """Keep the report private if it lists an unshared deck, which nobody chose to show."""
        return self.lists_unshared_decks

    @property
    def unchosen_decks(self) -> list[str | None]:
        return [entry.findings.slug for entry in self.entries if not entry.findings.is_starter]

    @property
    def pairs(self) -> list[Pair]:
        return [entry.pair for entry in self.entries if entry.pair]

    @property
    def games(self) -> int:
        """Return at least 1: with no deck to play, one empty game carries the job to its report."""
        return max(1, self.options.games * len(self.decks))

    @property
    def log_count(self) -> int:
        each = 4 if all(opponents_of(pair, self.field) for pair in self.pairs) else 2
        return self.options.games * len(self.decks) * each

    def check_new(self) -> None:
        """Make no plan: `Pairing` has tried every deck that plays."""
        self.check_numbers()

    def plan(self) -> Impact:
        return Impact(list(self.comparisons()), self.options.seed, self.engine_version)

    def outline(self, measured: Sequence[Values] = ()) -> Report:
        """Describe every deck. Without the games' figures, each deck's `measures` is null."""
        figures = iter(measured)
        decks = [
            msgspec.to_builtins(entry.findings)
            | {
                "measures": next(figures, None) if entry.pair else None,
                "not_played": entry.not_played,
            }
            for entry in self.entries
        ]
        findings = [entry.findings for entry in self.entries]
        summary = " ".join(_summary_of_decks(findings, self.left_out, self.others))
        return self.about() | {
            "summary": summary,
            "decks": decks,
            "left_out": self.left_out,
            "other_decks": msgspec.to_builtins(self.others),
        }

    def completed(self, report: Report) -> Report:
        outline = self.outline(report["decks"])
        summary = " ".join([outline["summary"], *_summary_of_games(outline["decks"], report)])
        return super().completed(report) | outline | {"summary": summary}


def _entries(decks: Sequence[SurveyedDeck], pairing: Pairing, places: int) -> list[ImpactEntry]:
    """Return an entry for each deck. Only the first `places` by urgency keep their games."""

    def urgency(index: int) -> tuple[bool, bool, bool]:
        deck = decks[index]
        return not deck.findings.is_starter, not deck.is_own, not deck.findings.is_touched

    entries = [_entry(deck, pairing) for deck in decks]
    playable = sorted((index for index, entry in enumerate(entries) if entry.pair), key=urgency)
    full = f"Not played: this report has room for the games of {_decks_words(places)}."
    for index in playable[places:]:
        entries[index] = ImpactEntry(decks[index].findings, not_played=full)
    return entries


def _entry(deck: SurveyedDeck, pairing: Pairing) -> ImpactEntry:
    try:
        pair = pairing.pair(deck.before, deck.after)
    except InputError as error:
        return ImpactEntry(deck.findings, not_played=error.message)
    if not pairing.can_differ(pair):
        return ImpactEntry(deck.findings, not_played=UNREACHED)
    return ImpactEntry(deck.findings, pair)


def _decks_words(count: int) -> str:
    return f"{count:,} deck{'' if count == 1 else 's'}"


def _summary_of_decks(
    decks: Sequence[Findings], left_out: int, others: OtherDecks | None
) -> Iterator[str]:
    touched = sum(deck.is_touched for deck in decks)
    listed = " listed here" if others and others.count else ""
    yield f"The change touches {touched or 'none'} of {_decks_words(len(decks))}{listed}."
    groups = {
        "No longer legal": [d.name for d in decks if d.legal_before and not d.legal_after],
        "Now legal": [d.name for d in decks if d.legal_after and not d.legal_before],
    }
    yield from (f"{label}: {some_names(names)}." for label, names in groups.items() if names)
    if not any(groups.values()):
        is_of_all = others and not (
            others.become_illegal or others.become_legal or others.unchecked
        )
        yield "No deck's legality changes." if is_of_all else "No listed deck's legality changes."
    if others and others.count:
        yield _of_other_decks(others)
    if advised := [deck.name for deck in decks if deck.advice]:
        yield f"The advice changes for {some_names(advised)}."
    if left_out:
        yield f"Left out, as the longest unedited: {_decks_words(left_out)} more."


def _of_other_decks(others: OtherDecks) -> str:
    counts = (
        (others.become_illegal, "becomes illegal", "become illegal"),
        (others.become_legal, "becomes legal", "become legal"),
        (others.unchecked, "was not checked", "were not checked"),
    )
    news = [f"{n:,} {one if n == 1 else many}" for n, one, many in counts if n]
    told = listing(news) if news else "none changes in legality"
    return f"Of {_decks_words(others.count)} not listed here, such as others' private ones, {told}."


def _summary_of_games(decks: Sequence[Report], report: Report) -> Iterator[str]:
    played = [deck for deck in decks if deck["measures"]]
    if not played:
        yield "No games were played, and each deck says why."
        return
    games = games_words(report["games"])
    each = "each of " if len(played) > 1 else ""
    yield f"Bots played the same {games} before and after, for {each}{_decks_words(len(played))}."
    for measure, what in (("win_turn", "speed"), ("win_rate", "win rate")):
        shifts = [(deck["name"], shift) for deck in played if (shift := deck["measures"][measure])]
        clear = [(name, shift["difference"]["value"]) for name, shift in shifts if shift["clear"]]
        for kind, sign, label in _CLEAR_SHIFTS:
            if names := [name for name, moved in clear if kind == measure and moved * sign > 0]:
                yield f"{label}: {some_names(names)}."
        if shifts and not clear:
            yield f"There is no clear difference in any deck's {what}."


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
    def rows(self) -> list[ImpactRow]:
        columns = (self._column("win_turn"), self._column("win_rate"))
        return [
            ImpactRow(entry.findings, entry.not_played, speed, rate)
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
    survey = Survey(contrast, viewer.owns)
    if viewer.user_id:
        limit, usual = settings.LIMITS.games, IMPACT_GAMES
        # Only for designers: one made-up change after another would spell out a private list.
        count_others = is_designer(get_user_model().objects.get(pk=viewer.user_id))
    else:
        limit, count_others = settings.LIMITS.anonymous_games, False
        # A guest gets fewer games each, so that their own decks play beside the starters.
        wanted = sum(d.findings.is_starter or d.is_own for d in survey.decks)
        usual = min(IMPACT_GAMES, max(1, limit // max(1, wanted)))
    setup = ImpactSetup.surveying(survey, Options(games or usual, seed), limit, count_others)
    return Run(setup, survey.saved_decks)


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
    return ImpactView(ImpactSetup.surveying(Survey(contrast, own), Options(games, options["seed"])))


KIND = RunKind(ImpactSetup, ImpactView, WhatIfReportSerializer)
