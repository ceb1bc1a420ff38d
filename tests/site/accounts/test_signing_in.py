from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from tests.site.accounts.helpers import PASSWORD, browser_of, is_signed_in, person, sign_in


def guess(times, name="ada", **options):
    return [sign_in(Client(), name, "wrong", **options).status_code for _ in range(times)]


@pytest.mark.parametrize("name", ["ada", "ADA", " Ａｄａ "])
def test_a_name_signs_in_however_it_is_written(client, ada, name):
    sign_in(client, name)
    assert is_signed_in(client)


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("/design/", "/design/"),
        ("https://other.example/", "/"),
        ("//other.example/", "/"),
        ("/\\other.example/", "/"),
        ("/a\nb", "/"),
        ("sign-out", "/"),
    ],
)
def test_signing_in_leads_on_but_never_to_another_site(client, ada, target, reached):
    form = {"username": "ada", "password": PASSWORD, "next": target}
    assert client.post("/accounts/login/", form).url == reached


def test_the_header_offers_sign_in_or_the_account(client, ada):
    assert 'href="/accounts/login/?next=/cards/%3Fq%3Dorca"' in client.get("/cards/?q=orca").text
    assert "Account: </span><bdi>ada<" in browser_of(ada).get("/").text
    assert "Sign in" not in browser_of(ada).get("/nowhere/").text


def test_five_wrong_passwords_stop_that_name_at_that_address_for_a_while(client, ada):
    assert guess(2) + guess(3, "ADA") == [200, 200, 200, 200, 429]
    refusal = sign_in(client)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "900")
    assert not is_signed_in(client)
    assert sign_in(Client(), REMOTE_ADDR="192.0.2.7").status_code == 302
    assert sign_in(Client(), person("bea").username).status_code == 302
    assert sign_in(client).status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=15))
    assert sign_in(client).status_code == 302


def test_an_unknown_name_is_answered_like_a_known_one():
    assert guess(5, "nobody") == [200, 200, 200, 200, 429]


def test_signing_in_starts_the_count_again(client, ada):
    guess(4)
    sign_in(client)
    assert guess(4) == [200] * 4


def test_guesses_at_many_names_stop_the_address(client, ada, set_limits):
    set_limits(sign_in_failures_an_address=3)
    assert [guess(1, name)[0] for name in "wxyz"] == [200, 200, 200, 429]
    assert sign_in(client).status_code == 429


@pytest.mark.parametrize(
    ("proxies", "header", "addresses", "second"),
    [
        (0, "HTTP_X_FORWARDED_FOR", ["192.0.2.1", "192.0.2.2"], 429),
        (1, "HTTP_X_FORWARDED_FOR", ["192.0.2.1", "192.0.2.2"], 200),
        (1, "HTTP_X_FORWARDED_FOR", ["nonsense", "more nonsense"], 429),
        (0, "REMOTE_ADDR", ["2001:db8::1", "2001:db8::2"], 429),
        (0, "REMOTE_ADDR", ["::ffff:192.0.2.1", "::ffff:192.0.2.2"], 200),
    ],
)
def test_what_counts_as_one_address(settings, set_limits, proxies, header, addresses, second):
    settings.PROXIES = proxies
    set_limits(sign_in_failures=2)
    assert [guess(1, **{header: address})[0] for address in addresses] == [200, second]


def test_an_odd_name_is_only_a_wrong_one(client):
    for name in ["a\0b", "a" * 5_000, "\N{RIGHT-TO-LEFT OVERRIDE}", "ß" * 150]:
        assert sign_in(client, name).status_code == 200
