"""The kinds of answer that many routes give: files, long JSON and pages of a list."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.paging import page_json, page_of

DEFAULT_PAGE_SIZE = 50


class FileView(APIView):
    # The answer is a file or a problem, also for a client that always asks for JSON.

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


def json_response(value: object, status: int = 200) -> HttpResponse:
    """Far faster than DRF on a long answer, and it takes JSON that is already made."""
    return HttpResponse(msgspec.json.encode(value), "application/json", status)


def page_response(request: Request, items: Any, to_json: Callable[[list[Any]], object]) -> Response:
    """The page of `items` that the request asks for. Only that page is loaded and converted."""
    page = page_of(items, request.query_params, DEFAULT_PAGE_SIZE)
    return Response(page_json(request, page, to_json(list(page))))
