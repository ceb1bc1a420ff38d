from datetime import date

import pytest

from cards.models import Card, Ruling

ELSEWHERE = {"Origin": "https://fans.example"}
ALLOWED = "Access-Control-Allow-Origin"
READS = ["cards/?q=krill", "cards/orca/", "card-lookup/?name=orca", "releases/0.56/cards/"]


@pytest.mark.parametrize("path", [*READS, "releases/", "decks/whales/"])
def test_an_unchanged_answer_is_304_and_any_site_may_read_it(api, path):
    first = api.get(f"/api/v1/{path}", headers=ELSEWHERE)
    again = api.get(f"/api/v1/{path}", headers=ELSEWHERE | {"If-None-Match": first["ETag"]})
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", first["ETag"])
    assert first[ALLOWED] == again[ALLOWED] == "*"
    assert "Access-Control-Allow-Credentials" not in first


@pytest.mark.usefixtures("open_draft")
def test_a_ruling_changes_the_tag_though_the_pool_stays(api):
    tag = api.get("/api/v1/cards/orca/?release=draft")["ETag"]
    Ruling.objects.create(date=date(2026, 3, 1), text="Hm.").cards.add(
        Card.objects.get(slug="orca")
    )
    assert (
        api.get("/api/v1/cards/orca/?release=draft", headers={"If-None-Match": tag}).status_code
        == 200
    )


def test_an_error_is_readable_and_never_304(api):
    response = api.get("/api/v1/cards/unicorn/", headers=ELSEWHERE | {"If-None-Match": "*"})
    assert (response.status_code, response[ALLOWED]) == (404, "*")


def test_writes_pages_and_reads_with_a_token_are_closed_to_other_sites(api, owner_api):
    own = owner_api.get("/api/v1/decks/", headers=ELSEWHERE)
    assert "private" in own["Cache-Control"]
    posted = api.post(
        "/api/v1/decks/validate/", "4 Seal", content_type="text/plain", headers=ELSEWHERE
    )
    for response in (own, posted, api.get("/cards/", headers=ELSEWHERE)):
        assert (response.status_code, ALLOWED in response) == (200, False)


def test_a_preflight_allows_only_reading_without_a_token(api):
    def preflight(method):
        asked = ELSEWHERE | {"Access-Control-Request-Method": method}
        return api.options("/api/v1/decks/whales/", headers=asked)

    assert preflight("GET")["Access-Control-Allow-Headers"] == "accept, if-none-match"
    assert ALLOWED not in preflight("DELETE")
