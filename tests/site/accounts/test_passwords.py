from datetime import datetime, timedelta
from unittest import mock

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from animalia_site.accounts.models import User
from engine.core.errors import InputError
from tests.site.accounts.helpers import (
    NEW_PASSWORD,
    PASSWORD,
    browser_of,
    is_signed_in,
    run,
    shown_secret,
    sign_in,
)


def set_password(client, address, password=NEW_PASSWORD, **fields):
    return client.post(address, {"new_password1": password, "new_password2": password} | fields)


def change(client, old=PASSWORD, new=NEW_PASSWORD):
    return set_password(client, "/accounts/password/", new, old_password=old)


def link_for(user):
    return run("reset_password", user.username, "--url", "http://testserver/")


def test_changing_the_password_signs_out_only_the_other_browsers(ada):
    here, there = browser_of(ada), browser_of(ada)
    assert "not your current password" in change(here, old="wrong").text
    assert "too common" in change(here, new="password").text
    assert is_signed_in(there)
    change(here)
    assert (is_signed_in(here), is_signed_in(there)) == (True, False)
    assert [sign_in(Client(), password=p).status_code for p in (PASSWORD, NEW_PASSWORD)] == [
        200,
        302,
    ]


def test_the_old_password_cannot_be_guessed_at_and_no_guess_is_stored(ada):
    here = browser_of(ada)
    assert [change(here, old="a near miss").status_code for _ in range(5)][-2:] == [200, 429]
    assert change(here).status_code == 429
    stored = str(AccessAttempt.objects.values().get())
    assert "near miss" not in stored
    assert NEW_PASSWORD not in stored


def test_the_owners_link_sets_a_password_once_and_lifts_a_lockout(client, boss, ada):
    old_browser = browser_of(ada)
    for _ in range(5):
        sign_in(Client(), password="wrong")
    link = shown_secret(boss.post(f"/accounts/people/{ada.pk}/", {"action": "reset"}))
    assert Client().get(link).status_code == 200  # A chat's preview does not use it up.
    assert "too short" in set_password(client, link, "orca").text
    set_password(client, link)
    assert (is_signed_in(client), is_signed_in(old_browser)) == (True, False)
    assert set_password(Client(), link, "another one again").status_code == 404
    assert sign_in(Client(), password=NEW_PASSWORD).status_code == 302


def test_the_command_resets_the_owners_own(client, boss, settings):
    settings.PUBLIC_URL = "http://testserver"
    set_password(client, run("reset_password"))
    assert client.get("/accounts/people/").status_code == 200


def test_a_user_made_by_command_gets_a_first_password(client):
    run("token", "bot", "--create")
    set_password(client, link_for(User.objects.get()))
    assert is_signed_in(client)


def test_a_link_is_for_one_active_user_and_one_day(client, ada, stranger):
    link = link_for(ada)
    assert client.get(link.replace(f"/{ada.pk}/", f"/{stranger.pk}/")).status_code == 404
    assert client.get(link.replace(f"/{ada.pk}/", f"/{10**30}/")).status_code == 404
    later = datetime.now() + timedelta(hours=25)
    with mock.patch.object(default_token_generator, "_now", return_value=later):
        assert client.get(link).status_code == 404
    assert client.get(link).status_code == 200
    User.objects.update(is_active=False)
    assert client.get(link).status_code == 404


@pytest.mark.parametrize(
    ("arguments", "code"),
    [([], "unknown_user"), (["eve"], "unknown_user"), (["ada", "--url", "here"], "bad_usage")],
)
def test_the_command_refuses(ada, arguments, code):
    with pytest.raises(InputError) as refusal:
        run("reset_password", *arguments)
    assert refusal.value.code == code
