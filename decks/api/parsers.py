"""A request body that is a decklist."""

from collections.abc import Mapping
from typing import IO, Any

from django.utils.http import parse_header_parameters
from rest_framework.parsers import BaseParser
from rest_framework.request import Request

from cards.releases.lookup import release_for
from decks.lists.limits import max_bytes
from decks.sources import LoadedDeck, deck_from_bytes


class DecklistParser(BaseParser):
    """Gives the bytes as they came, since the reader knows more encodings than the header does."""

    media_type = "text/plain"

    def parse(  # type: ignore[override]
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return stream.read(max_bytes() + 1)


def posted_deck(request: Request) -> LoadedDeck:
    """The deck in the body of a request to a view that uses `DecklistParser`."""
    body: object = request.data
    charset = parse_header_parameters(request.content_type or "")[1].get("charset", "")
    # Clients claim UTF-8 whatever they send, and the reader tries it first anyway.
    encoding = None if charset.lower() in ("", "utf-8", "utf8") else charset
    return deck_from_bytes(body if isinstance(body, bytes) else b"", release_for(request), encoding)
