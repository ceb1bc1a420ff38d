"""What holds for every route of the API."""

import pytest

SEALS = "66 Kelp\n4 Seal"


def test_the_schema_is_json_whatever_is_asked_for(api):
    answer = api.get("/api/v1/schema/?format=json", headers={"Accept": "application/yaml"})
    assert answer.json()["openapi"].startswith("3.")


def test_a_bearer_token_is_not_taken_for_a_guest(api, owner):
    answer = api.get("/api/v1/decks/", headers={"Authorization": f"Bearer {owner.issue_token()}"})
    assert answer.status_code == 401
    assert "Authorization: Token" in answer.json()["detail"]


def test_a_refusal_says_what_to_send(api, owner_api):
    assert "Authorization: Token" in api.post("/api/v1/decks/", {}).json()["detail"]
    as_a_form = owner_api.post("/api/v1/decks/", {"list": SEALS}, format="multipart")
    assert "application/json" in as_a_form.json()["detail"]


@pytest.mark.parametrize(
    ("path", "body", "slip"),
    [
        ("decks/", {"list": SEALS}, "visiblity"),
        ("simulations/", {"kind": "goldfish", "decks": ["whales"], "games": 1}, "release"),
        ("comparisons/", {"decks": ["whales", "bears"], "games": 1}, "change"),
        ("tables/", {"decks": ["whales"]}, "oponent"),
    ],
)
def test_an_unknown_field_is_refused(owner_api, path, body, slip):
    answer = owner_api.post(f"/api/v1/{path}", body | {slip: "x"})
    assert [error["field"] for error in answer.json()["errors"]] == [slip]


def test_a_deck_that_was_read_can_be_sent_back(owner_api):
    saved = owner_api.post("/api/v1/decks/", {"list": SEALS, "visibility": "public"})
    changed = owner_api.patch(saved["Location"], saved.json() | {"name": "Colony"}).json()
    assert (changed["name"], changed["visibility"]) == ("Colony", "public")


def test_a_new_release_is_at_its_location_in_any_game(designer_api):
    published = designer_api.post("/api/v1/releases/?game=boss", {"name": "demo.9"})
    assert designer_api.get(published["Location"]).json() == published.json()
