"""Counts a request against its route's allowance: by token, or else by user, or else by address."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from animalia_site.accounts.models import ApiToken
from animalia_site.clients import network_of
from animalia_site.errors import answer, is_api
from animalia_site.problems import Problem, ThrottledError
from animalia_site.rates.allowances import ADMITTED_BY_THE_VIEW, allowance_for
from animalia_site.rates.models import take

if TYPE_CHECKING:
    from rest_framework.views import APIView

_REFUSAL = "animalia.refusal"


class ApiThrottle(BaseThrottle):
    """The API's half. It runs once the token is known to be good."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        token = request.auth
        _admit(request, f"token {token.pk}" if isinstance(token, ApiToken) else "")
        return True


class RateLimitMiddleware(MiddlewareMixin):
    """The pages' half."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponseBase | None:
        if _route(request) in ADMITTED_BY_THE_VIEW:
            kwargs["admit"] = partial(_admit_visitor, request)
        elif not is_api(request):
            try:
                _admit_visitor(request)
            except ThrottledError as error:
                return answer(request, Problem.from_error(error))
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A form that shows the refusal itself is a 429 all the same."""
        if refusal := request.META.get(_REFUSAL):
            response.status_code, response["Retry-After"] = 429, refusal.seconds
        return response


def _admit_visitor(request: HttpRequest) -> None:
    # Asking who the user is reads the session, which an image or a search may not need.
    if allowance_for(request.method or "", _route(request)):
        _admit(request, f"user {request.user.pk}" if request.user.is_authenticated else "")


def _admit(request: HttpRequest, account: str) -> None:
    allowance = allowance_for(request.method or "", _route(request))
    if allowance is None:
        return
    is_guests = bool(allowance.guest_limit) and not account
    limit = allowance.guest_limit if is_guests else allowance.limit
    most = getattr(settings.LIMITS, limit)
    wait = take(f"{limit} {account or network_of(request)}", most)
    if wait is None:
        return
    seconds = max(1, math.ceil(wait.total_seconds()))
    who = "Without an account, one address" if is_guests else "You" if account else "One address"
    message = (
        f"{who} can have at most {most:,} {allowance.things} an hour. "
        f"Try again in {math.ceil(seconds / 60)} min."
    )
    request.META[_REFUSAL] = refusal = ThrottledError(message, seconds)
    raise refusal


def _route(request: HttpRequest) -> str:
    return (request.resolver_match and request.resolver_match.url_name) or ""
