"""A request body that is a decklist."""

from collections.abc import Mapping
from typing import IO, Any

from django.utils.http import parse_header_parameters
from drf_spectacular.types import OpenApiTypes
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.request import Request

from cards.pools.lookup import release_for
from decks.library.loading import LoadedDeck, deck_from_bytes
from decks.lists.limits import check_size, max_bytes
from engine.core.errors import InputError

FORM = "multipart/form-data"
FORM_OVERHEAD = 4096
DECKLIST_BODY: dict[str, Any] = {
    "text/plain": OpenApiTypes.STR,
    "application/octet-stream": OpenApiTypes.BINARY,
    FORM: {
        "type": "object",
        "properties": {"file": {"type": "string", "format": "binary"}},
        "required": ["file"],
    },
}


class DecklistParser(BaseParser):
    """Passes on the body's bytes, since the content tells the format better than a header."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, bytes]:
        if parser_context and (media_type or "").lower().startswith(FORM):
            return {"list": _uploaded(stream, media_type, parser_context)}
        return {"list": stream.read(max_bytes() + 1)}


def _uploaded(stream: IO[bytes], media_type: str | None, context: Mapping[str, Any]) -> bytes:
    check_size(int(context["request"].META["CONTENT_LENGTH"]) - FORM_OVERHEAD)
    form = MultiPartParser().parse(stream, media_type, context)
    files = [file for _, sent in form.files.lists() for file in sent]
    if len(files) != 1:
        raise InputError("bad_upload", f"Send one decklist file. This form has {len(files)}.")
    with files[0] as file:
        return bytes(file.read())


def posted_deck(request: Request) -> LoadedDeck:
    """Read the deck in the body of a request to a view that uses `DecklistParser`."""
    charset = parse_header_parameters(request.content_type or "")[1].get("charset", "")
    # Clients claim UTF-8 whatever they send, and the reader tries it first anyway.
    stated = None if charset.lower() in ("", "utf-8", "utf8") else charset
    encoding = request.GET.get("encoding") or stated
    body = request.data
    data = body.get("list", b"") if isinstance(body, dict) else b""
    return deck_from_bytes(data, release_for(request), encoding)
