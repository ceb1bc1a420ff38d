"""What a deck's owner, or the file that it came from, says about it."""

from decks.sources import LoadedDeck


def description_of(deck: LoadedDeck) -> str:
    """A starter's notes are its description, so that a reconstruction still says that it is one."""
    return deck.starter.notes if deck.starter else (deck.revision or deck.decklist).description


def tags_of(deck: LoadedDeck) -> list[str]:
    return list((deck.revision or deck.decklist).tags)
