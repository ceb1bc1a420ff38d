"""Finds the deck of the site that a typed name means. A released migration imports this."""

from typing import NamedTuple

from django.db.models import Q

from cards.names import NameIndex, name_key
from cards.pools.lookup import OpenRelease
from decks.decklist import quoted
from decks.library.listing import public_decks
from decks.library.loading import linked_reference
from decks.models import Deck
from decks.viewers import Viewer
from engine.core.errors import InputError


class _Named(NamedTuple):
    slug: str
    name: str


def deck_named(name: str, release: OpenRelease, author: Viewer) -> str | None:
    """Return the reference of the deck that a name, slug or link means, or None if none does.

    Starters and the author's own decks come first, so that nobody can take their games by
    publishing a deck under the same name.
    """
    if reference := linked_reference(name):
        return reference
    if not loose_key(name):
        return None
    found = _called(name, [*_starters(release), *_saved(release, author.owns)])
    if len(found) > 1:
        message = f"Several decks are called {quoted(name)}. Choose one from the list."
        raise InputError("ambiguous_deck", message, choices=found)
    found = found or _called(name, _saved(release, public_decks(release.game)))
    return found[0] if len(found) == 1 else None


def nearest_name(name: str, release: OpenRelease, author: Viewer) -> str | None:
    """Return the name of the listed deck that a name which matched none is most like."""
    decks = [*_starters(release), *_saved(release, author.owns | public_decks(release.game))]
    return NameIndex((deck.name, deck.name) for deck in decks).clear_match(name)


def loose_key(name: str) -> str:
    """Fold a name further, so that “the Whales starter” and “fishday” find their decks."""
    words = name_key(name).split()
    return "".join(word for word in words if word not in ("the", "starter", "deck"))


def _called(name: str, decks: list[_Named]) -> list[str]:
    """Return the slugs of the decks with this very name or, failing those, a looser form of it."""
    for key in (name_key, loose_key):
        wanted = key(name)
        if found := [deck.slug for deck in decks if wanted in (key(deck.name), key(deck.slug))]:
            return found
    return []


def _starters(release: OpenRelease) -> list[_Named]:
    return [_Named(slug, starter.name) for slug, starter in release.starters.items()]


def _saved(release: OpenRelease, whose: Q) -> list[_Named]:
    rows = Deck.objects.filter(whose, catalog=release.game).values_list("slug", "name")
    return [_Named(*row) for row in rows]
