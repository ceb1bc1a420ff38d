"""The rate limit on recording games without an account."""

from django.conf import settings
from django.http import HttpRequest
from rest_framework.throttling import AnonRateThrottle

from engine.errors import InputError


class _Throttle(AnonRateThrottle):
    scope = "paper_games"

    def get_rate(self) -> str:
        return f"{settings.LIMITS.anonymous_paper_games_an_hour}/hour"


def admit(request: HttpRequest) -> None:
    if not _Throttle().allow_request(request, None):  # type: ignore[arg-type]
        limit = settings.LIMITS.anonymous_paper_games_an_hour
        message = f"Without an account, you can record at most {limit:,} games an hour."
        raise InputError("throttled", message)
