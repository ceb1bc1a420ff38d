"""What a player puts on an online table."""

from collections import Counter
from dataclasses import dataclass

from django.conf import settings

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import ResolvedPool
from decks.lists.writer import in_order
from decks.printing.tokens import tokens_for
from decks.sources import LoadedDeck
from engine.errors import InputError


@dataclass(frozen=True)
class Pile:
    name: str
    copies: Counter[str]
    is_face_up: bool = True

    @property
    def size(self) -> int:
        return self.copies.total()


def piles_of(deck: LoadedDeck) -> list[Pile]:
    """The Deckend is a pile of its own, because the Aliens are shuffled and it never is."""
    deck.require_readable()
    listed = _listed(deck)
    if not any(listed.values()):
        raise InputError("empty_deck", f"{deck.name} has no cards to put on a table.")
    markers = Counter(deckends(deck.release.pool))
    tokens = Counter(
        {s: n for s, n in (tokens_for(deck) | listed["token"]).items() if not markers[s]}
    )
    piles = [
        Pile("Zoo", listed["main"], is_face_up=False),
        Pile("Aliens", listed["alien"]),
        Pile("Alien Deckend", markers),
        Pile("Tokens", tokens),
    ]
    _check_size(sum(pile.size for pile in piles))
    return [pile for pile in piles if pile.copies]


def deckends(pool: ResolvedPool) -> list[str]:
    definitions = (ANIMALIA.definition_of(card) for card in pool.cards.values() if card.is_token)
    return [card.slug for card in definitions if card.type == "deckend" and not card.retired]


def _listed(deck: LoadedDeck) -> dict[str, Counter[str]]:
    """A token in a list makes the deck illegal, but whoever lists one wants it."""
    piles: dict[str, Counter[str]] = {"main": Counter(), "alien": Counter(), "token": Counter()}
    for line in in_order(deck.decklist, deck.release.pool):
        if line.card and line.zone != "maybe":
            piles["token" if line.card.is_token else line.zone][line.card.slug] += line.copies
    return piles


def _check_size(cards: int) -> None:
    limit = settings.LIMITS.table_cards
    if cards > limit:
        message = f"That is {cards:,} cards, and a saved object can have at most {limit:,}."
        raise InputError("too_many_cards_for_table", message, limit=limit)
