"""Answers that do not go through DRF's JSON renderer."""

from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView


class FileView(APIView):
    # The answer is a file or a problem, also for a client that always asks for JSON.

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


def json_response(value: object, status: int = 200) -> HttpResponse:
    """Far faster than DRF on a long answer, and it takes JSON that is already made."""
    return HttpResponse(msgspec.json.encode(value), "application/json", status)
