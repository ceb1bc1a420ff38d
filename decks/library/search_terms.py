"""What a deck can be found by. Each term is one line of `Deck.terms`, so it matches only whole."""

from collections.abc import Iterable

from cards.names import fold, name_key
from cards.pools.resolved import PoolCard
from decks.decklist import Decklist


def deck_terms(decklist: Decklist, tags: Iterable[str] = ()) -> str:
    """Return `Deck.terms`: one line for each card and tag, so that each matches only whole.

    The maybe pile is left out. An unknown name is kept, since a later release may have that card.
    """
    counted = (entry for entry in decklist.entries if entry.zone != "maybe")
    cards = (_card_term(e.card) if e.card else _unknown_term(e.name) for e in counted)
    return "".join([*cards, *map(tag_term, tags)])


def card_terms(card: PoolCard) -> tuple[str, ...]:
    """Return the terms that find a card. A deck saved before it existed has only its name."""
    names = () if card.is_token else (card.name, *card.other_names)
    return (_card_term(card.slug), *map(_unknown_term, names))


def _card_term(slug: str) -> str:
    return f"\ncard:{slug}\n"


def _unknown_term(name: str) -> str:
    return f"\nunknown:{name_key(name)}\n"


def tag_term(tag: str) -> str:
    return f"\ntag:{fold(tag)}\n"
