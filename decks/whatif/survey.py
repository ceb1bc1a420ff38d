"""Every deck that somebody may see, on both sides of a change."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.db.models import Case, Q, QuerySet, When

from decks.listing import PUBLIC
from decks.models import Deck, Visibility
from decks.sources import LoadedDeck, latest_revisions, saved_deck, starter_deck
from decks.whatif.contrast import Contrast, seen_in
from decks.whatif.findings import Findings, findings_of, lone_starter

# The decks that commands have saved, which are nobody's.
OWNERLESS = Q(owner=None, guest="")


@dataclass(frozen=True)
class Surveyed:
    """`sides` is None for a starter that only one side has."""

    findings: Findings
    sides: tuple[LoadedDeck, LoadedDeck] | None = None


@dataclass(frozen=True)
class Survey:
    """The starters, then the decks that `own` finds, then public ones, the latest first."""

    contrast: Contrast
    own: Q

    @cached_property
    def decks(self) -> list[Surveyed]:
        return [*self._starters(), *map(self._surveyed, self.saved_decks)]

    @cached_property
    def saved_decks(self) -> list[LoadedDeck]:
        own_first = Case(When(deck__in=Deck.objects.filter(self.own), then=0), default=1)
        revisions = latest_revisions(self.contrast.after).filter(deck__in=self._saved)
        latest = revisions.order_by(own_first, "-deck__updated", "-deck_id")
        return [saved_deck(r, self.contrast.after) for r in latest[: settings.LIMITS.impact_decks]]

    @property
    def has_unshared_decks(self) -> bool:
        return any(d.saved and d.saved.visibility != Visibility.PUBLIC for d in self.saved_decks)

    @cached_property
    def left_out(self) -> int:
        """How many saved decks are past the limit."""
        return max(0, self._saved.count() - settings.LIMITS.impact_decks)

    @property
    def _saved(self) -> QuerySet[Deck]:
        return Deck.objects.filter(PUBLIC | self.own, catalog=self.contrast.after.game)

    def _starters(self) -> Iterator[Surveyed]:
        before, after = self.contrast.releases
        for slug, starter in {**before.starters, **after.starters}.items():
            is_kept = slug in after.starters
            deck = starter_deck(starter, after if is_kept else before)
            if is_kept and slug in before.starters:
                yield self._surveyed(deck)
            else:
                yield Surveyed(lone_starter(deck, is_new=is_kept))

    def _surveyed(self, after: LoadedDeck) -> Surveyed:
        before = seen_in(after, self.contrast.before)
        return Surveyed(findings_of(self.contrast, before, after), (before, after))
