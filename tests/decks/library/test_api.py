from dataclasses import fields

import pytest

from decks.library.schema import Deck as DeckRecord
from decks.models import Deck
from tests.decks.helpers import FIVE_SEALS, LEGAL, SAMPLES, save

DECKS = "/api/v1/decks/"


def validate(api, body, query="", content_type="text/plain"):
    return api.generic("POST", f"{DECKS}validate/{query}", body, content_type=content_type)


def test_a_verdict_is_200_whether_legal_or_not(api):
    answers = [validate(api, text) for text in (LEGAL, FIVE_SEALS)]
    assert [(a.status_code, a.json()["legal"]) for a in answers] == [(200, True), (200, False)]


def test_validation_takes_the_release_and_the_bodys_encoding(api):
    windows = (SAMPLES / "notepad-1252.txt").read_bytes()
    verdict = validate(api, windows, "?release=0.56", "text/plain; charset=utf-8").json()
    assert (verdict["legal"], verdict["release"]) == (True, "0.56")
    mac = validate(api, "3 Crèche".encode("mac_roman"), "", "text/plain; charset=macintosh")
    assert mac.json()["zones"]["main"] == {"creche": 3}


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        ((b"",), 400, "empty_decklist"),
        ((bytes(range(256)),), 400, "binary_file"),
        ((b"x" * 300_000,), 400, "limit_exceeded"),
        ((LEGAL, "?release=9"), 404, "unknown_release"),
        (('{"a', "", "application/json"), 400, "bad_json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_validation_refuses_bad_input(api, arguments, status, code):
    answer = validate(api, *arguments)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_deck_is_saved_with_its_unknown_lines(owner_api):
    created = owner_api.post(DECKS, {"name": "Colony", "list": f"{LEGAL}\n2 Walrus\n1.5 Orca"})
    assert created.status_code == 201
    assert [problem["line"] for problem in created.json()["problems"][:2]] == [4, 5]
    deck = owner_api.get(created["Location"]).json()
    assert set(deck) == {field.name for field in fields(DeckRecord)}
    assert (deck["name"], deck["visibility"], deck["revision"]) == ("Colony", "private", 1)
    assert deck["url"] == f"http://testserver/decks/{deck['slug']}/"
    assert deck["list"] == "66 Kelp\n4 Seal\n2 Walrus\n\n3 Breeding Program\n\n? 1.5 Orca\n"


def test_saving_needs_a_token(api):
    assert api.post(DECKS, {"list": LEGAL}).status_code == 401


@pytest.mark.parametrize(
    "body",
    [
        {},
        [],
        {"list": None},
        {"list": ["4 Kelp"]},
        {"list": "1000 Kelp"},
        {"list": "4 Kelp\x00"},
        {"list": LEGAL, "visibility": "secret"},
        {"list": LEGAL, "name": "x" * 101},
    ],
)
def test_a_bad_deck_is_refused_and_not_saved(owner_api, body):
    assert owner_api.post(DECKS, body).status_code == 400
    assert not Deck.objects.exists()


def test_a_patch_changes_only_what_it_names(owner, owner_api):
    address = f"{DECKS}{save(owner, visibility='public').slug}/"
    deck = owner_api.patch(address, {"list": FIVE_SEALS}).json()
    assert (deck["name"], deck["visibility"], deck["revision"]) == ("Colony", "public", 2)
    deck = owner_api.patch(address, {"name": "Seals", "revision": 2}).json()
    assert (deck["name"], deck["zones"]["main"]["seal"]) == ("Seals", 5)


def test_a_stale_patch_is_a_conflict(owner, owner_api):
    address = f"{DECKS}{save(owner).slug}/"
    owner_api.patch(address, {"list": FIVE_SEALS})
    answer = owner_api.patch(address, {"list": "4 Kelp", "revision": 1})
    assert (answer.status_code, answer.json()["code"]) == (409, "stale_revision")
    assert owner_api.get(address).json()["zones"]["main"]["kelp"] == 65


@pytest.mark.parametrize(
    ("caller", "visibility", "statuses", "listed"),
    [
        ("owner_api", "private", [200, 200, 204], True),
        ("stranger_api", "private", [404, 404, 404], False),
        ("stranger_api", "unlisted", [200, 403, 403], False),
        ("stranger_api", "public", [200, 403, 403], True),
        ("api", "private", [404, 401, 401], False),
        ("api", "unlisted", [200, 401, 401], False),
        ("api", "public", [200, 401, 401], True),
    ],
)
def test_who_may_read_change_and_delete(request, owner, caller, visibility, statuses, listed):
    api, slug = request.getfixturevalue(caller), save(owner, visibility=visibility).slug
    assert (slug in [deck["slug"] for deck in api.get(DECKS).json()["results"]]) == listed
    address = f"{DECKS}{slug}/"
    answers = [api.get(address), api.patch(address, {"name": "New"}), api.delete(address)]
    assert [answer.status_code for answer in answers] == statuses
    assert Deck.objects.filter(name="Colony").exists() == (caller != "owner_api")


def test_a_starter_is_read_only(owner_api):
    whales = owner_api.get(f"{DECKS}whales/").json()
    assert (whales["starter"], whales["legal"]) == (True, True)
    assert "reconstruction" in whales["notes"]
    assert owner_api.patch(f"{DECKS}whales/", {"name": "Mine"}).status_code == 403
    assert owner_api.delete(f"{DECKS}whales/").status_code == 403


def test_the_list_pages_through_starters_and_then_saved_decks(owner, owner_api):
    saved = [save(owner).slug for _ in range(3)]
    slugs, address = [], f"{DECKS}?page_size=4"
    while address:
        page = owner_api.get(address).json()
        slugs += [deck["slug"] for deck in page["results"]]
        address = page["next"]
    assert (page["count"], slugs[0], slugs[6:]) == (9, "whales", saved[::-1])


@pytest.mark.parametrize("decks", [1, 12])
def test_the_lists_queries_stay_flat(owner, owner_api, django_assert_max_num_queries, decks):
    for _ in range(decks):
        save(owner, f"{LEGAL}\n2 Walrus")
    with django_assert_max_num_queries(8):
        assert owner_api.get(DECKS).json()["count"] == 6 + decks
