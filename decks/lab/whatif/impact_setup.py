"""The stored setup of an impact. A request surveys the first decks, and a worker the rest."""

from collections.abc import Collection, Iterator, Sequence
from typing import Self

import msgspec
from django.conf import settings
from msgspec.structs import replace

from cards.plugins.game import Values
from cards.pools.resolved import content_hash
from decks.lab.core.setups import Options, PlayedDeck, Report
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.impact_summary import decks_words, summary_of_decks, summary_of_games
from decks.lab.whatif.other_decks import OtherDecks, other_decks, state_of_decks
from decks.lab.whatif.pairs import Pair, Pairing, opponents_of
from decks.lab.whatif.setups import WhatIfSetup
from decks.lab.whatif.survey import (
    ListedDeck,
    Scope,
    SurveyedDeck,
    surveyed_decks,
    surveyed_starters,
)
from engine.core.errors import InputError
from engine.simulation.impact import Impact

DECKS_A_REQUEST = 12
# Between two renewals of a worker's lease. In a huge pool, one deck's advice can take seconds.
_DECKS_A_STEP = 4
UNREACHED = "Nothing that its games depend on has changed, so its speed and win rate are the same."


class ImpactEntry(msgspec.Struct, frozen=True):
    """A deck of an impact report, with its lists if it plays, and otherwise the reason."""

    findings: Findings
    pair: Pair | None = None
    not_played: str | None = None


class Unfinished(msgspec.Struct, frozen=True):
    """What is left of a survey: the decks of `scope` after the first `done`."""

    scope: Scope
    done: int
    # How many decks may play.
    places: int


class ImpactSetup(WhatIfSetup, frozen=True, kw_only=True, tag="impact"):
    """An impact's setup.

    `options.games` is for each deck that plays. `left_out` counts decks past the limit.
    """

    entries: list[ImpactEntry]
    left_out: int
    lists_unshared_decks: bool
    # None for somebody who may not know of others' private decks.
    others: OtherDecks | None = None
    on_later_pages: int = 0
    deck_ids: list[int] = []
    unfinished: Unfinished | None = None
    # Two requests share it only if they lead to the same report.
    fingerprint: str = ""

    @classmethod
    def surveying(
        cls, contrast: Contrast, scope: Scope, options: Options, most_games: int | None = None
    ) -> Self:
        """Survey the starters and the first saved decks.

        As many decks play as the limits allow, starters and one's own first.
        """
        pairing = Pairing(contrast)
        allowed = (most_games or settings.LIMITS.games) // max(1, options.games)
        starters = surveyed_starters(contrast) if scope.has_starters else []
        most = min(settings.LIMITS.impact_decks_played, len(starters) + len(scope.listed))
        setup = cls._between(
            contrast,
            options,
            decks=[],
            field=pairing.field,
            not_in_field=pairing.not_in_field,
            entries=[_entry(deck, pairing) for deck in starters],
            left_out=scope.left_out,
            on_later_pages=scope.on_later_pages,
            deck_ids=[deck.deck_id for deck in scope.listed],
            lists_unshared_decks=any(deck.is_unshared for deck in scope.listed),
            unfinished=Unfinished(scope, 0, max(1, min(most, allowed))),
        )
        return setup._with_next(DECKS_A_REQUEST, contrast, pairing)

    def advanced(self, decks: int = _DECKS_A_STEP) -> Self:
        contrast = self.contrast()
        return self._with_next(decks, contrast, Pairing(contrast, self.field))

    def surveyed_in_full(self) -> Self:
        return self if self.is_ready else self.advanced(len(self._waiting))

    def with_fingerprint(self) -> Self:
        # The decks that are not listed are counted later, so any change to one may matter.
        others = state_of_decks(self.game) if self.unfinished else None
        return replace(self, fingerprint=content_hash([self, others]))

    def _with_next(self, decks: int, contrast: Contrast, pairing: Pairing) -> Self:
        if self.unfinished is None:
            return self
        scope, start, places = msgspec.structs.astuple(self.unfinished)
        done = start + decks
        more = [
            _entry(deck, pairing) for deck in surveyed_decks(contrast, scope.listed[start:done])
        ]
        own = {deck.slug for deck in scope.listed if deck.is_own}
        entries = _within(places, [*self.entries, *more], own)
        setup = replace(self, entries=entries, decks=_playing(entries))
        if done < len(scope.listed):
            return replace(setup, unfinished=Unfinished(scope, done, places))
        others = other_decks(contrast, self.deck_ids) if scope.counts_others else None
        return replace(setup, unfinished=None, others=others)

    @property
    def is_ready(self) -> bool:
        return self.unfinished is None

    @property
    def found_decks(self) -> list[int]:
        return self.deck_ids

    @property
    def _waiting(self) -> list[ListedDeck]:
        return self.unfinished.scope.listed[self.unfinished.done :] if self.unfinished else []

    @property
    def is_private(self) -> bool:
        """Keep the report private if it lists an unshared deck, which nobody chose to show."""
        return self.lists_unshared_decks

    @property
    def unchosen_decks(self) -> list[str | None]:
        surveyed = (entry.findings.slug for entry in self.entries if not entry.findings.is_starter)
        return [*surveyed, *(deck.slug for deck in self._waiting)]

    @property
    def pairs(self) -> list[Pair]:
        return [entry.pair for entry in self.entries if entry.pair]

    @property
    def games(self) -> int:
        """Return the most that it may come to, until it is known which decks play.

        With no deck to play, one empty game carries the job to its report.
        """
        decks = self.unfinished.places if self.unfinished else len(self.decks)
        return max(1, self.options.games * decks)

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
        is_partial = bool(self.left_out or self.on_later_pages or self.unfinished)
        told = [*summary_of_decks(findings, self.others, is_partial), *self._on_the_rest()]
        return self.about() | {
            "summary": " ".join(told),
            "decks": decks,
            "left_out": self.left_out + self.on_later_pages,
            "other_decks": msgspec.to_builtins(self.others),
        }

    def completed(self, report: Report) -> Report:
        outline = self.outline(report["decks"])
        summary = " ".join([outline["summary"], *summary_of_games(outline["decks"], report)])
        return super().completed(report) | outline | {"summary": summary}

    def _on_the_rest(self) -> Iterator[str]:
        if waiting := len(self._waiting):
            yield f"Not looked at yet: {decks_words(waiting)} more."
        if self.on_later_pages:
            yield f"On later pages: {decks_words(self.on_later_pages)} more."
        if self.left_out:
            yield f"Left out, as the longest unedited: {decks_words(self.left_out)} more."


def _entry(deck: SurveyedDeck, pairing: Pairing) -> ImpactEntry:
    try:
        pair = pairing.pair(deck.before, deck.after)
    except InputError as error:
        return ImpactEntry(deck.findings, not_played=error.message)
    if not pairing.can_differ(pair):
        return ImpactEntry(deck.findings, not_played=UNREACHED)
    return ImpactEntry(deck.findings, pair)


def _within(places: int, entries: Sequence[ImpactEntry], own: Collection[str]) -> list[ImpactEntry]:
    """Return the entries, of which only the first `places` by urgency keep their games."""

    def urgency(index: int) -> tuple[bool, bool, bool]:
        findings = entries[index].findings
        return not findings.is_starter, findings.slug not in own, not findings.is_touched

    kept = list(entries)
    playable = sorted((index for index, entry in enumerate(entries) if entry.pair), key=urgency)
    full = f"Not played: this report has room for the games of {decks_words(places)}."
    for index in playable[places:]:
        kept[index] = ImpactEntry(entries[index].findings, not_played=full)
    return kept


def _playing(entries: Sequence[ImpactEntry]) -> list[PlayedDeck]:
    return [entry.pair.after for entry in entries if entry.pair]
