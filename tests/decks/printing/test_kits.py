from collections import Counter

import pytest

from cards.pools.lookup import open_release
from tests.cards.releases.steps import NEWT, change
from tests.decks.library.history.steps import make
from tests.decks.printing.plans import plan, printed

TABLE = {"Damage 1": 8, "Damage 5": 2, "Score 1": 4, "Score 5": 1, "Score 10": 3}
WOLVES = {f"Experimental Wolf ({way})": 2 for way in ("Fly", "Dive", "Burrow")}


def supplies(api, text, query=""):
    found = printed(plan(api, query, text), "token", "counter")
    return {name: number for name, number in found.items() if name not in TABLE}


def test_a_starter_has_its_cards_a_deckend_and_what_the_table_needs(api):
    release, answer = open_release(), plan(api, "deck=whales")
    listed = {release.card(s).name: n for s, n in release.starters["whales"].cards.items()}
    assert printed(answer, "main", "alien") == listed
    assert (sum(listed.values()), printed(answer, "deckend")) == (73, {"Alien Deckend": 1})
    assert printed(answer, "counter") == TABLE | {"Fat": 6, "+1/+1": 2}
    assert printed(answer, "token") == {
        "Plankton Biomass": 6,
        "Seahorse": 6,
        "Biomass Copy": 1,
        "Token Copy": 2,
        "Blank Trophy": 6,
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 Bush", {}),
        ("1 Bull Kelp", {"Plankton Biomass": 6}),
        ("1 Fungi", {"Corpse Trophy": 6}),
        ("1 Rabbit", {"Rabbit": 6}),
        ("2 CAWP", WOLVES | {"Blank Trophy": 2}),
        ("4 Alien Streets", {"Car": 1, "Blank Trophy": 2}),
        ("3 Breeding Program", {"Token Copy": 6, "Blank Trophy": 2}),
        ("2 Human with Camera", {"Biomass Copy": 2}),
        ("1 Advanced Taxidermy", {"Blank Trophy": 6}),
        ("1 Human Hunting Team", {"Blank Trophy": 2}),
        ("1 Zoo", {"turn": 3}),
        ("3 Invasive Species", {"invasive": 3}),
        ("1 Bush\n\nMaybeboard\n1 Kelp", {}),
        ("1 Kelp\n2 Plankton Biomass", {"Plankton Biomass": 2}),
    ],
)
def test_what_a_card_brings_to_the_table(api, text, expected):
    assert supplies(api, text) == expected


@pytest.mark.usefixtures("open_draft")
def test_tokens_bring_their_own_tokens_and_counters(api):
    effects = [
        {"do": "create", "tokens": ["rat-token", "plankton-biomass"]},
        {"do": "add_counters", "target": "self", "counter": "age"},
    ]
    change("seahorse", abilities=[{"kind": "activated", "effects": effects}])
    expected = {"Seahorse": 6, "Rat": 6, "Plankton Biomass": 6, "age": 6}
    assert supplies(api, "1 Male Seahorse", "release=draft") == expected


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("Make two Plankton tokens. Gain a fat counter.", {"Plankton Biomass": 6, "Fat": 6}),
        ("Create a Rabbit token with a +1/+1 counter.", {"Rabbit": 6, "+1/+1": 6}),
        ("Seahorses arrive.", {"Seahorse": 6}),
        ("Eat a Rabbit or [Plankton]. Draw a card.", {}),
    ],
)
@pytest.mark.usefixtures("open_draft")
def test_a_designers_wording_names_what_it_makes(api, wording, expected):
    change(**NEWT, free_text=wording)
    assert supplies(api, "1 Newt", "release=draft") == expected


def test_counts_can_be_changed_by_any_name(api):
    query = "count=plankton=9&count.counter:Fat=0&count=Rabbit=2&count=Deckend=0"
    assert supplies(api, "1 Kelp\n1 Seal", query) == {"Plankton Biomass": 9, "Rabbit": 2}
    assert printed(plan(api, query, "1 Kelp"), "deckend") == {}


def test_what_can_be_left_out(api):
    answer = plan(api, "no_basics=1&no_tokens=1&no_counters=1", "9 Kelp\n2 Bull Kelp")
    assert printed(answer) == {"Bull Kelp": 2, "Alien Deckend": 1}
    assert supplies(api, "9 Kelp", "no_basics=1") == {"Plankton Biomass": 6}


def test_a_listed_deckend_is_not_doubled(api):
    assert printed(plan(api, "", "1 Kelp\n1 Alien Deckend"), "deckend") == {"Alien Deckend": 1}


def test_a_search_prints_what_it_finds_and_nothing_else(api):
    found = api.get("/api/v1/cards/?q=krill").json()["results"]
    assert printed(plan(api, "q=krill&copies=4")) == {card["name"]: 4 for card in found}
    assert api.get("/api/v1/proxies/?q=zzzz").json()["code"] == "nothing_to_print"


@pytest.mark.usefixtures("open_draft")
def test_a_release_prints_every_card_but_the_retired(api):
    change("orca", retired=True)
    items = plan(api, "all=true&release=draft")["packs"][0]["items"]
    assert Counter(i["key"] for i in items) == Counter(set(open_release().pool.cards) - {"orca"})


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ("deck=whales", [""]),
        ("deck=whales&owner=Ann", ["Ann"]),
        ("deck=whales&deck=whales", ["A", "B"]),
        ("deck=whales&deck=bears&deck=whales&owner=&owner=A", ["B", "A", "C"]),
    ],
)
def test_several_decks_get_owners_marks(api, query, marks):
    assert [pack["owner"] for pack in plan(api, query)["packs"]] == marks


def test_one_decks_pin_holds_for_the_table(owner, owner_api):
    pinned = make(owner, pinned_release="0.56").slug
    assert plan(owner_api, f"deck=whales&deck={pinned}")["release"] == "0.56"
    other = make(owner, pinned_release="0.56-playtest.1").slug
    refusal = owner_api.get(f"/api/v1/proxies/?deck={other}&deck={pinned}").json()
    assert refusal["code"] == "mixed_releases"


def test_the_limit_counts_every_card_of_every_deck(api, set_limits):
    query = "deck=whales&deck=whales&no_tokens=1"
    set_limits(print_faces=148)
    assert plan(api, query)["cards"] == 148
    set_limits(print_faces=147)
    detail = api.get(f"/api/v1/proxies/?{query}").json()["detail"]
    assert detail == "That is 148 cards, and a print job can have at most 147."
