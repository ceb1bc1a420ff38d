import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from decks.decklist import Decklist
from decks.validation.random_decks import random_entries
from decks.validation.validator import check_deck
from engine.core.errors import InputError
from tests.decks.builder.posting import send
from tests.decks.games.boss.boss_decks import LEGAL, animal, boss, read, release_of

RANDOM = "/api/v1/decks/random/?game=boss"
NEW = "/decks/new/?game=boss"
cards = st.tuples(
    st.sampled_from([animal, animal, animal, boss]),
    st.sampled_from(["Reef", "REEF", "Dune", None]),
    st.sampled_from([False, False, False, True]),
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(cards, min_size=4, max_size=24),
    st.integers(5, 15),
    st.integers(1, 6),
    st.sampled_from(["", "reef"]),
    st.integers(0, 2**53),
)
def test_it_is_legal_whenever_the_pool_allows_one(drawn, size, limit, wished, seed):
    stacks = [make(f"c{n}", home, retired=gone) for n, (make, home, gone) in enumerate(drawn)]
    release = release_of(*stacks, deck_size=size, copy_limit=limit)
    live = [(make, home.lower()) for make, home, gone in drawn if home and not gone]
    homes = [wished] if wished else ["reef", "dune"]
    if not any((boss, h) in live and live.count((animal, h)) * limit >= size for h in homes):
        with pytest.raises(InputError, match=r"No legal deck|no Habitat"):
            random_entries(release.pool, seed, {"habitat": wished})
        return
    entries = random_entries(release.pool, seed, {"habitat": wished})
    assert check_deck(Decklist(entries), release).problems == []
    assert {release.pool.cards[e.card].definition.habitat.lower() for e in entries} <= set(homes)


def test_a_seed_gives_its_deck_again_and_other_seeds_reach_every_boss(api):
    first = api.get(RANDOM).json()
    assert api.get(f"{RANDOM}&seed={first['seed']}").json() == first
    assert read(first["list"]).verdict.zones == first["zones"]
    dealt = [api.get(f"{RANDOM}&seed={seed}").json() for seed in range(12)]
    assert all(deck["legal"] for deck in dealt)
    assert len({deck["list"] for deck in dealt}) == 12
    assert len({slug for deck in dealt for slug in deck["zones"]["boss"]}) == 3


@pytest.mark.parametrize("wish", ["habitat=forest", "boss=Elder Stag", "boss=elder-stag"])
def test_a_wish_is_kept(api, wish):
    for seed in range(4):
        assert api.get(f"{RANDOM}&{wish}&seed={seed}").json()["zones"]["boss"] == {"elder-stag": 1}


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("habitat=Moon", "unknown_habitat"),
        ("boss=Nobody", "unknown_card"),
        ("boss=Barracuda", "no_legal_deck"),
        ("boss=Elder Stag&habitat=Ocean", "no_legal_deck"),
        ("seed=-1", "invalid_request"),
        ("game=animalia", "not_for_this_game"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(api, query, code):
    answer = api.get(f"{RANDOM}&{query}")
    assert (answer.status_code, answer.json()["code"]) == (400, code)


def test_the_refusal_gives_each_habitats_reason():
    pool = release_of(boss("king"), animal("eel"), animal("fox", "Dune")).pool
    with pytest.raises(
        InputError, match=r"Dune has no Boss\. Reef has animals for only 3 of the 15"
    ):
        random_entries(pool, 1, {})


def test_the_builder_keeps_the_boss_the_comments_and_the_maybe_pile(client):
    text = f"# Mine\n{LEGAL}1 Nobody\n? what\nMaybe\n1 Elder Stag"
    deck = read(send(client, NEW, text, change="random:5:keep=boss")["text"])
    assert deck.verdict.legal and deck.verdict.zones["boss"] == {"ancient-whale": 1}
    assert deck.text.startswith("# Mine\n") and deck.text.endswith("Maybeboard\n1 Elder Stag\n")


def test_keeping_no_boss_changes_nothing(client):
    answer = send(client, NEW, "3 Barracuda", change="random:5:keep=boss")
    assert (answer["text"], answer["error"]) == ("3 Barracuda", "Choose one Boss to keep first.")
