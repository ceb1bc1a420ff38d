"""What a deck can be found by. Each term is one line of `Deck.terms`, so it matches only whole."""

from collections.abc import Iterable

from cards.names import fold, name_key
from decks.lists.decklist import Decklist


def deck_terms(decklist: Decklist, tags: Iterable[str] = ()) -> str:
    """The maybe pile is no part of the deck. An unknown name may be a card of a later release."""
    counted = (entry for entry in decklist.entries if entry.zone != "maybe")
    cards = (card_term(e.card) if e.card else unknown_term(e.name) for e in counted)
    return "".join([*cards, *map(tag_term, tags)])


def card_term(slug: str) -> str:
    return f"\ncard:{slug}\n"


def unknown_term(name: str) -> str:
    return f"\nunknown:{name_key(name)}\n"


def tag_term(tag: str) -> str:
    return f"\ntag:{fold(tag)}\n"
