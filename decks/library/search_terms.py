"""What a deck can be found by. Each term is one line of `Deck.terms`, so it matches only whole."""

from collections.abc import Iterable

from cards.names import fold, name_key
from cards.pools.resolved import PoolCard
from decks.decklist import Decklist


def deck_terms(decklist: Decklist, tags: Iterable[str] = ()) -> str:
    """The maybe pile is no part of the deck. An unknown name may be a card of a later release."""
    counted = (entry for entry in decklist.entries if entry.zone != "maybe")
    cards = (_card_term(e.card) if e.card else _unknown_term(e.name) for e in counted)
    return "".join([*cards, *map(tag_term, tags)])


def card_terms(card: PoolCard) -> tuple[str, ...]:
    """A deck saved before the card existed holds it as an unknown name."""
    names = () if card.is_token else (card.name, *card.other_names)
    return (_card_term(card.slug), *map(_unknown_term, names))


def _card_term(slug: str) -> str:
    return f"\ncard:{slug}\n"


def _unknown_term(name: str) -> str:
    return f"\nunknown:{name_key(name)}\n"


def tag_term(tag: str) -> str:
    return f"\ntag:{fold(tag)}\n"
