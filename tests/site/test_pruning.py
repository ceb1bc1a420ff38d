from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from animalia_site.operations.pruning import prune
from animalia_site.rates.models import Tally, take
from cards.pools.lookup import open_release
from decks.models import Deck
from decks.play.models import Table
from decks.viewers import GUEST_KEY

pytestmark = pytest.mark.django_db


def ago(days):
    return timezone.now() - timedelta(days=days)


def table(title, days, **fields):
    pool = open_release("animalia", None).pool.hash
    made = Table.objects.create(title=title, pool_id=pool, seat=0, opening={}, cards={}, **fields)
    made.moments.create(number=0, body="{}")
    Table.objects.filter(pk=made.pk).update(updated=ago(days))


def session(guest, expires):
    store = SessionStore()
    store[GUEST_KEY] = guest
    store.set_expiry(expires)
    store.save()
    return store.session_key


def test_only_what_nobody_can_miss_goes(owner):
    alive, _ = session("here", ago(-1)), session("gone", ago(1))
    table("kept: a user's", 999, owner=owner)
    table("kept: its guest can come back", 999, guest="here")
    table("kept: played this year", 364, guest="gone")
    table("kept: has a move, and opens by its id", 999, step=1)
    table("kept: dealt this month", 29)
    table("its guest's session has ended", 366, guest="gone", step=9)
    table("nobody's, and never played", 31)
    Deck.objects.create(catalog_id="animalia", slug="shared", guest="gone")
    take("spent", 1)
    Tally.objects.update(ends=ago(0))
    take("counting", 1)
    prune()
    assert [each.title[:4] for each in Table.objects.all()] == ["kept"] * 5
    assert Session.objects.get().pk == alive
    assert (Tally.objects.get().key, Deck.objects.get().slug) == ("counting", "shared")
