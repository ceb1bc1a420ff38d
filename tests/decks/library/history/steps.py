"""What an owner does to a deck."""

from cards.pools.lookup import open_release
from decks.library.loading import deck_from_text
from decks.library.saving import create_deck, update_deck
from decks.viewers import Viewer
from tests.decks.helpers import LEGAL


def make(user, text=LEGAL, name="Colony", visibility="private", **details):
    """In the default release of the moment."""
    source = deck_from_text(text, open_release())
    return create_deck(source, Viewer(user.pk), name, visibility, **details)


def edit(deck, text=None, **details):
    source = None if text is None else deck_from_text(text, open_release())
    return update_deck(deck.slug, Viewer(deck.owner_id), source=source, **details)


def route(deck, rest=""):
    return f"/api/v1/decks/{deck.slug}/{rest}"


def page(deck, rest=""):
    return f"/decks/{deck.slug}/{rest}"


def moves(difference):
    rows = difference["cards_in"] + difference["cards_out"]
    return {(row["name"], row["zone"]): row["after"] - row["before"] for row in rows}
