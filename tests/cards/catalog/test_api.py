from datetime import date

import pytest

from cards.models import Card, Ruling
from cards.pools.rulings import freeze_rulings
from cards.pools.shipped import shipped_pool
from engine.animalia import load_pool
from tests.cards.helpers import edit, publish


def get(api, path, **params):
    return api.get(f"/api/v1/{path}", params)


def test_a_card_has_its_values_and_their_sources(api):
    card = get(api, "cards/orca/", release="0.56").json()
    assert card["cost"] == "2[Kelp] [Aquatic+Bird] [Aquatic]"
    assert list(card["yield"].items()) == [("Large", 1), ("Aquatic", 1), ("Paragon", 1)]
    assert (card["damage"], card["sources"]["damage"]) == (None, "unknown")
    assert card["url"] == "http://testserver/cards/orca/?release=0.56"
    assert card["image_url"].endswith(".png")
    assert get(api, "cards/orca/").json()["sources"]["damage"] == "proposal"


@pytest.mark.usefixtures("open_draft")
def test_a_wording_that_looks_like_an_address_stays_as_typed(api):
    wording = 'See "url":"/ here.'
    edit("orca", {"free_text": wording})
    assert get(api, "cards/orca/", release="draft").json()["free_text"] == wording


def test_following_next_gives_every_card_once(api):
    page = get(api, "cards/", page_size=40, release="0.56").json()
    assert page["previous"] is None
    slugs = [card["slug"] for card in page["results"]]
    while page["next"]:
        page = api.get(page["next"]).json()
        slugs += [card["slug"] for card in page["results"]]
    assert slugs == list(shipped_pool("animalia", "0.56").cards)
    assert page["count"] == len(slugs)


def test_addresses_use_the_public_one(api, settings):
    settings.PUBLIC_URL = "https://cards.example"
    page = get(api, "cards/", q="krill", page_size=1).json()
    assert page["next"] == "https://cards.example/api/v1/cards/?page=2&page_size=1&q=krill"
    assert page["results"][0]["image_url"].startswith("https://cards.example/")


@pytest.mark.usefixtures("open_draft")
@pytest.mark.parametrize("size", [1, 80])
@pytest.mark.parametrize(("release", "queries"), [("0.56", 1), ("draft", 3)])
def test_queries_stay_flat(api, size, release, queries, django_assert_num_queries):
    get(api, "cards/orca/", release=release)
    with django_assert_num_queries(queries):
        get(api, "cards/", page_size=size, release=release)


@pytest.mark.parametrize(
    ("path", "params", "status", "code"),
    [
        ("cards/", {"q": "t:x"}, 400, "bad_query"),
        ("cards/", {"page_size": 201}, 400, "page_too_large"),
        ("cards/", {"page_size": 0}, 400, "invalid_request"),
        ("cards/", {"page": "²"}, 400, "invalid_request"),
        ("cards/", {"page": 99}, 404, "no_such_page"),
        ("cards/", {"release": "0.57"}, 404, "unknown_release"),
        ("cards/", {"release": "\0"}, 404, "unknown_release"),
        ("cards/", {"game": "chess"}, 404, "unknown_game"),
        ("cards/unicorn/", {}, 404, "unknown_card"),
        ("cards/named/", {}, 400, "invalid_request"),
        ("cards/named/", {"fuzzy": "x" * 1001}, 400, "query_too_long"),
        ("card-lookup/", {}, 400, "invalid_request"),
        ("card-lookup/", {"name": ["Orca"] * 201}, 400, "limit_exceeded"),
        ("releases/0.57/cards/", {}, 404, "unknown_release"),
    ],
)
def test_bad_input_is_a_problem_with_a_code(api, path, params, status, code):
    response = get(api, path, **params)
    assert (response.status_code, response.json()["code"]) == (status, code)


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("minke whale", "minke"),
        ("humpbak", "humpback"),
        ("seal", "seal"),
        ("taxidermy", "advanced-taxidermy"),
    ],
)
def test_a_fuzzy_name_finds_the_card(api, name, slug):
    assert get(api, "cards/named/", fuzzy=name).json()["slug"] == slug


def test_an_ambiguous_name_gets_suggestions_and_no_guess(api):
    response = get(api, "cards/named/", fuzzy="krill", release="0.56")
    assert response.status_code == 404
    assert {"Ice Krill", "Northern Krill"} <= set(response.json()["suggestions"])


@pytest.mark.usefixtures("open_draft")
def test_a_card_of_another_release_is_not_taken_for_a_misspelling(api):
    edit("orcas", {"name": "Orcas", "type": "animalia"})
    assert get(api, "cards/named/", fuzzy="Orcas").json()["code"] == "not_in_release"
    assert get(api, "cards/orcas/", release="draft").json()["sources"]["name"] == "edits"


@pytest.mark.usefixtures("open_draft")
def test_a_ruling_shows_on_each_card_that_it_names(api):
    assert get(api, "cards/orca/", release="draft").json()["rulings"] == []
    ruling = Ruling.objects.create(date=date(2026, 3, 1), text="Both swim.")
    ruling.cards.set(Card.objects.filter(slug__in=["orca", "seal"]))
    cards = get(api, "releases/draft/cards/").json()["cards"]
    expected = [{"date": "2026-03-01", "kind": "clarification", "text": "Both swim."}]
    ruled = {card["slug"]: card["rulings"] for card in cards if card["rulings"]}
    assert ruled == {"orca": expected, "seal": expected}


def test_releases_of_one_pool_keep_their_own_rulings(api):
    for name in ("a", "b"):
        ruling = Ruling.objects.create(date=date(2026, 3, 1), text=f"Before {name}.")
        ruling.cards.set(Card.objects.filter(slug="orca"))
        freeze_rulings(publish(name))
    for name, expected in [("a", ["Before a."]), ("b", ["Before a.", "Before b."])] * 2:
        rulings = get(api, "cards/orca/", release=name).json()["rulings"]
        assert [ruling["text"] for ruling in rulings] == expected


@pytest.mark.usefixtures("open_draft")
def test_releases_come_newest_first_and_name_the_default(api):
    releases = get(api, "releases/").json()
    assert [(release["name"], release["default"]) for release in releases] == [
        ("0.56-playtest.1", True),
        ("0.56", False),
        ("draft", False),
    ]
    assert "whales" in releases[0]["starters"]


def test_the_engine_can_load_a_pool_from_the_bulk_answer(api):
    bulk = get(api, "releases/0.56-playtest.1/cards/").json()
    shipped = shipped_pool("animalia", "0.56-playtest.1")
    assert load_pool(bulk).definitions == shipped.engine_pool.definitions
    assert (bulk["format"], bulk["pool_hash"]) == (shipped.format_values, shipped.hash)


def test_a_batch_keeps_its_order_and_guesses_nothing(api):
    names = ["seal", "Minke Whale", "humpbak", "CRECHE", "seal", ""]
    found = get(api, "card-lookup/", name=names).json()
    assert [card["slug"] for card in found["results"]] == ["seal", "minke", "creche", "seal"]
    assert found["not_found"] == ["humpbak", ""]


def test_a_bad_query_gives_its_place_and_a_mended_query(api):
    problem = get(api, "cards/", q="krill dgm>3").json()
    assert (problem["position"], problem["length"]) == (7, 3)
    assert problem["suggestions"] == ["krill dmg>3"]


@pytest.mark.usefixtures("open_draft")
def test_ready_made_cards_follow_the_host_the_release_and_the_draft(api, settings):
    settings.ALLOWED_HOSTS = ["*"]
    assert get(api, "cards/orca/", release="draft").json()["url"].endswith("?release=draft")
    assert get(api, "cards/orca/").json()["url"].endswith("?release=0.56-playtest.1")
    elsewhere = api.get("/api/v1/cards/orca/", headers={"Host": "cards.example"}).json()
    assert elsewhere["image_url"].startswith("http://cards.example/faces/")
    edit("orca", {"free_text": 'Say "%b" \\ 🐋'})
    assert 'Say "%b" \\ 🐋' in get(api, "cards/orca/", release="draft").json()["text"]


def test_a_rulebook_card_has_only_what_the_rulebook_states(api):
    card = get(api, "cards/ice-krill/", release="0.56").json()
    sources = card.pop("sources")
    assert {field: value for field, value in card.items() if value and "url" not in field} == {
        "slug": "ice-krill",
        "name": "Ice Krill",
        "game": "animalia",
        "type": "animalia",
        "cost": "2[Kelp]",
        "damage": 1,
        "defense": 1,
        "yield": {"Plankton": 2},
        "plays": "all",
    }
    known = ("name", "type", "cost", "damage", "defense", "yield")
    unknown = ("traits", "abilities", "corpse_value", "keywords", "family", "species")
    assert sources == dict.fromkeys(known, "rulebook") | dict.fromkeys(unknown, "unknown")
    assert [card[field] for field in unknown] == [None] * len(unknown)
