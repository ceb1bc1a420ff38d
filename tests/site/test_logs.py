import logging
from io import StringIO

import pytest
from django.test import Client

from animalia_site import logs
from animalia_site.accounts import account_views
from animalia_site.accounts.links import invite, reset_path

pytestmark = pytest.mark.django_db


@pytest.fixture
def log(caplog, monkeypatch):
    """What the site's own handler writes."""
    caplog.set_level(logging.INFO, "animalia_site")
    [handler] = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    monkeypatch.setattr(handler, "stream", StringIO())
    return handler.stream.getvalue


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("/api/v1/cards/orca/?q=mine", "GET /api/v1/cards/<slug>/ 200"),
        ("/decks/unlisted-abcdef/", "GET /decks/<slug>/ 404"),
        (f"/online/{'0' * 20}.jpg", "GET /online/<digest>.jpg 404"),
        ("/static/site.css", "GET /static/... 200"),
        ("/a%0Aforged/", "GET /... 404"),
    ],
)
def test_a_request_is_one_line_that_names_its_route(client, log, path, line):
    client.get(path).getvalue()
    [written] = log().splitlines()
    assert f"animalia_site.requests: 127.0.0.1 {line} " in written and written.endswith(" ms")


def test_no_link_or_token_is_logged_even_by_a_crash(owner, log, monkeypatch):
    reset, invitation, token = reset_path(owner), invite("player"), owner.issue_token()
    client = Client(raise_request_exception=False, headers={"Authorization": f"Token {token}"})
    for path in (reset, reset[:-1], f"{reset}x", invitation, f"/accounts/login/?next={reset}"):
        client.get(path)
    monkeypatch.setattr(account_views.links, "user_of_link", lambda *_: 1 / 0)
    assert client.get(reset).status_code == 500
    assert "GET /accounts/reset/<pk>/<key>/ failed" in log() and "ZeroDivisionError" in log()
    for secret in (reset.split("/")[-2], invitation.split("/")[-2], token):
        assert secret not in log()


def test_no_text_can_begin_a_line_or_move_the_cursor(log):
    text = "one\ntwo\rthree\x1b[2J\N{LINE SEPARATOR}é"
    logs.logger.error("Bad %s", text, exc_info=ValueError(text))
    first, *rest = log().splitlines()
    assert first.endswith("Bad one") and all(line.startswith("    ") for line in rest)
    assert rest[0] == rest[-1] == r"    two\rthree\x1b[2J\u2028é"
