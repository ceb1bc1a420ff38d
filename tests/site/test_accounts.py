import time
from io import StringIO
from unittest import mock

import pytest
from django.core.management import call_command

from animalia_site.accounts.models import User
from animalia_site.accounts.ownership import claim_link, has_owner
from decks.viewers import GUEST_KEY

pytestmark = pytest.mark.django_db

PASSWORD = "kelp feeds the krill"


@pytest.fixture(autouse=True)
def quick_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def claim(client, link=None, name="ada", password=PASSWORD):
    form = {"username": name, "password1": password, "password2": password}
    return client.post(link or claim_link(""), form)


def test_the_link_makes_one_owner_who_is_a_designer(client):
    link = claim_link("")
    assert claim(client, link).url == "/design/"
    assert client.get("/design/").status_code == 200
    assert claim(client, link, "eve").status_code == 404
    assert [user.username for user in User.objects.all()] == ["ada"]


def test_two_claims_at_once_make_one_owner(client):
    claim(client)
    with mock.patch("animalia_site.accounts.ownership.has_owner", return_value=False):
        assert "has its owner" in claim(client, name="eve").text


def test_a_wrong_or_old_link_and_a_weak_password_make_nobody(client):
    with mock.patch("time.time", return_value=time.time() - 25 * 60 * 60):
        old = claim_link("")
    assert claim(client, old).status_code == 404
    assert claim(client, f"{claim_link('')[:-3]}/").status_code == 404
    assert "too short" in claim(client, password="orca").text
    assert not has_owner()


def test_a_designers_token_does_not_demote_the_owner(client):
    claim(client)
    call_command("token", "ada", "--designer", stdout=StringIO())
    assert has_owner()


def test_signing_in_leads_on_but_never_to_another_site(client):
    User.objects.create_user("ada", password=PASSWORD)
    form = {"username": "ada", "password": PASSWORD}
    assert "correct username" in client.post("/accounts/login/", form | {"password": "x"}).text
    assert client.post("/accounts/login/", form | {"next": "/design/"}).url == "/design/"
    assert client.post("/accounts/login/", form | {"next": "https://other.example/"}).url == "/"


def test_signing_out_keeps_the_browsers_guest_decks(designer_client):
    session = designer_client.session
    session[GUEST_KEY] = "mine"
    session.save()
    designer_client.post("/accounts/logout/")
    assert designer_client.get("/design/").status_code == 302
    assert designer_client.session[GUEST_KEY] == "mine"
