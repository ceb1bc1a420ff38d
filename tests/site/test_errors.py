"""Every way for a request to fail, through views made to fail."""

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.test import Client
from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.exceptions import Throttled, ValidationError

from animalia_site import urls
from animalia_site.urls import handler400, handler403, handler404, handler500  # noqa: F401
from engine.core.errors import ConflictError, InputError, NotFoundError

ERRORS = {
    "input": InputError("bad_cost", "No <b>Kelb</b>.", suggestions=["Kelp"], status="mine"),
    "missing": NotFoundError("unknown_card", "No such card."),
    "conflict": ConflictError("stale_revision", "It has changed."),
    "404": Http404("No Deck matches the given query."),
    "denied": PermissionDenied(),
    "bug": RuntimeError("a secret"),
    "throttled": Throttled(wait=7),
    "invalid": ValidationError(
        {"decks": [{}, {"list": ["Too long."]}], "non_field_errors": ["No."]}
    ),
}
COMMON = [
    ("input", 400, "bad_cost"),
    ("missing", 404, "unknown_card"),
    ("conflict", 409, "stale_revision"),
    ("404", 404, "not_found"),
    ("denied", 403, "permission_denied"),
    ("bug", 500, "server_error"),
    ("no/route", 404, "not_found"),
]


def fail(request, kind):
    raise ERRORS[kind]


urlpatterns = [
    path("fail/<kind>", fail),
    path("api/v1/fail/<kind>", api_view()(fail)),
    path("api/v1/read", api_view(["POST"])(lambda request: HttpResponse(request.data))),
    *urls.urlpatterns,
]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


def problem(response):
    assert response["Content-Type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.json()


@pytest.mark.parametrize(("kind", "status", "code"), COMMON)
def test_the_api_answers_with_a_problem(client, kind, status, code):
    response = client.get(f"/api/v1/fail/{kind}")
    assert (response.status_code, problem(response)["code"]) == (status, code)
    assert "a secret" not in response.text


@pytest.mark.parametrize(("kind", "status"), [case[:2] for case in COMMON])
def test_a_page_answers_with_an_error_page(client, kind, status):
    response = client.get(f"/fail/{kind}")
    assert response.status_code == status
    assert f"Error {status}" in response.text
    assert "a secret" not in response.text


def test_details_are_added_but_never_replace_a_member(client):
    assert problem(client.get("/api/v1/fail/input")) == {
        "type": "about:blank",
        "title": "Bad Request",
        "status": 400,
        "code": "bad_cost",
        "detail": "No <b>Kelb</b>.",
        "suggestions": ["Kelp"],
    }


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_message_stays_text(client, headers):
    text = client.get("/fail/input", headers=headers).text
    assert "No &lt;b&gt;Kelb&lt;/b&gt;." in text
    assert ("<html" in text) == (not headers)


def test_invalid_fields_are_named(client):
    assert problem(client.get("/api/v1/fail/invalid"))["errors"] == [
        {"field": "decks.1.list", "message": "Too long."},
        {"field": "", "message": "No."},
    ]


def test_a_rate_limit_says_when_to_retry(client):
    response = client.get("/api/v1/fail/throttled")
    assert (problem(response)["code"], response["Retry-After"]) == ("throttled", "7")


@pytest.mark.parametrize(
    ("body", "content_type", "code"),
    [
        ("{", "application/json", "parse_error"),
        ("[" * 100_000, "application/json", "parse_error"),
        (f'"{"x" * 3_000_000}"', "application/json", "request_too_large"),
        ("<a/>", "text/xml", "unsupported_media_type"),
    ],
    ids=["cut short", "nested", "huge", "xml"],
)
def test_an_unreadable_body_is_a_problem(client, body, content_type, code):
    assert problem(client.post("/api/v1/read", body, content_type))["code"] == code


def test_a_wrong_method_is_a_problem(client):
    response = client.get("/api/v1/read")
    assert problem(response)["code"] == "method_not_allowed"
    assert "POST" in response["Allow"]


def test_a_missing_slash_is_a_problem_since_a_redirect_would_drop_the_body(client):
    response = client.post("/api/v1/decks/validate", "4 Seal", "text/plain")
    assert "/api/v1/decks/validate/" in problem(response)["detail"]


def test_a_form_without_its_token_says_what_to_do(client):
    response = client.post("/fail/input")
    assert response.status_code == 403
    assert "Reload the page" in response.text


def test_an_unknown_host_names_the_setting(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "ANIMALIA_ALLOWED_HOSTS" in response.text
