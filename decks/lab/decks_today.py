"""A report's decks as they are today, which is what its links open and print."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import parse_qsl

from django.urls import reverse

from cards.models import DRAFT
from cards.pools.draft_access import may_read_draft
from cards.pools.lookup import open_release
from cards.web.addresses import release_query
from decks.lab.core.setups import PlayedDeck, Setup
from decks.library.loading import LoadedDeck, find_deck
from decks.printing.kit import changes_between, deck_kit
from decks.viewers import Viewer
from engine.core.errors import NotFoundError


@dataclass(frozen=True)
class DeckToday:
    """A deck of a report, beside the list that was played."""

    deck: LoadedDeck
    played: PlayedDeck
    setup: Setup
    viewer: Viewer

    @property
    def scope(self) -> list[tuple[str, str]]:
        """Return the fields that keep a form in the deck's game and release."""
        return parse_qsl(self.deck.query.removeprefix("?"))

    @cached_property
    def has_changed(self) -> bool:
        """Return whether it would print other cards than those that were played."""
        if self.deck.verdict.copies != self.played.cards:
            return True
        then, now = self.setup.pool, self.deck.release.pool
        kits = deck_kit(self.deck.decklist, then), deck_kit(self.deck.decklist, now)
        return bool(changes_between(*kits, ""))

    @property
    def played_print_address(self) -> str | None:
        """Return the print page of the very list and cards that were played, if there is one."""
        setup, number, saved = self.setup, self.played.revision, self.deck.saved
        if setup.release == DRAFT:  # The draft has moved on, or may at any time.
            return None
        if saved and (number or 0) < saved.first_revision_for(self.viewer):
            return None
        query = release_query(setup.game, setup.release) + (f"&revision={number}" if number else "")
        return reverse("deck-print", args=[self.deck.slug]) + query


def decks_today(setup: Setup, viewer: Viewer) -> list[DeckToday | None]:
    """Return each of the setup's decks, or None for one that the viewer can no longer open.

    A deck opens in the release that players have, or its pinned one. Only a report on the draft
    stays in its own release, since the draft is never out of date.
    """
    in_draft = setup.release == DRAFT and may_read_draft(setup.game)
    release = open_release(setup.game, DRAFT if in_draft else None)

    def today(played: PlayedDeck) -> DeckToday | None:
        try:
            deck = find_deck(played.slug or "", release, viewer, follow_pin=not in_draft)
        except NotFoundError:
            return None
        return DeckToday(deck, played, setup, viewer)

    return [today(played) if played.slug else None for played in setup.decks]
