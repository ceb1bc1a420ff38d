"""Splits a long list into pages, by the parameters `page` and `page_size`.

A web page shows the nearest page that exists, since a list may have shrunk after a link to it was
made. The API refuses such a number, so that a program never reads the same results twice.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from django.conf import settings
from django.core import paginator
from django.http import HttpRequest, QueryDict
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from cards.web.addresses import absolute_url
from engine.core.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from django.core.paginator import _SupportsPagination

T = TypeVar("T")


class Page(msgspec.Struct, Generic[T]):
    """One page of a list, with the number of all results and the neighbouring pages' addresses."""

    count: int
    next: str | None
    previous: str | None
    results: Sequence[T]


def page_to_show(
    request: HttpRequest, items: _SupportsPagination[T], size: int, parameter: str = "page"
) -> paginator.Page[T]:
    """Return the page of `items` that a web page asks for, or the nearest one."""
    pages = paginator.Paginator(items, _page_size(request.GET, size))
    return pages.get_page(request.GET.get(parameter))


def page_response(
    request: HttpRequest, items: Any, to_json: Callable[[list[Any]], Any], size: int = 50
) -> Response:
    """Answer an API request with a `Page`. Only that page's items are loaded and converted."""
    page = page_asked_for(request, items, size)
    results = to_json(list(page.object_list))
    return Response(Page(page.paginator.count, results=results, **neighbours(request, page)))


def page_asked_for(
    request: HttpRequest, items: _SupportsPagination[T], size: int
) -> paginator.Page[T]:
    """Return the page of `items` that an API request asks for."""
    pages = paginator.Paginator(items, _page_size(request.GET, size))
    number = _number(request.GET, "page", 1)
    if number > pages.num_pages:
        message = f"There is no page {number}: the results end on page {pages.num_pages}."
        raise NotFoundError("no_such_page", message)
    return pages.page(number)


def neighbours(request: HttpRequest, page: paginator.Page[Any]) -> dict[str, str | None]:
    """Return the addresses of the `next` and `previous` pages."""

    def address(other: int) -> str | None:
        if other not in page.paginator.page_range:
            return None
        return absolute_url(request, replace_query_param(request.get_full_path(), "page", other))

    return {"next": address(page.number + 1), "previous": address(page.number - 1)}


def _page_size(params: QueryDict, default: int) -> int:
    limit = settings.LIMITS.page_size
    size = _number(params, "page_size", min(default, limit))
    if size > limit:
        message = f"page_size is {size}; the limit is {limit}."
        raise InputError("page_too_large", message, limit=limit)
    return size


def _number(params: QueryDict, name: str, default: int) -> int:
    text = params.get(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise InputError("invalid_request", f"{name} must be a whole number from 1 up.")
    return int(text)
