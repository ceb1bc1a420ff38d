"""Chooses the decks that an impact lists, and finds what the change does to some of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import msgspec
from django.conf import settings
from django.core.paginator import Page
from django.db.models import Case, OuterRef, Q, Subquery, When
from msgspec.structs import replace

from cards.models import DRAFT
from cards.pools.lookup import OpenRelease
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import Findings, findings_of
from decks.library.listing import public_decks, starters
from decks.library.loading import LoadedDeck, saved_deck, seen_in
from decks.models import Deck, Revision, Visibility

# The decks that commands have saved, which are nobody's.
OWNERLESS = Q(owner=None, guest="")


class ListedDeck(msgspec.Struct, frozen=True, array_like=True):
    """A saved deck as it was when an impact chose it. A revision never changes."""

    revision_id: int
    deck_id: int
    slug: str
    is_own: bool
    is_unshared: bool


@dataclass(frozen=True)
class SurveyedDeck:
    findings: Findings
    before: LoadedDeck
    after: LoadedDeck


class Scope(msgspec.Struct, frozen=True, kw_only=True):
    """The decks of an impact, or of one page of it. `left_out` counts those past the limit."""

    listed: list[ListedDeck]
    left_out: int
    counts_others: bool
    has_starters: bool = True
    on_later_pages: int = 0

    def on_page(self, page: Page[ListedDeck]) -> Self:
        """Narrow it to a page of `listed`. The starters are on the first."""
        later = len(self.listed) - page.end_index()
        return replace(self, listed=list(page), has_starters=page.number == 1, on_later_pages=later)


def scope_of(release: OpenRelease, own: Q, *, counts_others: bool) -> Scope:
    """Choose the decks that `own` finds and then public ones, the latest first. No list is read."""
    wanted = public_decks(release.game) | own
    is_own = Case(When(own, then=True), default=False)
    decks = Deck.objects.filter(wanted, catalog=release.game)
    latest = Revision.objects.filter(deck=OuterRef("pk"), number=OuterRef("revision"))
    rows = (
        decks.annotate(is_own=is_own, latest=Subquery(latest.values("pk")))
        .order_by("-is_own", "-updated", "-pk")
        .values_list("latest", "pk", "slug", "is_own", "visibility", "pinned_release")
    )
    listed = [
        ListedDeck(revision, pk, slug, mine, visibility != Visibility.PUBLIC or pin == DRAFT)
        for revision, pk, slug, mine, visibility, pin in rows[: settings.LIMITS.impact_decks]
    ]
    left_out = max(0, decks.count() - len(listed))
    return Scope(listed=listed, left_out=left_out, counts_others=counts_others)


def surveyed_starters(contrast: Contrast) -> list[SurveyedDeck]:
    both = (deck for release in contrast.releases for deck in starters(release))
    return [_surveyed(contrast, deck) for deck in {deck.slug: deck for deck in both}.values()]


def surveyed_decks(contrast: Contrast, listed: Sequence[ListedDeck]) -> list[SurveyedDeck]:
    """Survey saved decks, without any that was deleted since it was listed."""
    wanted = [deck.revision_id for deck in listed]
    found = Revision.objects.select_related("deck").in_bulk(wanted)
    decks = (saved_deck(found[pk], contrast.after) for pk in wanted if pk in found)
    return [_surveyed(contrast, deck) for deck in decks]


def _surveyed(contrast: Contrast, deck: LoadedDeck) -> SurveyedDeck:
    before, after = (seen_in(deck, release) for release in contrast.releases)
    return SurveyedDeck(findings_of(contrast, before, after), before, after)
