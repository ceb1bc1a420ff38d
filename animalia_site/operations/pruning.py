"""Deletes expired rows and abandoned tables. The host's guide lists what goes and what stays."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from animalia_site.accounts.sessions import SessionStore
from animalia_site.rates.models import Tally
from animalia_site.submissions.models import LIFETIME, Submission
from decks.play.models import Table
from decks.viewers import GUEST_KEY

logger = logging.getLogger(__name__)

UNPLAYED_TABLE_LIFETIME = timedelta(days=30)
# Saves wait for each deletion on SQLite, so none is large.
_TABLES_AT_ONCE = 200


def prune() -> None:
    now = timezone.now()
    Tally.objects.filter(ends__lte=now).delete()
    Submission.objects.filter(received__lte=now - LIFETIME).delete()
    sessions, _ = Session.objects.filter(expire_date__lte=now).delete()
    tables = _delete_some(_never_played()) + _delete_some(_out_of_reach())
    if sessions or tables:
        logger.info("Cleared away %d sessions and %d tables", sessions, tables)


def _never_played() -> QuerySet[Table]:
    """Select tables that were started without a token and left before the first move."""
    long_ago = timezone.now() - UNPLAYED_TABLE_LIFETIME
    return Table.objects.filter(owner=None, guest="", step=0, updated__lt=long_ago)


def _out_of_reach() -> QuerySet[Table]:
    """Select guests' old tables whose session has ended, so that nobody can open them."""
    long_ago = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    old = Table.objects.filter(owner=None, updated__lt=long_ago).exclude(guest="")
    guests = set(old.values_list("guest", flat=True))
    if guests:
        stored = Session.objects.values_list("session_data", flat=True).iterator()
        guests -= {data.get(GUEST_KEY) for data in map(SessionStore().decode, stored)}
    return old.filter(guest__in=sorted(guests)[:_TABLES_AT_ONCE])


def _delete_some(tables: QuerySet[Table]) -> int:
    some = list(tables.values_list("pk", flat=True)[:_TABLES_AT_ONCE])
    return tables.filter(pk__in=some).only("pk").delete()[1].get(Table._meta.label, 0)
