"""Selects the decks to list for a viewer. An unlisted deck is listed for its owner alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, overload

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from cards.models import DRAFT
from cards.pools.draft_access import may_read_draft
from cards.pools.lookup import OpenRelease, list_releases, release_for
from decks.library.loading import LoadedDeck, latest_revisions, saved_deck, some_of, starter_deck
from decks.library.search import Condition, starters_found
from decks.models import Deck, Revision, Visibility
from decks.viewers import Viewer, viewer_of

# Of one group in a menu. Any other deck can be named by its link.
MOST_CHOICES = 50

# Under each heading, the decks' references and names.
Choices = dict[str, list[tuple[str, str]]]


@dataclass(frozen=True)
class Listing(Sequence[LoadedDeck]):
    """Decks for a paginator. Only those on the page that is asked for are loaded."""

    release: OpenRelease
    revisions: QuerySet[Revision]
    first: Sequence[LoadedDeck] = ()
    follow_pins: bool = False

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
        return [*self.first[page], *self._loaded(some_of(self.revisions, start, stop))]

    def found_by(self, search: list[Condition]) -> Self:
        if not search:
            return self
        decks = Deck.objects.filter(*(condition.as_filter() for condition in search))
        # Asked of each listed deck, so that the terms of the others are not searched.
        revisions = self.revisions.filter(Exists(decks.filter(pk=OuterRef("deck"))))
        return replace(self, revisions=revisions, first=starters_found(self.first, search))

    def as_asked(self, request: HttpRequest) -> Self:
        """Show each pinned deck in its own release, unless the request names one."""
        return replace(self, follow_pins=not request.GET.get("release"))

    def _loaded(self, revisions: list[Revision]) -> list[LoadedDeck]:
        pins = {revision.pinned_release for revision in revisions if self.follow_pins} - {""}
        releases = list_releases(self.release.game) if pins else []
        opened = {release.name: release.open() for release in releases if release.name in pins}
        return [saved_deck(r, opened.get(r.pinned_release, self.release)) for r in revisions]


def public_decks(game: str) -> Q:
    """Select the decks that are listed for everyone who may read their release."""
    public = Q(visibility=Visibility.PUBLIC)
    return public if may_read_draft(game) else public & ~Q(pinned_release=DRAFT)


def starters(release: OpenRelease) -> list[LoadedDeck]:
    return [starter_deck(starter, release) for starter in release.starters.values()]


def own_decks(release: OpenRelease, viewer: Viewer) -> Listing:
    return Listing(release, latest_revisions(release, viewer.owns))


def public_decks_of_others(release: OpenRelease, viewer: Viewer) -> Listing:
    public = latest_revisions(release, public_decks(release.game))
    return Listing(release, public.exclude(deck__in=Deck.objects.filter(viewer.owns)))


def listed_decks(release: OpenRelease, viewer: Viewer) -> Listing:
    listed = public_decks(release.game) | viewer.owns
    return Listing(release, latest_revisions(release, listed), starters(release))


def listed_forks(deck: LoadedDeck, release: OpenRelease, viewer: Viewer) -> Listing:
    of_deck = Q(origin=deck.saved) if deck.saved else Q(origin_starter=deck.slug)
    listed = public_decks(release.game) | viewer.owns
    return Listing(release, latest_revisions(release, of_deck & listed))


def deck_choices(request: HttpRequest) -> Choices:
    release, viewer = release_for(request), viewer_of(request)
    return {
        "Your decks": _choices(own_decks(release, viewer).revisions),
        "Starters": [(slug, starter.name) for slug, starter in release.starters.items()],
        "Public decks": _choices(public_decks_of_others(release, viewer).revisions),
    }


def _choices(revisions: QuerySet[Revision]) -> list[tuple[str, str]]:
    return list(revisions.values_list("deck__slug", "name")[:MOST_CHOICES])
