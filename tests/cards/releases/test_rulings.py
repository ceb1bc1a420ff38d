import pytest

from cards.draft.editing.batch import Batch, RulingEdit
from cards.draft.editing.service import apply
from cards.models import Ruling
from engine.core.errors import ConflictError
from tests.cards.releases.steps import SHIPPED, changes, publish

pytestmark = pytest.mark.django_db


def rule(text, *cards, **options):
    apply(Batch(rulings=[RulingEdit(cards=cards, text=text, **options)]), None, "")


def shown(client, release):
    found = client.get("/api/v1/cards/", {"q": "has:ruling", "release": release}).json()["results"]
    return {card["slug"]: [ruling["text"] for ruling in card["rulings"]] for card in found}


@pytest.mark.usefixtures("open_draft")
def test_a_release_keeps_the_rulings_that_it_was_published_with(client):
    rule("It swims.", "orca", "seal")
    publish("0.57")
    rule("It sinks.", "orca", id=Ruling.objects.get().uuid)
    assert shown(client, SHIPPED) == {}
    assert shown(client, "0.57") == {"orca": ["It swims."], "seal": ["It swims."]}
    assert shown(client, "draft") == {"orca": ["It sinks."]}
    page = client.get("/cards/orca/?release=0.57").text
    assert "It swims." in page
    assert "It sinks." not in page


@pytest.mark.usefixtures("open_draft")
def test_a_comparison_lists_rulings(api, client):
    rule("It swims.", "orca")
    publish("0.57")
    rule("It *sinks* <b>.", "orca", id=Ruling.objects.get().uuid, kind="erratum")
    answer = changes(api)
    listed = [(one["change"], one["text"]) for one in answer["rulings"]]
    assert listed == [("removed", "It swims."), ("added", "It *sinks* <b>.")]
    assert r"- **Orca**, new erratum: It \*sinks\* \<b\>." in answer["markdown"]
    assert "It *sinks* &lt;b&gt;." in client.get("/releases/draft/changes/").text


def test_the_draft_page_tells_of_an_unpublished_ruling(designer_client):
    assert "rulings have changed" not in designer_client.get("/design/").text
    rule("It swims.", "orca")
    assert "rulings have changed" in designer_client.get("/design/").text


@pytest.mark.usefixtures("open_draft")
def test_a_ruling_made_after_the_preview_is_not_published_unseen(api):
    seen = changes(api)["fingerprint"]
    rule("It swims.", "orca")
    with pytest.raises(ConflictError, match="has changed"):
        publish("0.57", fingerprint=seen)
