"""What the deck routes share: their query parameters, and a body that is a decklist."""

from collections.abc import Mapping
from typing import IO, Any

from django.utils.http import parse_header_parameters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.request import Request

from cards.pools.lookup import release_for
from cards.web.openapi import GAME, RELEASE
from decks.library.loading import LoadedDeck, deck_from_bytes
from decks.lists.limits import check_size, max_bytes
from engine.core.errors import InputError


def _parameter(name: str, description: str, example: str, **options: Any) -> OpenApiParameter:
    examples = [OpenApiExample(example, example)]
    return OpenApiParameter(name, str, description=description, examples=examples, **options)


SCOPE = [GAME, RELEASE]
SEARCH = [
    _parameter("q", "Words, each in the name, a tag, a card or the author.", "orca"),
    _parameter("name", "Words that are all in the name.", "whale"),
    _parameter("tag", "Whole tags, with commas between or repeated. All must be there.", "budget"),
    _parameter("card", "Whole names or slugs, given like tags. All must be there.", "Ice Krill"),
    _parameter("author", "A whole username.", "ada"),
]
REVISION = OpenApiParameter(
    "revision", {"type": "integer", "minimum": 1}, description="Without it, the latest."
)
COMPARED = [
    _parameter(
        "from", "A deck's slug, SLUG@N for a revision, or its link.", "whales", required=True
    ),
    _parameter("to", "The same, for the deck that it becomes.", "bears", required=True),
]
SLUG = OpenApiParameter("slug", str, "path", examples=[OpenApiExample("A starter", "whales")])
ENCODING = OpenApiParameter(
    "encoding", str, description="Of a file that is neither Unicode nor Windows-1252."
)


FIVE_SEALS = OpenApiExample(
    "A fifth Seal",
    "65 Kelp\n5 Seal\n3 Breeding Program",
    media_type="text/plain",
    request_only=True,
)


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
