import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.names import name_key
from cards.pools.layering import Base, CardStack, Patch
from cards.pools.shipped import shipped_pool
from tests.cards.helpers import pool_of, stack


@pytest.fixture
def pool():
    return shipped_pool("animalia", "0.56")


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("  leopard\u00a0 SEAL ", "leopard-seal"),
        ("Creche", "creche"),
        ("CRE\u0300CHE", "creche"),
        ("Grown’s Theory of Evolution", "growns-theory-of-evolution"),
        ("Grown´s Theory of Evolution", "growns-theory-of-evolution"),
        ("growns theory of evolution", "growns-theory-of-evolution"),
        ("Ｋｅｌｐ\u200b", "kelp"),
        ("Grizzly", "grizzly-bear"),
        ("Minke Whale", "minke"),
        ("Rabbit", "rabbit"),
        ("rabbit-token", "rabbit-token"),
    ],
)
def test_it_finds_a_name_however_it_is_written(pool, name, slug):
    assert pool.find(name).slug == slug


@pytest.mark.parametrize("name", ["", "?", "Krill", "Sael", "Kelp Kelp"])
def test_it_finds_whole_names_only(pool, name):
    assert pool.find(name) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Sael", "Seal"),
        ("Humpbak", "Humpback"),
        ("Pacfic Sardin", "Pacific Sardine"),
        ("taxidermi", "Advanced Taxidermy"),
        ("bear polar", "Polar Bear"),
        ("rockh", "Rockhopper"),
    ],
)
def test_it_suggests_the_card_that_was_meant_first(pool, typed, meant):
    assert pool.suggest(typed)[0].name == meant


@pytest.mark.parametrize("typed", ["", "x", "Lightning Bolt", "qqqqqq"])
def test_it_suggests_nothing_far_fetched(pool, typed):
    assert pool.suggest(typed) == []


def test_a_present_name_wins_over_another_cards_former_one():
    renamed = CardStack("a", Base({"name": "Stoat"}), (Patch("edits", {"name": "Ermine"}),))
    assert pool_of(renamed, stack("b", "Stoat")).find("Stoat").slug == "b"


def test_a_designers_card_wins_a_clash_of_names():
    local = CardStack("z", None, (Patch("edits", {"name": "Stoat"}),))
    assert pool_of(stack("a", "Stoat"), local).find("Stoat").slug == "z"


def test_other_scripts_keep_their_distinctions():
    assert name_key("カキ") != name_key("カギ")
    assert name_key("ΦΩΚΙΑ") == name_key("φώκια")


@given(st.text(alphabet=st.characters(max_codepoint=0x17F), max_size=20))
def test_apostrophes_and_outer_spaces_never_change_a_key(name):
    assert name_key(f" {'’'.join(name)} ") == name_key(name)
