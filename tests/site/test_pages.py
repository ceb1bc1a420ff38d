from io import StringIO

import pytest
from django.core.management import call_command

pytestmark = pytest.mark.django_db


def test_home_offers_the_starters_and_owns_up_to_proposals(client):
    response = client.get("/")
    assert 'href="/decks/whales/"' in response.text
    assert "a model-made stand-in" in response.text
    assert len(response.context["faces"]) == 3


def test_home_keeps_the_chosen_release_on_its_links(client):
    text = client.get("/?release=0.56").text
    assert "holds no proposals" in text
    assert 'href="/cards/?release=0.56"' in text


def test_an_unknown_release_names_the_choices(client):
    response = client.get("/?release=9")
    assert response.status_code == 404
    assert "0.56-playtest.1" in response.text
    assert "?release=9" not in response.text


def test_the_schema_is_valid_and_leaves_no_view_out():
    output = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=output)
    assert "/api/v1/decks/validate/" in output.getvalue()


def test_every_operation_documents_its_problems(api):
    schema = api.get("/api/v1/schema/", headers={"Accept": "application/json"}).json()
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    assert operations
    assert all("4XX" in operation["responses"] for operation in operations)


def test_the_api_page_loads_nothing_from_another_host(client):
    text = client.get("/api/v1/docs/").text
    assert "swagger-ui-bundle.js" in text
    assert "//" not in text
