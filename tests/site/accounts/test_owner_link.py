import time
from unittest import mock

from animalia_site.accounts.links import claim_link, has_owner
from animalia_site.accounts.models import User
from tests.site.accounts.helpers import browser_of, run, sign_up


def claim(client, link=None, name="ada", **fields):
    return sign_up(client, name, link or claim_link(""), **fields)


def test_the_link_makes_one_owner_who_is_a_designer(client):
    link = claim_link("")
    assert claim(client, link).url == "/design/"
    assert client.get("/design/").status_code == 200
    assert claim(client, link, "eve").status_code == 404
    assert [user.username for user in User.objects.all()] == ["ada"]


def test_two_claims_at_once_make_one_owner(client):
    claim(client)
    with mock.patch("animalia_site.accounts.links.has_owner", return_value=False):
        assert "has its owner" in claim(client, name="eve").text
    assert User.objects.count() == 1


def test_a_wrong_or_old_link_and_a_weak_password_make_nobody(client):
    with mock.patch("time.time", return_value=time.time() - 25 * 60 * 60):
        old = claim_link("")
    assert claim(client, old).status_code == 404
    assert claim(client, f"{claim_link('')[:-3]}/").status_code == 404
    assert "too short" in claim(client, password="orca").text
    assert not has_owner()


def test_someone_who_signed_up_first_can_use_the_link_for_that_account(client, ada):
    client.post(claim_link(""), {"mine": ""})
    assert not has_owner()
    browser_of(ada).post(claim_link(""), {"mine": ""})
    assert User.objects.get().is_owner


def test_a_designers_token_does_not_demote_the_owner(client):
    claim(client)
    run("token", "ada", "--designer")
    assert has_owner()
