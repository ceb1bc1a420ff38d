from datetime import timedelta
from types import SimpleNamespace
from typing import get_args

import pytest
from django.test import Client, RequestFactory
from django.utils import timezone
from rest_framework.test import APIClient

from animalia_site.clients import address_of
from animalia_site.limits import Limits
from animalia_site.rates.models import Tally
from cards.web.rates import Allowance

pytestmark = pytest.mark.django_db


def validate(client, **headers):
    return client.post("/api/v1/decks/validate/", "4 Seal", content_type="text/plain", **headers)


def test_every_allowance_has_a_limit_and_every_hourly_limit_an_allowance():
    hourly = (name for name in vars(Limits()) if name.endswith("_an_hour"))
    named = {name.removeprefix("anonymous_").removesuffix("_an_hour") for name in hourly}
    assert named == {*get_args(Allowance), "requests"}


def test_a_route_that_names_no_allowance_is_limited_too(client, owner_api, set_limits, monkeypatch):
    monkeypatch.setattr("animalia_site.rates.admission.time", SimpleNamespace(time=lambda: 600))
    set_limits(requests_an_hour=2)
    answers = [
        client.get(path) for path in ("/", "/api/v1/cards/orca/", "/cards/", "/api/v1/cards/")
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 429]
    assert answers[-1]["Retry-After"] == "3000"
    assert owner_api.get("/api/v1/cards/orca/").status_code == 200
    assert not Tally.objects.exists()


@pytest.mark.parametrize(
    ("limit", "api_route", "page"),
    [
        ("downloads_an_hour", "/api/v1/decks/none/proxies.pdf", "/decks/none/proxies.pdf"),
        ("previews_an_hour", "/api/v1/proxies/preview.png", "/print/preview.png"),
        ("impact_listings_an_hour", "/api/v1/impact/?from=none", "/lab/impact/?from=none"),
    ],
)
def test_pages_and_api_share_an_allowance(client, set_limits, limit, api_route, page):
    set_limits(**{limit: 2})
    assert 429 not in (client.get(api_route).status_code, client.head(page).status_code)
    for refused in (client.get(api_route), client.get(page)):
        assert refused.status_code == 429 and "at most 2 " in refused.text
        assert 3_500 < int(refused["Retry-After"]) <= 3_600
    assert client.get(api_route).json()["code"] == "throttled"
    assert client.get("/api/v1/cards/orca/").status_code == 200


def test_each_token_user_and_address_has_its_own_count(api, owner, stranger, set_limits):
    set_limits(previews_an_hour=1)
    for token in (owner.issue_token(), owner.issue_token()):
        bot = APIClient(headers={"Authorization": f"Token {token}"})
        addresses = ("192.0.2.1", "192.0.2.2")
        assert [validate(bot, REMOTE_ADDR=each).status_code for each in addresses] == [200, 429]
    for user in (owner, stranger):
        browser = Client()
        browser.force_login(user)
        assert [browser.get("/decks/whales/export/").status_code for _ in "12"] == [200, 429]
    for address in ("192.0.2.1", "192.0.2.2"):
        assert [validate(api, REMOTE_ADDR=address).status_code for _ in "12"] == [200, 429]


def test_a_made_up_header_buys_no_new_allowance(api, set_limits):
    set_limits(previews_an_hour=1)
    assert validate(api).status_code == 200
    assert validate(api, HTTP_X_FORWARDED_FOR="192.0.2.1").status_code == 429
    assert validate(api, HTTP_AUTHORIZATION="Basic bWFkZTp1cA==").status_code == 429
    assert validate(api, HTTP_AUTHORIZATION="Token made-up").status_code == 401


def test_the_count_starts_again_when_its_hour_ends(api, set_limits):
    set_limits(previews_an_hour=2)
    assert [validate(api).status_code for _ in "123"] == [200, 200, 429]
    Tally.objects.update(ends=timezone.now() + timedelta(seconds=90))
    assert 80 < int(validate(api)["Retry-After"]) <= 90
    Tally.objects.update(ends=timezone.now())
    assert [validate(api).status_code for _ in "123"] == [200, 200, 429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "seen"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1,10.0.0.1", "192.0.2.1"),
        (2, "192.0.2.66", "127.0.0.1"),
        (1, "192.0.2.66, nonsense", "127.0.0.1"),
        (1, "fe80::1%any text", "fe80::1"),
    ],
)
def test_only_what_our_proxies_wrote_is_believed(settings, proxies, forwarded, seen):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", HTTP_X_FORWARDED_FOR=forwarded)
    assert str(address_of(request)) == seen
