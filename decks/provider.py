"""Decks as the catalog sees them: for `in:`, a card's page and a deck's food web."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import HttpRequest

from cards.deck_access import DeckCards
from cards.releases.lookup import OpenRelease
from decks.listing import starters
from decks.models import Visibility
from decks.sources import (
    SLUG,
    LoadedDeck,
    find_deck,
    latest_revisions,
    no_such_deck,
    saved_deck,
    starter_deck,
)
from decks.viewers import viewer_of


@dataclass(frozen=True)
class VisibleDecks:
    request: HttpRequest | None
    release: OpenRelease

    def deck(self, slug: str) -> DeckCards:
        # A starter is the same for everyone, so its answer need not touch the session.
        if starter := self.release.starters.get(slug):
            return _cards_of(starter_deck(starter, self.release))
        if self.request is not None:
            return _cards_of(find_deck(slug, self.release, viewer_of(self.request)))
        saved = latest_revisions(self.release).filter(deck__slug=slug)
        if revision := SLUG.fullmatch(slug) and saved.first():
            return _cards_of(saved_deck(revision, self.release))
        raise no_such_deck(slug)

    def public_decks_using(self, card: str, most: int) -> list[DeckCards]:
        decks = map(_cards_of, chain(starters(self.release), self._public_mentioning(card)))
        return list(islice((deck for deck in decks if card in deck.copies), most))

    def _public_mentioning(self, card: str) -> Iterator[LoadedDeck]:
        """The database narrows by text, as SQLite cannot look inside JSON lists."""
        public = latest_revisions(self.release).filter(deck__visibility=Visibility.PUBLIC)
        as_text = public.alias(text=Cast("content", TextField()))
        for revision in as_text.filter(text__contains=f'"{card}"').iterator(chunk_size=50):
            yield saved_deck(revision, self.release)


def _cards_of(deck: LoadedDeck) -> DeckCards:
    in_release = deck.release.pool.cards
    copies = {slug: n for slug, n in deck.verdict.copies.items() if slug in in_release}
    return DeckCards(deck.slug or "", deck.name, copies, deck.starter is not None)
