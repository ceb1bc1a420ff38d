"""Handles pins. A deck's own release is the one that it is pinned to, or else the default."""

from dataclasses import replace

from django.http import HttpRequest
from msgspec import structs

from cards.pools.lookup import (
    OpenRelease,
    ReleaseSummary,
    list_releases,
    open_release,
    release_named,
)
from decks.decklist import quoted
from decks.library.loading import LoadedDeck, seen_in
from decks.validation.validator import Verdict
from engine.core.errors import InputError, NotFoundError


def release_to_pin(name: str, game: str) -> ReleaseSummary:
    try:
        return release_named(name, list_releases(game))
    except NotFoundError as error:
        # The deck was found: it is the value that is wrong.
        raise InputError(error.code, str(error), **error.details) from None


def is_in_own_release(deck: LoadedDeck) -> bool:
    pin = deck.saved.pinned_release if deck.saved else ""
    return deck.release.name == pin if pin else deck.release.is_default


def refusal_in_default(deck: LoadedDeck, request: HttpRequest | None = None) -> Verdict | None:
    """Return the default release's verdict, if it forbids a deck that is legal as pinned."""
    if deck.release.is_default or not is_in_own_release(deck) or not deck.verdict.legal:
        return None
    verdict = seen_in(deck, _default_release(deck.release.game, request)).verdict
    return None if verdict.legal else verdict


def following_stated_pin(deck: LoadedDeck, *, stay: bool = False) -> LoadedDeck:
    """Move a deck from a file to the release that the file pins, unless it is to `stay`.

    A pin to a release that cannot be opened is dropped with a notice: the list is still of use.
    """
    if not (pin := deck.decklist.pinned_release):
        return deck
    release = next((one for one in list_releases(deck.release.game) if one.name == pin), None)
    if release is None:
        notice = f"The file's pin is left out: there is no release {quoted(pin)} that you can open."
        notices = [*deck.decklist.notices, notice]
        unpinned = structs.replace(deck.decklist, pinned_release="", notices=notices)
        return replace(deck, decklist=unpinned)
    return deck if stay else seen_in(deck, release.open())


def _default_release(game: str, request: HttpRequest | None) -> OpenRelease:
    """Open the default release once a request, however many pinned decks a page has."""
    opened: dict[str, OpenRelease] = (
        vars(request).setdefault("default_releases", {}) if request else {}
    )
    if game not in opened:
        opened[game] = open_release(game)
    return opened[game]


def switchable_releases(deck: LoadedDeck) -> list[ReleaseSummary]:
    """List the releases that a deck can be shown in. A starter needs one that has it."""
    releases = list_releases(deck.release.game)
    return [release for release in releases if not deck.starter or deck.slug in release.starters]
