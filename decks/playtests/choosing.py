"""The decks that a request names for a simulation."""

from collections.abc import Mapping, Sequence

from django.http import HttpRequest

from cards.games import find_game
from cards.releases.lookup import release_for
from decks.playtests.labs import LABS
from decks.sources import LoadedDeck, deck_from_text, requested_deck, seen_in, shared_pin

SlugOrList = str | Mapping[str, str]


def require_lab(request: HttpRequest) -> None:
    """Before any deck is looked for, so that a game without an engine says so."""
    LABS.of(find_game(request.GET.get("game")))


def requested_decks(request: HttpRequest, given: Sequence[SlugOrList]) -> list[LoadedDeck]:
    """All in one release: the request's, or else the one that any is pinned to, or the default."""
    release = release_for(request)
    decks = [
        requested_deck(request, deck)
        if isinstance(deck, str)
        else deck_from_text(deck["list"], release)
        for deck in given
    ]
    if request.GET.get("release"):
        return decks
    pinned = {d.release.name: d.release for d in decks if d.saved and d.saved.pinned_release}
    pin = shared_pin(pinned)
    if pin is None:
        return decks
    return [deck if deck.release.name == pin else seen_in(deck, pinned[pin]) for deck in decks]
