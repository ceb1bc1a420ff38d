"""Compiles a pool's cards as games need them, and refuses decks that cannot be played."""

from collections.abc import Iterable
from functools import cached_property

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.definition import CardDefinition, missing_values
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import token_name, tokens_made
from engine.animalia.rules.compiled import Card
from engine.core.deck_checks import check_counts, known_card, refuse_incomplete
from engine.core.errors import InputError

# Of the rules and the bots. Raise it whenever a seed would give another game.
ENGINE_VERSION = 2

_SCORE_TOKEN = CardDefinition(slug="trophy", name="trophy", type="trophy", token=True)


class Library:
    """A pool's compiled cards, and the engine version that its games are played by.

    A stored game is its answers, which replay only under the rules that asked for them. So each
    correction since version 1 tests `first_rules`, and leaves those games as they were.
    """

    def __init__(self, pool: CardPool, version: int = ENGINE_VERSION) -> None:
        self.pool = pool
        self.first_rules = version == 1
        self.format = pool.format
        self.trophy = Card(_SCORE_TOKEN, pool)
        self._cards: dict[str, Card] = {}

    @cached_property
    def token_names(self) -> dict[str, str]:
        return {slug: token_name(c) for slug, c in self.pool.definitions.items() if c.token}

    def card(self, slug: str) -> Card:
        card = self._cards.get(slug)
        if card is None:
            card = self._cards[slug] = Card(self.definition(slug), self.pool)
        return card

    def definition(self, slug: str) -> CardDefinition:
        return known_card(self.pool.definitions, slug)

    def involved(self, slugs: Iterable[str]) -> list[CardDefinition]:
        """These cards, the Basics they inherit from, and all tokens that any of them make."""
        found: dict[str, CardDefinition] = {}
        waiting = list(slugs)
        for slug in waiting:
            if slug not in found:
                card = found[slug] = self.definition(slug)
                basics = (self.pool.basics.get(kind) for kind in card.resource_types or ())
                waiting += [basic.slug for basic in basics if basic is not None]
                waiting += tokens_made(card.abilities)
        return list(found.values())

    def involved_in(self, decks: Iterable[Decklist]) -> list[CardDefinition]:
        slugs = [slug for deck in decks for slug in (*deck.main, *deck.aliens)]
        return self.involved([*slugs, self.pool.deckend.slug] if self.pool.deckend else slugs)

    def check_decks(self, decks: Iterable[Decklist]) -> None:
        """An illegal size or number of copies still plays. What has no rules to follow does not."""
        decks = list(decks)
        require_complete(self.involved_in(decks))
        for deck in decks:
            self._check_zone(deck.main, aliens=False)
            self._check_zone(deck.aliens, aliens=True)
            check_counts([*deck.main.values(), *deck.aliens.values()])

    def _check_zone(self, slugs: Iterable[str], aliens: bool) -> None:
        for card in map(self.definition, slugs):
            if card.token:
                message = f"{card.name} is a token, and no deck can hold it."
                raise InputError("not_a_deck_card", message, card=card.slug)
            if (card.type == "alien") != aliens:
                message = (
                    f"{card.name} cannot be played from the {'Alien' if aliens else 'Main'} Deck."
                )
                raise InputError("wrong_zone", message, card=card.slug)


def require_complete(cards: Iterable[CardDefinition]) -> None:
    refuse_incomplete((card, missing_values(card)) for card in cards)
