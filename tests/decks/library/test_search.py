import pytest

from tests.cards.releases.steps import NEWT, change, publish
from tests.decks.library.history.steps import make


@pytest.fixture
def decks(owner, django_user_model):
    emile = django_user_model.objects.create_user("Émile")
    make(owner, "4 Seal\n1 Sardine", "Über Colony", "public", tags=["Budget", "very cold"])
    make(emile, "1 Orca\n1 Pacific Sardine\n# seal\nMaybeboard\n1 Seal", "100% Pod", "public")
    make(owner, "4 Seal", "Unlisted colony", "unlisted", tags=["budget"])
    make(owner, "4 Seal", "Private colony", tags=["budget"])


def found(api, **params):
    results = api.get("/api/v1/decks/", params).json()["results"]
    return {deck["name"] for deck in results if not deck["starter"]}


COLONY, POD = {"Über Colony"}, {"100% Pod"}
SEARCHES = [
    ({"name": "COLONY uber"}, COLONY),
    ({"name": "%"}, POD),
    ({"name": "_"}, set()),
    ({"tag": "#budget"}, COLONY),
    ({"tag": "budget, Very Cold"}, COLONY),
    ({"tag": "bud"}, set()),
    ({"card": "seal"}, COLONY),
    ({"card": "Sardine"}, COLONY),
    ({"card": ["orca", "Pacific Sardine"]}, POD),
    ({"card": "Orca, Seal"}, set()),
    ({"author": "émile"}, POD),
    ({"author": "owner", "card": "orca"}, set()),
    ({"q": "pacific sardine"}, POD),
    ({"q": "very cold"}, COLONY),
    ({"q": "owner seal budget colo"}, COLONY),
    ({"q": "a\x00b'\""}, set()),
    ({"q": " "}, COLONY | POD),
]


def test_the_page_and_the_api_find_the_same_listed_decks(decks, api, client):
    for params, names in SEARCHES:
        assert found(api, **params) == names, params
        assert {deck.name for deck in client.get("/decks/", params).context["public"]} == names


def test_you_find_your_own_hidden_decks(decks, owner_api):
    assert found(owner_api, tag="budget") == COLONY | {"Unlisted colony", "Private colony"}


def test_starters_are_found_too(api):
    def slugs(**params):
        return [deck["slug"] for deck in api.get("/api/v1/decks/", params).json()["results"]]

    starters = api.get("/api/v1/decks/").json()["results"]
    assert slugs(card="Orca") == [s["slug"] for s in starters if "orca" in s["zones"]["main"]] != []
    assert slugs(name="wood FROG") == ["dragonfly-wood-frog"]
    assert slugs(author="nobody") == []


def test_a_misspelt_card_is_refused_with_near_names(api, client):
    answer = api.get("/api/v1/decks/", {"card": "Orka"})
    assert (answer.status_code, answer.json()["suggestions"][0]) == (400, "Orca")
    shown = client.get("/decks/", {"card": "Orka"})
    assert (shown.status_code, "Did you mean Orca" in shown.text) == (400, True)


@pytest.mark.parametrize("words", ["x" * 1001, "x " * 21])
def test_a_long_search_is_refused(api, words):
    assert api.get("/api/v1/decks/", {"q": words}).json()["code"] == "query_too_long"


def test_a_card_is_found_under_a_new_name_and_from_before_it_existed(owner, api, client):
    make(owner, "4 Seal\n2 newt", visibility="public")
    change("seal", name="Harbour Seal")
    change(**NEWT)
    publish("0.57")
    assert found(api, card="Harbour Seal, Newt") == {"Colony"}
    assert "Colony" in client.get("/cards/newt/").text
