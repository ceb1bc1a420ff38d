"""The stored setup that a comparison and an impact share."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

import msgspec
from django.conf import settings

from cards.plugins.game import Values
from cards.pools.differences import compare_pools
from decks.lab.caveats import caveats
from decks.lab.interface import LABS
from decks.lab.setups import Options, Report, Setup
from decks.lab.tried_cards import Cards
from decks.lab.whatif import summaries
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import (
    ChangedCard,
    Findings,
    Moved,
    changed_cards,
    changed_rules,
    findings_of,
)
from decks.lab.whatif.other_decks import OtherDecks
from decks.lab.whatif.pairs import Pair, Pairing, Pools, comparison_of, opponents_of
from decks.lab.whatif.survey import Survey, Surveyed
from decks.library.loading import LoadedDeck, seen_in
from engine.core.errors import InputError
from engine.simulation.comparison import Comparison
from engine.simulation.impact import Impact

# For each deck. Both seats come out even against five opponents, and against six.
IMPACT_GAMES = 300

UNREACHED = "Nothing that its games depend on has changed, so its speed and win rate are the same."


class Unsaved(msgspec.Struct, frozen=True):
    cards: list[ChangedCard] = []
    format: list[Moved] = []

    @property
    def lines(self) -> list[str]:
        return [*(f"{card.name}: {card.news}" for card in self.cards), *map(str, self.format)]


class WhatIfSetup(Setup, frozen=True, kw_only=True):
    """The setup of games before and after a change.

    `release` and `pool_hash` are of the release after, without what is unsaved.
    """

    before: Cards
    after: Cards
    unsaved: Unsaved
    field: list[Pair]
    not_in_field: list[str]

    @classmethod
    def _between(cls, contrast: Contrast, options: Options, **more: Any) -> Self:
        tried = compare_pools(contrast.saved.pool, contrast.after.pool)
        setup = cls(
            release=contrast.saved.name,
            pool_hash=contrast.saved.pool.hash,
            options=options,
            game=contrast.saved.game,
            engine_version=LABS.of(contrast.saved.pool.game).engine_version,
            before=Cards.of(contrast.before, contrast.before.pool),
            after=Cards.of(contrast.saved, contrast.after.pool),
            unsaved=Unsaved(changed_cards(tried), changed_rules(tried)),
            **more,
        )
        setup.check()
        return setup

    @property
    def pools(self) -> Pools:
        return self.before.resolved(), self.after.resolved()

    @property
    def pool_hashes(self) -> list[str]:
        return [self.before.pool_hash, self.after.pool_hash]

    @property
    def pairs(self) -> list[Pair]:
        """Return the decks that are measured."""
        raise NotImplementedError

    @property
    def warnings(self) -> list[str]:
        decks = (deck for pair in self.pairs for deck in (pair.before, pair.after))
        illegal = dict.fromkeys(deck.name for deck in decks if deck.problems)
        return summaries.illegal_warning(list(illegal))

    def about(self) -> Report:
        """Describe what is compared, which is known before any game."""
        return {
            "before": self.before.to_json(),
            "after": self.after.to_json(),
            "unsaved": msgspec.to_builtins(self.unsaved),
            "field": [foe.after.slug for foe in self.field],
            "not_in_field": self.not_in_field,
        }

    def completed(self, report: Report) -> Report:
        pool = self.after.resolved()
        played = [pair.after for pair in (*self.pairs, *self.field)] if self.pairs else []
        counted = caveats(pool, [deck.for_engine(pool) for deck in played])
        return report | {
            "release": self.release,
            "pool_hash": self.pool_hash,
            **self.about(),
            "lists": msgspec.to_builtins(self.decks),
            "warnings": self.warnings,
            **counted,
        }


class ComparisonSetup(WhatIfSetup, frozen=True, kw_only=True, tag="comparison"):
    """A comparison's setup. Its two decks are the one before and the one after."""

    findings: Findings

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
        return comparison_of(
            self.pairs[0],
            self.field,
            self.pools,
            self.options.seed,
            watched,
            engine_version=self.engine_version,
        )

    def completed(self, report: Report) -> Report:
        summary = " ".join([report["summary"], *summaries.of_one_deck(self.findings)])
        findings = msgspec.to_builtins(self.findings)
        return super().completed(report) | {"summary": summary, "findings": findings}


class Entry(msgspec.Struct, frozen=True):
    """A deck of an impact report, with its lists if it plays, and otherwise the reason."""

    findings: Findings
    pair: Pair | None = None
    not_played: str | None = None


class ImpactSetup(WhatIfSetup, frozen=True, kw_only=True, tag="impact"):
    """An impact's setup.

    `options.games` is for each deck that plays. `left_out` counts decks past the limit.
    """

    entries: list[Entry]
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
        entries = dict(_entries(survey, pairing, places))
        listed = [entries[index] for index in range(len(entries))]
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

    def plan(self) -> Impact:
        pools, seed = self.pools, self.options.seed
        comparisons = [
            comparison_of(pair, self.field, pools, seed, engine_version=self.engine_version)
            for pair in self.pairs
        ]
        return Impact(comparisons, seed, self.engine_version)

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
        summary = " ".join(summaries.of_all_decks(findings, self.left_out, self.others))
        return self.about() | {
            "summary": summary,
            "decks": decks,
            "left_out": self.left_out,
            "other_decks": msgspec.to_builtins(self.others),
        }

    def completed(self, report: Report) -> Report:
        outline = self.outline(report["decks"])
        summary = " ".join([outline["summary"], *summaries.of_the_games(outline["decks"], report)])
        return super().completed(report) | outline | {"summary": summary}


def _entries(survey: Survey, pairing: Pairing, places: int) -> Iterator[tuple[int, Entry]]:
    def urgency(numbered: tuple[int, Surveyed]) -> tuple[bool, bool, bool]:
        deck = numbered[1]
        return not deck.findings.is_starter, not deck.is_own, not deck.findings.is_touched

    full = f"Not played: this report has room for the games of {summaries.decks_words(places)}."
    for index, deck in sorted(enumerate(survey.decks), key=urgency):
        entry = _entry(deck, pairing)
        if entry.pair and (places := places - 1) < 0:
            entry = Entry(deck.findings, not_played=full)
        yield index, entry


def _entry(deck: Surveyed, pairing: Pairing) -> Entry:
    try:
        pair = pairing.pair(deck.before, deck.after)
    except InputError as error:
        return Entry(deck.findings, not_played=error.message)
    if not pairing.can_differ(pair):
        return Entry(deck.findings, not_played=UNREACHED)
    return Entry(deck.findings, pair)
