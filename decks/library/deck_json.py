"""A deck as the API and the commands give it."""

from typing import Any

import msgspec
from django.http import HttpRequest
from rest_framework.utils.urls import replace_query_param

from cards.web.addresses import absolute_url, release_query
from decks.library.history.forks import origin_of
from decks.library.loading import LoadedDeck
from decks.library.pins import refusal_in_default
from decks.models import Visibility
from decks.viewers import Viewer, viewer_of


def deck_to_json(deck: LoadedDeck, request: HttpRequest | None) -> dict[str, Any]:
    saved, shown = deck.saved, deck.revision or deck.saved
    audience = saved.visibility if saved else Visibility.PUBLIC.value
    origin = origin_of(deck, viewer_of(request) if request else Viewer())
    refusal = refusal_in_default(deck, request)
    return {
        **deck_identity(deck, request),
        "visibility": Visibility.PRIVATE.value if deck.is_private else audience,
        "latest_revision": saved.revision if saved else 1,
        "starter": deck.starter is not None,
        "notes": deck.starter.notes if deck.starter else "",
        "author": (saved and saved.author_name) or None,
        "description": shown.description if shown else "",
        "tags": shown.tags if shown else [],
        "pinned_release": (saved and saved.pinned_release) or None,
        "problems_in_default": msgspec.to_builtins(refusal.problems) if refusal else [],
        "origin": origin and origin._asdict() | {"author": origin.author or None},
        "saved": deck.revision and deck.revision.created.isoformat(timespec="seconds"),
        "list": deck.text,
    } | deck.verdict.to_json()


def deck_identity(deck: LoadedDeck, request: HttpRequest | None) -> dict[str, Any]:
    address = deck.path + _scope(deck, request)
    if deck.old_revision:
        address = replace_query_param(address, "revision", deck.old_revision)
    return {
        "slug": deck.slug,
        "url": absolute_url(request, address),
        "name": deck.name,
        "revision": deck.old_revision or (deck.saved.revision if deck.saved else 1),
    }


def _scope(deck: LoadedDeck, request: HttpRequest | None) -> str:
    """A release that was asked for by name stays in the address, even while it is the default."""
    if request and request.GET.get("release"):
        return release_query(deck.release.game, deck.release.name)
    return deck.scope
