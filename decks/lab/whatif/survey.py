"""Surveys what a change does to every deck: those that a viewer may see, and counts of the rest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.conf import settings
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from cards.models import DRAFT
from cards.pools.lookup import OpenRelease
from cards.pools.memo import Memo
from cards.pools.resolved import content_hash
from decks.decklist import Decklist
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings, findings_of
from decks.library.listing import public_decks, starters
from decks.library.loading import LoadedDeck, latest_revisions, saved_deck, seen_in, some_of
from decks.models import Deck, Visibility
from decks.validation.names import in_release
from decks.validation.validator import check_deck

# Different lists, which bounds the time that one request spends on them.
MOST_CHECKED = 2_000
# The decks that commands have saved, which are nobody's.
OWNERLESS = Q(owner=None, guest="")

# Room for both sides of two changes.
_legal: Memo[bool] = Memo(4 * MOST_CHECKED)


class OtherDecks(msgspec.Struct, frozen=True):
    """Counts of the decks that a report does not list. Nothing here may identify a deck."""

    count: int = 0
    become_illegal: int = 0
    become_legal: int = 0
    unchecked: int = 0


def _legality_of_affected(
    contrast: Contrast, lists: Iterator[Decklist]
) -> Iterator[tuple[bool, ...] | None]:
    """Yield each list's legality before and after, or None past the limit."""
    changes = contrast.changes
    # An entry with no card holds a name that the change may give to one.
    affected = {None, *changes.slugs}
    judged: dict[tuple[object, ...], tuple[bool, ...]] = {}
    for decklist in lists:
        if changes.format or any(entry.card in affected for entry in decklist.entries):
            key = (bool(decklist.unreadable), *((e.key, e.count, e.zone) for e in decklist.entries))
            if key not in judged and len(judged) < MOST_CHECKED:
                judged[key] = tuple(_is_legal(decklist, side) for side in contrast.releases)
            yield judged.get(key)


def _is_legal(decklist: Decklist, release: OpenRelease) -> bool:
    def check() -> bool:
        seen = in_release(decklist, release, look_elsewhere=False)
        # An unknown name settles it, and the validator would search for what it may mean.
        is_known = all(entry.card or entry.zone == "maybe" for entry in seen.entries)
        return is_known and check_deck(seen, release).legal

    return _legal.get(content_hash([release.pool.hash, decklist]), check)


@dataclass(frozen=True)
class SurveyedDeck:
    findings: Findings
    before: LoadedDeck
    after: LoadedDeck
    is_own: bool


@dataclass(frozen=True)
class Survey:
    """Lists the starters, then the decks that `own` finds, then public ones, the latest first."""

    contrast: Contrast
    own: Q

    @cached_property
    def decks(self) -> list[SurveyedDeck]:
        both = (deck for release in self.contrast.releases for deck in starters(release))
        once = {deck.slug: deck for deck in both}.values()
        return [self._surveyed(deck) for deck in (*once, *self.saved_decks)]

    @cached_property
    def saved_decks(self) -> list[LoadedDeck]:
        release, most = self.contrast.after, settings.LIMITS.impact_decks
        latest = latest_revisions(release).filter(deck__in=self._saved)
        is_own = Q(deck__in=Deck.objects.filter(self.own))
        own = some_of(latest.filter(is_own), 0, most)
        public = some_of(latest.exclude(is_own), 0, most - len(own))
        return [saved_deck(revision, release) for revision in (*own, *public)]

    @property
    def has_unshared_decks(self) -> bool:
        saved = (deck.saved for deck in self.saved_decks if deck.saved)
        return any(d.visibility != Visibility.PUBLIC or d.pinned_release == DRAFT for d in saved)

    @cached_property
    def left_out(self) -> int:
        """Count how many saved decks are past the limit."""
        return max(0, self._saved.count() - settings.LIMITS.impact_decks)

    @cached_property
    def others(self) -> OtherDecks:
        """Count what the change does to the game's saved decks that are not listed."""
        listed = [deck.saved.pk for deck in self.saved_decks if deck.saved]
        revisions = latest_revisions(self.contrast.after).exclude(deck__in=listed)
        if not self.contrast.changes:
            return OtherDecks(revisions.count())
        contents = revisions.values_list(Cast("content", TextField()), flat=True).iterator()
        lists = map(msgspec.json.Decoder(Decklist).decode, contents)
        found = Counter(_legality_of_affected(self.contrast, lists))
        return OtherDecks(revisions.count(), found[True, False], found[False, True], found[None])

    @property
    def _saved(self) -> QuerySet[Deck]:
        game = self.contrast.after.game
        return Deck.objects.filter(public_decks(game) | self.own, catalog=game)

    @cached_property
    def _own_slugs(self) -> set[str]:
        return set(Deck.objects.filter(self.own).values_list("slug", flat=True))

    def _surveyed(self, deck: LoadedDeck) -> SurveyedDeck:
        before, after = (seen_in(deck, release) for release in self.contrast.releases)
        is_own = deck.slug in self._own_slugs
        return SurveyedDeck(findings_of(self.contrast, before, after), before, after, is_own)
