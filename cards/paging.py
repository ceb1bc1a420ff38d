"""Pages of search results. A number that cannot be used is refused, never replaced."""

from __future__ import annotations

from django.conf import settings
from django.core.paginator import InvalidPage, Page, Paginator
from django.http import QueryDict

from cards.releases.resolved import PoolCard
from engine.errors import InputError, NotFoundError


def page_of(cards: list[PoolCard], params: QueryDict, default_size: int) -> Page[PoolCard]:
    limit = settings.LIMITS.page_size
    size = _number(params, "page_size", min(default_size, limit))
    if size > limit:
        message = f"page_size is {size}; the limit is {limit}."
        raise InputError("page_too_large", message, limit=limit)
    paginator = Paginator(cards, size)
    number = _number(params, "page", 1)
    try:
        return paginator.page(number)
    except InvalidPage:
        message = f"There is no page {number}: the results end on page {paginator.num_pages}."
        raise NotFoundError("no_such_page", message) from None


def _number(params: QueryDict, name: str, default: int) -> int:
    text = params.get(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise InputError("invalid_request", f"{name} must be a whole number from 1 up.")
    return int(text)
