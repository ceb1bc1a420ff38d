"""Surveys what a change does to every deck: those that a viewer may see, and counts of the rest."""

from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.db.models import Q, QuerySet

from cards.models import DRAFT
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings, findings_of
from decks.lab.whatif.other_decks import OtherDecks, count_others
from decks.library.listing import public_decks, starters
from decks.library.loading import LoadedDeck, latest_revisions, saved_deck, seen_in
from decks.models import Deck, Visibility

# The decks that commands have saved, which are nobody's.
OWNERLESS = Q(owner=None, guest="")


@dataclass(frozen=True)
class Surveyed:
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
    def decks(self) -> list[Surveyed]:
        both = (deck for release in self.contrast.releases for deck in starters(release))
        once = {deck.slug: deck for deck in both}.values()
        return [self._surveyed(deck) for deck in (*once, *self.saved_decks)]

    @cached_property
    def saved_decks(self) -> list[LoadedDeck]:
        release, most = self.contrast.after, settings.LIMITS.impact_decks
        latest = latest_revisions(release).filter(deck__in=self._saved)
        is_own = Q(deck__in=Deck.objects.filter(self.own))
        own = list(latest.filter(is_own)[:most])
        return [saved_deck(r, release) for r in (*own, *latest.exclude(is_own)[: most - len(own)])]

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
        return count_others(self.contrast, listed)

    @property
    def _saved(self) -> QuerySet[Deck]:
        game = self.contrast.after.game
        return Deck.objects.filter(public_decks(game) | self.own, catalog=game)

    @cached_property
    def _own_slugs(self) -> set[str]:
        return set(Deck.objects.filter(self.own).values_list("slug", flat=True))

    def _surveyed(self, deck: LoadedDeck) -> Surveyed:
        before, after = (seen_in(deck, release) for release in self.contrast.releases)
        is_own = deck.slug in self._own_slugs
        return Surveyed(findings_of(self.contrast, before, after), before, after, is_own)
