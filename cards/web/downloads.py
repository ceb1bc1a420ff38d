"""Answers a page or API request with a file."""

from collections.abc import Mapping

from django.http import HttpResponse
from django.utils.http import content_disposition_header

# A shared cache must never hold a private deck's list.
PRIVATE = {"Cache-Control": "private, no-cache"}


def attachment(
    content: bytes | str, filename: str, media_type: str, headers: Mapping[str, str] | None = None
) -> HttpResponse:
    saved_as = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(
        content, content_type=media_type, headers={**saved_as, **PRIVATE, **(headers or {})}
    )
