"""Which decks are listed for whom. An unlisted deck is listed for its owner alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from django.db.models import Q, QuerySet

from cards.releases.lookup import OpenRelease
from decks.models import Deck, Revision, Visibility
from decks.sources import LoadedDeck, latest_revisions, saved_deck, starter_deck
from decks.viewers import Viewer

PUBLIC = Q(visibility=Visibility.PUBLIC)


@dataclass(frozen=True)
class Listing(Sequence[LoadedDeck]):
    """Decks for a paginator. Only those on the page that is asked for are loaded."""

    release: OpenRelease
    revisions: QuerySet[Revision]
    first: Sequence[LoadedDeck] = ()

    def __len__(self) -> int:
        return len(self.first) + self.revisions.count()

    @overload
    def __getitem__(self, page: int) -> LoadedDeck: ...

    @overload
    def __getitem__(self, page: slice) -> list[LoadedDeck]: ...

    def __getitem__(self, page: int | slice) -> LoadedDeck | list[LoadedDeck]:
        if isinstance(page, int):
            return self[page : page + 1][0]
        start, stop = (max(0, end - len(self.first)) for end in (page.start, page.stop))
        saved = [saved_deck(revision, self.release) for revision in self.revisions[start:stop]]
        return [*self.first[page], *saved]


def starters(release: OpenRelease) -> list[LoadedDeck]:
    return [starter_deck(starter, release) for starter in release.starters.values()]


def own_decks(release: OpenRelease, viewer: Viewer) -> Listing:
    return Listing(release, _revisions(release, viewer.owns))


def public_decks_of_others(release: OpenRelease, viewer: Viewer) -> Listing:
    others = _revisions(release, PUBLIC).exclude(deck__in=Deck.objects.filter(viewer.owns))
    return Listing(release, others)


def listed_decks(release: OpenRelease, viewer: Viewer) -> Listing:
    return Listing(release, _revisions(release, PUBLIC | viewer.owns), starters(release))


def _revisions(release: OpenRelease, decks: Q) -> QuerySet[Revision]:
    return latest_revisions(release).filter(deck__in=Deck.objects.filter(decks))
