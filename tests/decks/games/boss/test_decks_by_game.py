import json
import re

import pytest

from engine.core.errors import InputError
from tests.decks.builder.posting import send
from tests.decks.games.boss.boss_decks import FIFTEEN, LEGAL, ZONES
from tests.decks.helpers import save
from tests.decks.library.test_commands import run  # noqa: F401

API = "/api/v1/decks/"


@pytest.fixture
def slug(owner_api):
    body = {"name": "Reef", "list": LEGAL, "visibility": "public"}
    return owner_api.post(f"{API}?game=boss", body, format="json").json()["slug"]


def test_the_api_validates(api):
    verdict = api.post(f"{API}validate/?game=boss", FIFTEEN, content_type="text/plain").json()
    assert [problem["code"] for problem in verdict["problems"]] == ["boss_count"]


def test_a_saved_deck_needs_no_game_in_its_address(owner_api, slug):
    path = f"{API}{slug}/"
    assert owner_api.get(f"{path}?release=demo.1").json()["zones"] == ZONES
    changed = owner_api.patch(path, {"list": FIFTEEN}, format="json").json()
    assert (changed["revision"], changed["zones"]["boss"]) == (2, {})
    moved = owner_api.get(f"{API}compare/?game=boss&from={slug}@1&to={slug}").json()
    assert [(row["slug"], row["zone"]) for row in moved["cards_out"]] == [("ancient-whale", "boss")]
    assert owner_api.post(f"{path}revisions/1/restore/").json()["legal"]
    fork = owner_api.post(f"{path}forks/").json()
    assert (fork["zones"], fork["origin"]["slug"]) == (ZONES, slug)
    assert owner_api.get(f"{path}forks/").json()["count"] == 1
    assert owner_api.delete(path).status_code == 204


@pytest.mark.parametrize("tab", ["", "?revision=1", "history/", "details/"])
def test_its_pages_keep_the_game_and_have_none_of_animalias_words(client, owner, slug, tab):
    client.force_login(owner)
    page = client.get(f"/decks/{slug}/{tab}").text
    content = page[page.index("<main") : page.index("</main>")]
    assert not re.findall(r"Alien|Zoo|Kelp|Seal|Food web|/numbers/|econstruction", content)
    links = re.findall(r'href="(/(?!static)[^"]*)"', content)
    assert links and [link for link in links if "game=boss" not in link] == []


def test_no_deck_shows_under_another_game(owner_api, owner, slug):
    colony = save(owner, visibility="public").slug

    def listed(query):
        return {deck["slug"] for deck in owner_api.get(API + query).json()["results"]}

    assert listed("?game=boss") == {slug, "savanna-demo", "ocean-demo", "forest-demo"}
    assert listed("") & {slug, colony, "ocean-demo"} == {colony}
    for path in (
        f"{slug}/?game=animalia",
        f"{colony}/?game=boss",
        f"compare/?from=whales&to={slug}",
    ):
        answer = owner_api.get(API + path)
        assert answer.status_code == 404 and "another game" in answer.json()["detail"]


def test_a_starter_of_another_game_names_its_game(api, run):  # noqa: F811
    for path, game in [("ocean-demo/", "boss"), ("whales/?game=boss", "animalia")]:
        answer = api.get(API + path)
        assert answer.status_code == 404 and f"?game={game}" in answer.json()["detail"]
    with pytest.raises(InputError, match="--game boss"):
        run("validate", "ocean-demo")


def test_a_private_deck_does_not_give_away_its_game(client, owner_api, slug):
    owner_api.patch(f"{API}{slug}/", {"visibility": "private"}, format="json")
    addresses = (f"/decks/{slug}/", f"{API}{slug}/", f"{API}{slug}/?game=animalia")
    hidden = [client.get(address) for address in addresses]
    owner_api.delete(f"{API}{slug}/")
    assert [answer.text for answer in hidden] == [client.get(a).text for a in addresses]


@pytest.mark.usefixtures("open_draft")
def test_the_builder_saves_in_the_draft_and_without_the_game(client):
    path = send(client, "/decks/new/?game=boss&release=draft", FIFTEEN)["path"]
    checks = send(client, path, f"{LEGAL}Elder Stag")["parts"]["builder-checks"]
    assert 'value="remove:elder-stag"' in checks and 'value="drop:elder-stag"' in checks


@pytest.mark.usefixtures("open_draft")
def test_a_designer_adds_a_starter(designer_client, api):
    address = "/design/starters/?game=boss"
    revision = designer_client.get(address).context["revision"]
    form = {"name": "Reef", "slug": "reef", "list": LEGAL, "revision": revision}
    assert designer_client.post(address, form).url == address
    assert api.get(f"{API}reef/?game=boss&release=draft").json()["zones"] == ZONES
    assert api.get(f"{API}reef/?release=draft").status_code == 404


def test_the_commands(run):  # noqa: F811
    assert run("validate", "-", "--game", "boss", stdin=FIFTEEN)[0] == 1
    slug = run("import_deck", "-", "--game", "boss", stdin=LEGAL)[1].strip()
    assert run("export_deck", slug)[1] == LEGAL
    assert json.loads(run("validate", slug, "--json")[1])["zones"] == ZONES
    with pytest.raises(InputError, match="--game boss"):
        run("validate", slug, "--game", "animalia")
    with pytest.raises(InputError, match="no construction rules"):
        run("validate", "anything", "--game", "oceans")


@pytest.mark.parametrize("path", ["/decks/ocean-demo/numbers/", f"{API}ocean-demo/numbers/"])
def test_the_numbers_are_animalias(client, path):
    assert "has no Numbers tab" in client.get(f"{path}?game=boss").text


def test_oceans_has_no_decks_and_says_so(client, owner_api):
    pages = ("", "new/", "new/cards/", "compare/", "export/", "whales/")
    answers = [client.get(f"/decks/{page}?game=oceans") for page in pages]
    answers += [owner_api.get(f"{API}{path}?game=oceans") for path in ("", "random/", "whales/")]
    answers += [
        owner_api.post(f"{API}?game=oceans", {"list": "1 Ambush"}, format="json"),
        owner_api.post(f"{API}validate/?game=oceans", "1 Ambush", content_type="text/plain"),
    ]
    for answer in answers:
        assert 400 <= answer.status_code < 500 and "has no construction rules" in answer.text
