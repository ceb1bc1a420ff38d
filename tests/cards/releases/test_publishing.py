import json

import pytest
from django.core.management import call_command

from cards.draft.editing.batch import Batch
from cards.draft.editing.reverts import revert
from cards.draft.editing.service import apply
from cards.models import Release
from cards.pools.lookup import list_releases, open_release
from cards.pools.store import Starter
from cards.releases import publishing
from cards.releases.install import install_shipped_data
from engine.core.errors import InputError
from tests.cards.helpers import OTTER, RELEASES
from tests.cards.releases.steps import NEWT, SHIPPED, change, changes, publish

pytestmark = pytest.mark.django_db

RELEASES_API, PAGE = "/api/v1/releases/", "/design/publish/"


def names():
    return [release.name for release in list_releases()]


def new_starter():
    apply(Batch(starters=[Starter("weeds", "Weeds", "", {"kelp": 70})]), None, "")


def test_a_release_has_the_drafts_cards_and_starters_and_its_author(designer_api, api):
    change("seal", damage=9)
    new_starter()
    answer = designer_api.post(RELEASES_API, {"name": "0.57", "notes": " Big\r\nseals. "})
    release = api.get(answer["Location"]).json()
    assert (answer.status_code, answer.json()) == (201, release)
    assert (release["author"], release["notes"]) == ("designer", "Big\nseals.")
    assert release["default"]
    assert api.get("/api/v1/cards/seal/").json()["damage"] == 9
    assert api.get("/api/v1/decks/weeds/").json()["release"] == "0.57"


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"name": "Draft"}, 400, "bad_release_name"),
        ({"name": "0.57 beta"}, 400, "bad_release_name"),
        ({"name": ".."}, 400, "bad_release_name"),
        ({"name": "é"}, 400, "bad_release_name"),
        ({"name": "1" * 65}, 400, "bad_release_name"),
        ({"name": 0.60}, 400, "invalid_request"),
        ({"name": "0.57", "defualt": False}, 400, "invalid_request"),
        ({"name": "0.56"}, 409, "release_exists"),
        ({"name": SHIPPED.upper()}, 409, "release_exists"),
        ({"name": "0.57", "notes": "x" * 10_001}, 400, "bad_notes"),
        ({"name": "0.57", "notes": "\x1b[2J"}, 400, "bad_notes"),
        ([], 400, "invalid_request"),
    ],
)
def test_a_refusal_publishes_nothing(designer_api, body, status, code):
    before = list_releases()
    answer = designer_api.post(RELEASES_API, body)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert list_releases() == before


def test_a_failure_halfway_leaves_no_release(monkeypatch):
    monkeypatch.setattr(publishing, "choose_default", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        publish("0.57")
    assert "0.57" not in names()


@pytest.mark.parametrize(
    "move",
    [
        lambda: change("seal", damage=9),
        lambda: apply(Batch(format={"victory_target": 30}), None, ""),
        new_starter,
    ],
)
def test_a_draft_that_moved_since_its_preview_is_refused(designer_api, move):
    def post(fingerprint):
        return designer_api.post(RELEASES_API, {"name": "0.57", "fingerprint": fingerprint})

    seen = changes(designer_api)["fingerprint"]
    move()
    assert post(seen).json()["code"] == "draft_moved"
    assert post(changes(designer_api)["fingerprint"]).status_code == 201


def test_the_page_shows_a_moved_draft_anew_and_keeps_what_was_typed(designer_client):
    form = {"name": "0.57", "notes": "My notes"}
    seen = designer_client.get(PAGE).context["fingerprint"]
    change("seal", damage=9)
    refused = designer_client.post(PAGE, form | {"fingerprint": seen})
    assert refused.status_code == 409
    assert all(text in refused.text for text in ("My notes", ">Seal<", "has changed since"))
    assert designer_client.post(PAGE, form).status_code == 400
    done = designer_client.post(PAGE, form | {"fingerprint": refused.context["fingerprint"]})
    assert done.url == "/releases/0.57/"
    assert open_release().name == SHIPPED


def test_only_a_designer_publishes_or_chooses_the_default(api, owner_api, client, owner):
    before = list_releases()
    for caller, status in ((api, 401), (owner_api, 403)):
        assert caller.post(RELEASES_API, {"name": "0.57"}).status_code == status
        assert caller.patch(f"{RELEASES_API}0.56/", {"default": True}).status_code == status
    pages = (PAGE, "/releases/0.56/default/")
    assert {client.post(page).status_code for page in pages} == {403}
    client.force_login(owner)
    assert {client.post(page).status_code for page in pages} == {403}
    assert list_releases() == before


def test_any_published_release_can_be_the_default(designer_api, designer_client):
    def patch(name, **body):
        return designer_api.patch(f"{RELEASES_API}{name}/", {"default": True} | body).json()

    assert patch("0.56")["default"]
    assert patch("draft")["code"] == "draft_as_default"
    assert patch("0.99")["code"] == "unknown_release"
    assert patch(SHIPPED, default=False)["code"] == "invalid_request"
    assert patch(SHIPPED, notes="Rewritten")["code"] == "invalid_request"
    assert open_release().name == "0.56"
    designer_client.post(f"/releases/{SHIPPED}/default/")
    assert open_release().name == SHIPPED


def test_the_command_takes_notes_and_an_author_and_can_keep_the_default(designer, capsys):
    with pytest.raises(InputError, match="No designer is named"):
        call_command("publish", "0.57", "--author=nobody")
    call_command("publish", "0.57", "--no-default", "--notes=Hi", "--author=designer", "--json")
    release = json.loads(capsys.readouterr().out)
    assert (release["default"], release["notes"], release["author"]) == (False, "Hi", "designer")
    change("seal", retired=True)
    call_command("publish", "0.58")
    out, err = capsys.readouterr()
    assert f"Since {SHIPPED}: 1 card retired." in out
    assert "holds Seal, which is retired" in err
    assert open_release().name == "0.58"


def test_a_release_answers_the_same_after_edits_and_later_releases(api):
    paths = ["cards/?q=seal&release=1", "releases/1/cards/", "decks/?release=1"]
    paths += ["releases/1/changes/"]
    edit = change("seal", damage=9)
    publish("1")
    before = [api.get(f"/api/v1/{path}") for path in paths]
    revert("animalia", edit.change.uuid, None)
    change("seal", name="Pinniped", retired=True)
    change(**NEWT)
    apply(
        Batch(format={"main_size": 60}, starters=[Starter("whales", "W", "", {"kelp": 1})]),
        None,
        "",
    )
    publish("2")
    assert {answer.status_code for answer in before} == {200}
    assert [api.get(f"/api/v1/{path}").content for path in paths] == [a.content for a in before]


@pytest.mark.usefixtures("open_draft")
def test_an_upgrade_spares_a_release_and_the_chosen_default(empty_catalog, ship, api):
    ship()
    install_shipped_data()
    publish("2.0-B", notes="Mine")
    before = Release.objects.values().get(name="2.0-B")
    manifest = {"format": {}, "default": "3", "releases": [*RELEASES, {"name": "2.0-b"}]}
    manifest["releases"].append({"name": "3", "layers": ["proposals"]})
    upgrade = {"cards/a.yaml": {"otter": OTTER | {"damage": 8, "partial": ["yield"]}}}
    ship(upgrade | {"releases.yaml": manifest, "starters/river.txt": "70 Kelp"})
    install_shipped_data()
    assert Release.objects.values().get(name__iexact="2.0-b") == before
    assert api.get("/api/v1/cards/otter/").json()["damage"] == 2
    assert api.get("/api/v1/cards/otter/?release=draft").json()["damage"] == 8
    assert changes(api)["from"] == "2.0-B"


def test_the_first_release_after_an_import_is_the_baseline(designer_client):
    def is_guided():
        return "as the baseline" in designer_client.get(PAGE).text

    change("seal", damage=9)
    revert("animalia", change("seal", "import", damage=8).change.uuid, None)
    assert not is_guided()
    assert not publish("1").is_baseline
    change("seal", "import", damage=7)
    assert not publish("2", baseline=False).is_baseline
    assert is_guided()
    assert publish("3").is_baseline
    change("seal", "import", damage=6)
    assert not is_guided()
    assert not publish("4").is_baseline


def test_an_ability_that_names_no_card_is_warned_of(designer_client):
    change("orca", name="Blackfish")
    assert publishing.release_warnings(open_release(name="draft")) == []
    change("seal", abilities=[{"kind": "static", "affects": {"name": "Ocra"}, "damage": 1}])
    warning = "An ability of Seal looks for “Ocra”, and will never find it. No card has that name."
    assert publishing.release_warnings(open_release(name="draft")) == [warning]
    assert f"{warning}</p>" in designer_client.get(PAGE).text
