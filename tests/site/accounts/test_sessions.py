"""A guest's decks belong to their session, so nothing but time without a visit may end it."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.site.accounts.helpers import is_signed_in, sign_in

COOKIE = "animalia_session"
ANOTHER_SITES = "k" * 32


def copy_starter(client):
    return client.post("/decks/whales/copy/")["Location"]


@pytest.fixture
def days_later(monkeypatch):
    now = timezone.now()
    return lambda days: monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=days))


def test_another_sites_cookie_is_left_alone(client):
    client.cookies[COOKIE] = ANOTHER_SITES
    assert COOKIE not in client.get("/decks/").cookies


def test_a_guest_of_two_sites_keeps_both_sessions(client, ada):
    client.cookies[COOKIE] = ANOTHER_SITES
    deck = copy_starter(client)
    assert client.get(deck).status_code == 200
    sign_in(client)
    assert is_signed_in(client)
    client.post("/accounts/logout/")
    assert not is_signed_in(client)
    assert client.get(deck).status_code == 404
    assert client.cookies[COOKIE].value == ANOTHER_SITES


def test_the_first_site_finds_its_cookie_beside_the_seconds(client):
    deck = copy_starter(client)
    client.cookies[f"{COOKIE}_2"] = ANOTHER_SITES
    assert client.get(deck).status_code == 200


def test_signing_out_ends_a_session_that_is_under_the_second_name_alone(client, ada):
    client.cookies[COOKIE] = ANOTHER_SITES
    sign_in(client)
    del client.cookies[COOKIE]
    assert is_signed_in(client)
    client.post("/accounts/logout/")
    assert not is_signed_in(client)
    assert not Session.objects.exists()


def test_use_renews_the_session_once_a_day(client, days_later):
    deck = copy_starter(client)
    assert COOKIE not in client.get(deck).cookies
    days_later(300)
    assert client.get(deck).cookies[COOKIE]["max-age"] == 365 * 24 * 60 * 60
    days_later(600)
    assert client.get(deck).status_code == 200
    days_later(1000)
    assert client.get(deck).status_code == 404


def test_a_replaced_secret_key_keeps_a_guests_decks(client, settings):
    deck = copy_starter(client)
    settings.SECRET_KEY = "another"
    assert client.get(deck).status_code == 200


def test_a_replaced_secret_key_still_ends_sign_ins(client, ada, settings):
    sign_in(client)
    settings.SECRET_KEY = "another"
    assert not is_signed_in(client)
