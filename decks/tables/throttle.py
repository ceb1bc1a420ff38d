"""The rate limit on new tables without an account. Pages and API draw on one allowance."""

from django.conf import settings
from rest_framework.throttling import AnonRateThrottle


class TableThrottle(AnonRateThrottle):
    scope = "tables"

    def get_rate(self) -> str:
        return f"{settings.LIMITS.anonymous_tables_an_hour}/hour"

    @property
    def refusal(self) -> str:
        limit = settings.LIMITS.anonymous_tables_an_hour
        return f"Without an account, you can start at most {limit:,} games an hour."
