"""Answers a page or API request with a file."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.request import Request
from rest_framework.views import APIView

# A shared cache must never hold a private deck's list.
PRIVATE = {"Cache-Control": "private, no-cache"}


def attachment(
    content: bytes | str, filename: str, media_type: str, headers: Mapping[str, str] | None = None
) -> HttpResponse:
    saved_as = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(
        content, content_type=media_type, headers={**saved_as, **PRIVATE, **(headers or {})}
    )


class FileView(APIView):
    # The answer is a file or a problem, also for a client that always asks for JSON.

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
