"""A changelog starts from the release that players have, or had."""

import pytest
from django.core.management import call_command

from cards.models import Release
from cards.pools.lookup import open_release
from cards.releases.publishing import Publication, choose_default
from cards.releases.publishing import publish as publish_in
from tests.cards.draft.forms import form_in
from tests.cards.releases.steps import SHIPPED, change, changes, natures, publish

pytestmark = pytest.mark.django_db

PAGE = "/design/publish/"
OCEANS = {"game": "oceans"}


@pytest.fixture(params=["kept aside", "rolled back"])
def unseen_change(request):
    """Release 1 has a change that players lack."""
    change("seal", damage=9)
    publish("1", default=request.param == "rolled back")
    choose_default(None, SHIPPED)


def test_the_draft_is_compared_with_the_default(unseen_change, designer_client, designer_api):
    page = designer_client.get(PAGE).text
    assert f"What will change since {SHIPPED}" in page and "Nothing changed" not in page
    assert f'{{"from": "{SHIPPED}"}}' in page
    answer = changes(designer_api)
    assert (answer["from"], list(natures(answer))) == (SHIPPED, [("seal", "damage")])
    assert f"since {SHIPPED}" in answer["markdown"]
    sides = designer_client.get("/lab/impact/").context["sides"]
    assert sides == [("from", SHIPPED), ("to", "draft")]


def test_a_release_keeps_the_changelog_of_its_day(unseen_change, api, client, capsys):
    call_command("publish", "2")
    assert f"Since {SHIPPED}: 1 card" in capsys.readouterr().out
    first = changes(api, "2")
    assert (first["from"], list(natures(first))) == (SHIPPED, [("seal", "damage")])
    choose_default(None, "1")
    assert changes(api, "2") == first
    assert f"Since {SHIPPED}" in client.get("/releases/2/").text


def test_a_release_with_no_record_of_the_default_follows_the_one_before(unseen_change, api):
    publish("2")
    Release.objects.filter(name="2").update(follows="")
    assert changes(api, "2")["from"] == "1"


def test_a_rollback_after_the_preview_holds_the_release_back(designer_client):
    change("seal", damage=9)
    publish("1")
    form = form_in(designer_client.get(PAGE)) | {"name": "2"}
    choose_default(None, SHIPPED)
    refused = designer_client.post(PAGE, form)
    assert refused.status_code == 409 and f"changed from 1 to {SHIPPED}" in refused.text
    designer_client.post(PAGE, form_in(refused))
    assert open_release().name == "2"


def test_choosing_a_default_tells_what_changes_for_players(unseen_change, designer_client):
    page = designer_client.post("/releases/1/default/", follow=True).text
    assert f"Release 1 is now the default. Compared with {SHIPPED}: 1 card" in page


def test_a_draft_that_is_the_default_is_compared_with_the_last_release(designer_client, api):
    page = designer_client.get(PAGE, OCEANS).text
    assert "What has changed since facts" in page and "visitors already see" in page
    publish_in("oceans", Publication("1"))
    assert changes(api, "1", **OCEANS)["from"] == "facts"


def test_the_draft_is_offered_as_the_default_where_it_can_be(designer_client):
    def is_offered(path, **query):
        return "Make draft the default" in designer_client.get(path, query).text

    assert not is_offered("/releases/") and not is_offered("/releases/", **OCEANS)
    publish_in("oceans", Publication("1"))
    assert is_offered("/releases/", **OCEANS) and is_offered("/releases/draft/", **OCEANS)
    page = designer_client.post("/releases/draft/default/?game=oceans", follow=True).text
    assert "The draft is now the default." in page
    assert open_release("oceans").name == "draft"
