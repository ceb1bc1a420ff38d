"""Gives the card catalog its view of decks, for `in:`, card pages, food webs and publishing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from django.http import HttpRequest

from cards.pools.deck_access import DeckCards
from cards.pools.lookup import OpenRelease
from decks.lab.core.setups import PlayedDeck
from decks.lab.whatif.pairs import refusal_to_play
from decks.library.listing import public_decks, starters
from decks.library.loading import (
    LoadedDeck,
    any_deck,
    cards_of,
    find_deck,
    latest_revisions,
    saved_deck,
    starter_deck,
)
from decks.library.search import Condition, card_terms, deck_terms, terms_of
from decks.models import Deck
from decks.viewers import viewer_of


@dataclass(frozen=True)
class VisibleDecks:
    request: HttpRequest | None
    release: OpenRelease

    def deck(self, slug: str) -> DeckCards:
        # A starter is the same for everyone, so its answer need not touch the session.
        if starter := self.release.starters.get(slug):
            return cards_of(starter_deck(starter, self.release))
        if self.request is not None:
            return cards_of(find_deck(slug, self.release, viewer_of(self.request)))
        return cards_of(any_deck(slug, self.release))

    def public_decks_using(self, card: str, most: int) -> list[DeckCards]:
        decks = map(cards_of, chain(starters(self.release), self._public_mentioning(card)))
        return list(islice((deck for deck in decks if card in deck.copies), most))

    def cards_in_any_deck(self) -> set[str]:
        saved = Deck.objects.filter(catalog=self.release.game).values_list("terms", flat=True)
        shipped = (deck_terms(deck.decklist) for deck in starters(self.release))
        terms = {term for deck in chain(shipped, saved.iterator()) for term in terms_of(deck)}
        cards = self.release.pool.cards.values()
        return {card.slug for card in cards if not terms.isdisjoint(card_terms(card))}

    def starter_faults(self) -> list[str]:
        return [fault for deck in starters(self.release) for fault in _faults_of(deck)]

    def _public_mentioning(self, card: str) -> Iterator[LoadedDeck]:
        using = Condition(terms=card_terms(self.release.card(card))).as_filter()
        public = latest_revisions(self.release, public_decks(self.release.game) & using)
        for revision in public.iterator(50):
            yield saved_deck(revision, self.release)


def _faults_of(starter: LoadedDeck) -> Iterator[str]:
    if starter.verdict.unreadable:
        return
    if problems := [one.message for one in starter.verdict.problems if one.code != "retired_card"]:
        yield f"The starter {starter.name} is not legal. {' '.join(problems)}"
    if refusal := refusal_to_play(PlayedDeck.of(starter), starter.release.pool):
        yield f"The starter {starter.name} cannot be played. {refusal.message}"
