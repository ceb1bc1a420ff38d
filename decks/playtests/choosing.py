"""The decks that a request names for a simulation."""

from collections.abc import Mapping, Sequence

from django.http import HttpRequest

from cards.games import find_game
from cards.releases.lookup import release_for
from decks.playtests.labs import LABS
from decks.sources import LoadedDeck, deck_from_text, find_deck, requested_deck
from decks.viewers import viewer_of

SlugOrList = str | Mapping[str, str]


def require_lab(request: HttpRequest) -> None:
    """Before any deck is looked for, so that a game without an engine says so."""
    LABS.of(find_game(request.GET.get("game")))


def requested_decks(request: HttpRequest, given: Sequence[SlugOrList]) -> list[LoadedDeck]:
    """All in one release: the request's, or else one that all are pinned to, or the default."""
    release = release_for(request)
    decks = [
        requested_deck(request, deck)
        if isinstance(deck, str)
        else deck_from_text(deck["list"], release)
        for deck in given
    ]
    if len({deck.release.name for deck in decks}) <= 1:
        return decks
    viewer = viewer_of(request)
    return [find_deck(d.reference, release, viewer) if d.reference else d for d in decks]
