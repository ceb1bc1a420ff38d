"""What a deck's owner, or the file that it came from, says about it."""

from dataclasses import replace

from msgspec import structs

from decks.sources import LoadedDeck

# Worded to stay true in a list that somebody goes on to edit.
RECONSTRUCTION = "From a model-made reconstruction of {}, not the game's own list."


def with_origin(deck: LoadedDeck) -> LoadedDeck:
    """A file travels without its page, so a reconstruction says in a comment that it is one."""
    if not (deck.starter and deck.starter.shipped):
        return deck
    comments = [RECONSTRUCTION.format(deck.name), *deck.decklist.comments]
    return replace(deck, decklist=structs.replace(deck.decklist, comments=comments))


def description_of(deck: LoadedDeck) -> str:
    """A starter's notes are its description."""
    return deck.starter.notes if deck.starter else (deck.revision or deck.decklist).description


def tags_of(deck: LoadedDeck) -> list[str]:
    return list((deck.revision or deck.decklist).tags)
