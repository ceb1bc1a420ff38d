"""Counts each request against an hourly limit: by token, or else by user, or else by address.

A view names its allowance with `cards.web.rates.rate_limit`, and those are counted in the database.
Any other request is counted in the memory of its process, so that reading writes nothing.
"""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from animalia_site.accounts.models import ApiToken
from animalia_site.clients import network_of
from animalia_site.errors import error_response, is_api
from animalia_site.problems import Problem
from animalia_site.rates.models import PERIOD, take
from cards.web.rates import Allowance, ThrottledError, rate_scope

if TYPE_CHECKING:
    from rest_framework.views import APIView

_REFUSAL = "animalia.refusal"
# What each counts, where its name does not say. Its limit is `Limits.NAME_an_hour`.
_COUNTED: dict[Allowance, str] = {
    "sign_ups": "sign-ups",
    "sign_ins": "sign-ins",
    "tables": "games",
    "downloads": "prints and downloads",
    "previews": "previews and analyses",
}


class ApiThrottle(BaseThrottle):
    """Limits the API. It runs once the token is known to be good."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if scope := rate_scope(view, request.method or ""):
            _admit(request, scope.allowance)
        else:
            _admit_ordinary(request, _account_of(request))
        return True


class RateLimitMiddleware(MiddlewareMixin):
    """Limits the pages."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponseBase | None:
        if is_api(request):
            return None
        scope = rate_scope(view, request.method or "")
        try:
            if scope is None:
                # Asking who the user is would read the session, which an image does not need.
                _admit_ordinary(request, "")
            elif scope.is_counted_by_view:
                kwargs["admit"] = partial(_admit, request, scope.allowance)
            else:
                _admit(request, scope.allowance)
        except ThrottledError as error:
            return error_response(request, Problem.from_error(error))
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Make a refusal a 429, also where a form shows it itself."""
        if refusal := request.META.get(_REFUSAL):
            response.status_code, response["Retry-After"] = 429, refusal.seconds
        return response


def _account_of(request: HttpRequest) -> str:
    """Return the token or the user to count a request under, or "" for its address."""
    if isinstance(token := getattr(request, "auth", None), ApiToken):
        return f"token {token.pk}"
    return f"user {request.user.pk}" if request.user.is_authenticated else ""


def _admit(request: HttpRequest, allowance: Allowance) -> None:
    account = _account_of(request)
    limit, who = f"{allowance}_an_hour", "You" if account else "One address"
    if not account and hasattr(settings.LIMITS, f"anonymous_{limit}"):
        limit, who = f"anonymous_{limit}", "Without an account, one address"
    most = getattr(settings.LIMITS, limit)
    if (wait := take(f"{limit} {account or network_of(request)}", most)) is not None:
        things = _COUNTED.get(allowance) or allowance.replace("_", " ")
        _refuse(request, f"{who} can have at most {most:,} {things}", wait.total_seconds())


def _admit_ordinary(request: HttpRequest, account: str) -> None:
    period, most = PERIOD.total_seconds(), settings.LIMITS.requests_an_hour
    hour, elapsed = divmod(time.time(), period)
    key = f"requests:{hour}:{account.replace(' ', '') or network_of(request)}"
    cache.add(key, 0, period)
    if cache.incr(key) > most:
        who = "You" if account else "One address"
        _refuse(request, f"{who} can make at most {most:,} requests", period - elapsed)


def _refuse(request: HttpRequest, limit: str, wait: float) -> NoReturn:
    seconds = max(1, math.ceil(wait))
    message = f"{limit} an hour. Try again in {math.ceil(seconds / 60)} min."
    request.META[_REFUSAL] = refusal = ThrottledError("throttled", message, seconds)
    raise refusal
