"""The hourly counts that all processes share."""

from datetime import datetime, timedelta

from django.db import connection, models
from django.utils import timezone

PERIOD = timedelta(hours=1)

# One statement, so that no two requests can both take the last use. The ORM has no such upsert.
_TAKE = """
INSERT INTO rates_tally AS tally (key, uses, ends) VALUES (%(key)s, 1, %(ends)s)
ON CONFLICT (key) DO UPDATE SET
    uses = CASE WHEN tally.ends <= %(now)s THEN 1 ELSE tally.uses + 1 END,
    ends = CASE WHEN tally.ends <= %(now)s THEN %(ends)s ELSE tally.ends END
WHERE tally.ends <= %(now)s OR tally.uses < %(most)s
"""


class Tally(models.Model):
    """One caller's uses of one allowance, in the hour that began with the first of them."""

    key = models.TextField(primary_key=True)
    uses = models.PositiveIntegerField()
    ends = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


def take(key: str, most: int) -> timedelta | None:
    """Counts a use. If `most` are taken already, it gives the time until the next is allowed."""
    now = timezone.now()
    times = {"now": _stored(now), "ends": _stored(now + PERIOD)}
    with connection.cursor() as cursor:
        cursor.execute(_TAKE, {"key": key, "most": most, **times})
        if cursor.rowcount:
            return None
    ends = Tally.objects.filter(key=key).values_list("ends", flat=True).first()
    return (ends or now) - now


def _stored(moment: datetime) -> str | None:
    return connection.ops.adapt_datetimefield_value(moment)
