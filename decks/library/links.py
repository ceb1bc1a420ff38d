"""A deck as people name one to each other: by its slug, SLUG@N, or a link to one of its pages."""

import re
from urllib.parse import parse_qs

from django.http import HttpRequest

from decks.library.loading import LoadedDeck, requested_deck
from engine.core.errors import InputError

_LINK = re.compile(r"/decks/(?P<slug>[a-z0-9_-]+)(?:/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?$")
_LONGEST_LINK = 500


def deck_given(request: HttpRequest, given: str) -> LoadedDeck:
    """Load the deck that a slug, SLUG@N or link names. A link is parsed, never fetched."""
    if not (text := given.strip()):
        message = "Name two decks, `from` and `to`: each a slug, SLUG@N or a deck's link."
        raise InputError("invalid_request", message)
    return requested_deck(request, linked_reference(text) or text)


def linked_reference(text: str) -> str | None:
    """Return the slug or SLUG@N that a link names, or None if it is not a deck's link."""
    if len(text) <= _LONGEST_LINK and (link := _LINK.search(text)):
        return "@".join([link["slug"], *parse_qs(link["query"] or "").get("revision", [])])
    return None
