"""What a deck's owner, or the file that it came from, says about it."""

from dataclasses import replace

from msgspec import structs

from decks.library.loading import LoadedDeck
from decks.validation.rules import CONSTRUCTIONS


def with_origin(deck: LoadedDeck) -> LoadedDeck:
    """A file travels without its page, so a shipped starter says in a comment what it is."""
    if not (deck.starter and deck.starter.shipped):
        return deck
    comment = CONSTRUCTIONS.of(deck.release.pool.game).dialect.stand_in_comment
    comments = [comment.format(deck.name), *deck.decklist.comments]
    return replace(deck, decklist=structs.replace(deck.decklist, comments=comments))


def description_of(deck: LoadedDeck) -> str:
    """A starter's notes are its description."""
    return deck.starter.notes if deck.starter else (deck.revision or deck.decklist).description


def pin_of(deck: LoadedDeck) -> str:
    return (deck.saved or deck.decklist).pinned_release


def tags_of(deck: LoadedDeck) -> list[str]:
    return list((deck.revision or deck.decklist).tags)
