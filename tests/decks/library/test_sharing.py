"""What others learn of a deck's past, and of where a fork came from."""

import pytest

from decks.library.saving import delete_deck
from decks.viewers import Viewer
from tests.decks.helpers import FIVE_SEALS, LEGAL
from tests.decks.library.history.steps import edit, make, page, route


@pytest.fixture
def shared(owner):
    """Revision 1 was private."""
    deck = make(owner, "4 Orca", "鯨", note="Hush", tags=["hush"], description="Hush")
    return edit(deck, LEGAL, name="Colony", visibility="public", tags=[], description="")


def numbers(api, deck):
    return [row["revision"] for row in api.get(route(deck, "revisions/")).json()["results"]]


def fork(api, slug, query="", **fields):
    return api.post(f"/api/v1/decks/{slug}/forks/{query}", fields, format="json").json()


@pytest.mark.parametrize(
    ("audiences", "seen"),
    [
        ("public public", [2, 1]),
        ("private private public", [3]),
        ("private unlisted unlisted", [3, 2]),
        ("unlisted public", [2]),
        ("public unlisted", [2, 1]),
        ("public private public public", [4, 3]),
    ],
)
def test_others_see_history_since_the_deck_was_last_opened_wider(
    owner, owner_api, api, audiences, seen
):
    first, *later = audiences.split()
    deck = make(owner, visibility=first)
    for copies, visibility in enumerate(later, 1):
        edit(deck, f"{copies} Kelp", visibility=visibility)
    assert numbers(api, deck) == seen
    assert len(numbers(owner_api, deck)) == 1 + len(later)


def test_a_private_revision_opens_nowhere(shared, client, stranger_api, owner_api):
    old = f"{shared.slug}@1"
    routes = [route(shared, f"{rest}?revision=1") for rest in ("", "changes/", "proxies.pdf")]
    routes += [route(shared, "revisions/1/"), f"/api/v1/decks/compare/?from={old}&to=whales"]
    for address in routes:
        assert stranger_api.get(address).status_code == 404, address
        assert owner_api.get(address).status_code == 200, address
    pages = [page(shared, "?revision=1"), f"/decks/compare/?to={old}", f"/food-web/?deck={old}"]
    assert {client.get(address).status_code for address in pages} == {404}
    assert fork(stranger_api, shared.slug, "?revision=1")["code"] == "unknown_deck"
    job = {"kind": "goldfish", "decks": [old], "games": 1}
    assert stranger_api.post("/api/v1/simulations/", job, format="json").status_code == 404


def test_the_first_shared_revision_tells_nothing_of_the_one_before(shared, client, owner_client):
    history = page(shared, "history/")
    for address in (history, route(shared, "revisions/"), f"/decks/compare/?to={shared.slug}"):
        text = client.get(address).text.lower()
        assert "colony" in text
        assert not [word for word in ("orca", "hush", "鯨") if word in text], address
    assert all(word in owner_client.get(history).text for word in ("Orca", "Hush", "鯨"))


@pytest.mark.parametrize("params", [{"card": "Orca"}, {"tag": "hush"}, {"name": "鯨"}])
def test_search_knows_only_the_latest_revision(shared, api, params):
    assert shared.slug not in api.get("/api/v1/decks/", params).text


def test_only_the_owner_changes_a_history(shared, stranger, stranger_api, client):
    assert stranger_api.patch(route(shared, "revisions/2/"), {"note": "x"}).status_code == 403
    for rest in ("revisions/2/restore/", "changes/seen/"):
        assert stranger_api.post(route(shared, rest)).status_code == 403
    client.force_login(stranger)
    for rest in ("history/2/note/", "history/2/restore/", "changes/seen/", "details/"):
        assert client.post(page(shared, rest), {"based_on": 2, "note": "x"}).status_code == 403


def test_a_fork_takes_the_list_and_details_but_no_history(owner, stranger_api):
    details = {"tags": ["cold"], "description": "Seals", "pinned_release": "0.56"}
    deck = edit(make(owner, visibility="public", note="Mine", **details), FIVE_SEALS)
    copy = fork(stranger_api, deck.slug, "?revision=1")
    assert copy.items() >= (details | {"revision": 1, "visibility": "private"}).items()
    assert (copy["author"], copy["zones"]["main"]["seal"]) == ("stranger", 4)
    assert copy["origin"] == {"slug": deck.slug, "name": "Colony", "author": "owner", "revision": 1}
    assert "Mine" not in stranger_api.get(f"/api/v1/decks/{copy['slug']}/revisions/").text


@pytest.mark.parametrize(
    ("visibility", "told"),
    [
        ("public", {"owner", "forker", "anyone"}),
        ("unlisted", {"owner", "forker"}),
        ("private", {"owner"}),
        ("deleted", set()),
    ],
)
def test_a_fork_shows_its_origin_only_to_those_who_may_see_it(
    owner, stranger, owner_api, stranger_api, api, client, visibility, told
):
    deck = make(owner, visibility="public")
    slug = fork(stranger_api, deck.slug, name="Mine", visibility="public")["slug"]
    if visibility == "deleted":
        delete_deck(deck.slug, Viewer(owner.pk))
    else:
        edit(deck, visibility=visibility)
    callers = {"owner": owner_api, "forker": stranger_api, "anyone": api}
    address = f"/api/v1/decks/{slug}/"
    assert {who for who, caller in callers.items() if deck.slug in caller.get(address).text} == told
    for address in (f"/decks/{slug}/", f"/decks/{slug}/history/", "/api/v1/decks/?name=mine"):
        assert (deck.slug in client.get(address).text) == ("anyone" in told)


@pytest.mark.parametrize("is_starter", [True, False])
def test_a_deck_lists_its_public_forks_and_your_own(shared, stranger_api, api, client, is_starter):
    slug = "whales" if is_starter else shared.slug
    for visibility in ("private", "unlisted", "public"):
        copy = fork(stranger_api, slug, name=f"Fork {visibility}", visibility=visibility)
    assert copy["origin"]["slug"] == slug
    forks = f"/api/v1/decks/{slug}/forks/"
    assert [deck["name"] for deck in api.get(forks).json()["results"]] == ["Fork public"]
    assert stranger_api.get(forks).json()["count"] == 3
    assert [deck.name for deck in client.get(f"/decks/{slug}/").context["forks"]] == ["Fork public"]
