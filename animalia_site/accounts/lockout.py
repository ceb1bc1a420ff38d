"""Limits on guessing passwords. django-axes counts in the database, which all processes share."""

from typing import Any

from axes.attempts import get_cool_off_threshold
from axes.handlers.database import AxesDatabaseHandler
from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Sum
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from filelock import FileLock

from animalia_site.accounts.models import User
from animalia_site.accounts.names import name_key
from animalia_site.clients import network_of

Credentials = dict[str, Any] | None


class AttemptHandler(AxesDatabaseHandler):
    """Locks out as django-axes does, and also an address that guesses at many names."""

    def is_locked(self, request: HttpRequest, credentials: Credentials = None) -> bool:
        recent = AccessAttempt.objects.filter(
            ip_address=network_of(request), attempt_time__gte=get_cool_off_threshold(request)
        )
        failures = recent.aggregate(all=Sum("failures_since_start", default=0))["all"]
        too_many = failures >= settings.LIMITS.sign_in_failures_an_address
        return too_many or super().is_locked(request, credentials)


def failure_limit(request: HttpRequest, credentials: Credentials) -> int:
    return settings.LIMITS.sign_in_failures


def name_tried(request: HttpRequest, credentials: Credentials) -> str:
    return name_key((credentials or {}).get("username") or "")


def is_valid_one_at_a_time(form: BaseForm) -> bool:
    """Validate a password form while no other is being validated.

    A failure counts only after the slow check, so guesses sent at once would all be tried.
    """
    if not form.is_bound:
        return False
    with FileLock(settings.DATA_HOME / "sign-in.lock"):
        return form.is_valid()


def locked_out(request: HttpRequest, response: object, credentials: Credentials) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {"minutes": seconds // 60, "limits": settings.LIMITS}
    page = render(request, "accounts/locked_out.html", context, status=429)
    page["Retry-After"] = seconds
    return page


def forget_failures(user: User) -> None:
    AxesProxyHandler.reset_attempts(username=user.name_key)
