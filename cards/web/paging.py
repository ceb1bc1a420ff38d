"""Pages of a long list. A number that cannot be used is refused, never replaced."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from django.conf import settings
from django.core.paginator import InvalidPage, Page, Paginator
from django.http import HttpRequest, QueryDict
from rest_framework.utils.urls import replace_query_param

from cards.web.addresses import absolute_url
from engine.core.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from django.core.paginator import _SupportsPagination

T = TypeVar("T")


def page_of(items: _SupportsPagination[T], params: QueryDict, default_size: int) -> Page[T]:
    limit = settings.LIMITS.page_size
    size = _number(params, "page_size", min(default_size, limit))
    if size > limit:
        message = f"page_size is {size}; the limit is {limit}."
        raise InputError("page_too_large", message, limit=limit)
    paginator = Paginator(items, size)
    number = _number(params, "page", 1)
    try:
        return paginator.page(number)
    except InvalidPage:
        message = f"There is no page {number}: the results end on page {paginator.num_pages}."
        raise NotFoundError("no_such_page", message) from None


def page_json(request: HttpRequest, page: Page[T], results: object) -> dict[str, object]:
    """The API's envelope around one page's results."""

    def address(number: int) -> str:
        return absolute_url(request, replace_query_param(request.get_full_path(), "page", number))

    return {
        "count": page.paginator.count,
        "next": address(page.number + 1) if page.has_next() else None,
        "previous": address(page.number - 1) if page.has_previous() else None,
        "results": results,
    }


def _number(params: QueryDict, name: str, default: int) -> int:
    text = params.get(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise InputError("invalid_request", f"{name} must be a whole number from 1 up.")
    return int(text)
